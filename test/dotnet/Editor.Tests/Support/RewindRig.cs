using UnityEditor.SceneManagement;
using UnityEngine;

namespace AgentPanel.Editor.Tests;

public sealed class Patrol : MonoBehaviour
{
    [SerializeField] internal int m_Speed = 4;
    [SerializeField] internal int m_Armour = 0;
    [SerializeField] internal UnityEngine.GameObject? m_Target = null;
    [SerializeField] internal Light? m_Lamp = null;
    [SerializeField] internal Material? m_Skin = null;
    [SerializeField] internal List<Stop> m_Stops = [];

    [Serializable]
    internal sealed class Stop
    {
        [SerializeField] internal string m_Place = "";
        [SerializeField] internal int m_Wait = 0;
    }
}

/// <summary>
/// A saved scene that Claude and the user both change, through the same calls. Only Claude's are rewound.
/// </summary>
internal sealed class RewindRig : IDisposable
{
    public const string ScenePath = "Assets/Main.unity";
    private readonly UnityLayerRig _unity = new();
    private readonly List<string> _waysBack = [];

    public RewindRig()
    {
        User("{op:'create',name:'Guard',as:'g'},{op:'addComponent',object:'$g',component:'Patrol'}");
        Ok(_unity.Call("asset", $"{{action:'saveScene',to:'{ScenePath}'}}"));
    }

    /// <summary>The files that the Worker would remove.</summary>
    public string[] Removed { get; set; } = [];

    public static Patrol Guard => UnityEngine.GameObject.Find("Guard").GetComponent<Patrol>();

    public string OnDisk(string path) => _unity.OnDisk(path);

    /// <param name="what">An edit's steps, or the arguments of an asset call.</param>
    public JObject User(string what)
    {
        if (what.StartsWith("{action", StringComparison.Ordinal))
        {
            return Ok(_unity.Call("asset", what));
        }

        var fingerprint = Ok(_unity.Call("previewEdit", $"{{steps:[{what}]}}"))["fingerprint"];
        return Ok(_unity.Call("edit", $"{{fingerprint:'{fingerprint}',steps:[{what}]}}"));
    }

    public JObject Claude(string what)
    {
        var outcome = User(what);
        _waysBack.Add(outcome.Text("wayBack"));
        return outcome;
    }

    public JToken Revert(JObject edit, int change = 0) => _unity.Call(
        "revertChange", Json.Write(new JObject { ["revert"] = edit["changes"]![change]!["revert"] }))!;

    public JObject Preview(Range? calls = null) => Ask("previewRewind", calls);

    /// <summary>It must do what its preview says, and that must change nothing.</summary>
    /// <returns>The steps that the user is shown.</returns>
    public string[] Rewind(Range? calls = null)
    {
        var before = Everything();
        var shown = Lines(Preview(calls));
        Assert.Equal(before, Everything());
        Assert.Equal(shown, Lines(Ask("rewind", calls)));
        return shown;
    }

    /// <summary>Saves the scene and opens it again, so that its objects have other ids.</summary>
    public void Reopen()
    {
        User("{action:'saveScene'}");
        EditorSceneManager.OpenScene(ScenePath, OpenSceneMode.Single);
    }

    /// <summary>All objects with their values and overrides, and all files but the scene's.</summary>
    public string Everything()
    {
        var world = new UnityWorld();
        var addresses = new Addresses(world);
        string Describe(IItem item) => item.Read(root =>
            $"{addresses.PathOf(item)} {item.Type.Name} {(item as INode)?.Prefab} {item.FollowsPrefab} "
            + $"{Json.Write(new ValueSnapshot(root, addresses.PathOf).Value)} "
            + string.Join(",", root.Fields.Where(field => field.Overridden).Select(field => field.Name)));
        var files = Directory.GetFileSystemEntries(OnDisk("Assets"), "*", SearchOption.AllDirectories)
            .Where(path => path != OnDisk(ScenePath)).Order()
            .Select(path => $"{path} {(File.Exists(path) ? File.ReadAllText(path) : "")}");
        return string.Join("\n", world.AllNodes().SelectMany(Items.WithComponents).Select(Describe).Concat(files));
    }

    public void Dispose() => _unity.Dispose();

    private static JObject Ok(JToken? value) => value as JObject ?? throw new InvalidOperationException($"{value}");

    private static string[] Lines(JObject rewind) => [.. rewind["steps"]!
        .Where(step => !(bool)step["minor"]! && (string?)step["state"] != "needless")
        .Select(step => $"{step["action"]} {step["object"]}: {step["state"]} {step["detail"]}".Trim())];

    private JObject Ask(string method, Range? calls) => Ok(_unity.Call(method, Json.Write(new JObject
    {
        ["calls"] = new JArray(_waysBack.ToArray()[calls ?? Range.All]
            .Select(wayBack => new JObject { ["wayBack"] = wayBack, ["done"] = new JArray() })),
        ["removed"] = new JArray(Removed),
        ["rewritten"] = new JArray(),
    })));
}
