using Simulation;

namespace AgentPanel.Editor.Tests;

/// <summary>
/// The package's Unity layer on the stand-in, in an empty project, with no host and no compiler. A test that has one
/// belongs to the stand-in's collection.
/// </summary>
internal sealed class UnityLayerRig : IDisposable
{
    private readonly TempFolder _temp = new();
    private readonly List<JObject> _outcomes = [];
    private double _seconds;

    public UnityLayerRig()
    {
        Directory.CreateDirectory(_temp["Assets"]);
        Native.Attach(new EditorState { ProjectPath = _temp.Root }, () => { });
        World.Packages.Add(typeof(UnityLayerRig).Assembly);
        Services = new EditorServices(new UnityEditorAdapter(), new UnitySessionStore());
        SceneMethods.AddTo(
            Services.Methods, Services.Store, () => new UnityWorld(), new UnityAssets(), new UnityMenus());
        UnityTestFramework.AddTo(Services);
        Services.Connect(message =>
        {
            if (message.Text("type") == "report")
            {
                Reported?.Invoke(Json.Parse(message.Text("body")));
            }
        });
        Reported += report =>
        {
            if (report.Text("type") == "outcome")
            {
                _outcomes.Add(report);
            }
        };
    }

    public event Action<JObject>? Reported;

    public EditorServices Services { get; }

    /// <summary>The value of the last call's outcome. Null while it has none.</summary>
    public JToken? Result => _outcomes.LastOrDefault()?["value"];

    public string OnDisk(string path) => _temp[path];

    /// <param name="args">Relaxed JSON.</param>
    public JToken? Call(string method, string args)
    {
        _outcomes.Clear();
        Services.Run(
            new JObject { ["id"] = Guid.NewGuid().ToString(), ["method"] = method, ["args"] = Json.Parse(args) });
        return Result;
    }

    /// <summary>Ticks through this much of the editor's time.</summary>
    public void Wait(double seconds)
    {
        for (var end = _seconds + seconds; _seconds < end;)
        {
            Services.Clock.Tick(_seconds += 0.02);
            Services.Tick();
            TestRun.Tick();
        }
    }

    public void Dispose()
    {
        Dock.MoveKeyboardTo(null);
        Services.Dispose();
        TestRun.Listeners.Clear();
        World.Packages.Remove(typeof(UnityLayerRig).Assembly);
        _temp.Dispose();
    }
}
