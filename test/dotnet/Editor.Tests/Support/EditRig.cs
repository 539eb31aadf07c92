using UnityEditor;

namespace AgentPanel.Editor.Tests;

/// <summary>The scene tools on the stand-in. Arguments are relaxed JSON.</summary>
internal sealed class EditRig : IDisposable
{
    private readonly UnityLayerRig _unity = new();

    public EditRig() => AssetDatabase.ImportAsset("Assets");

    public JToken Last { get; private set; } = null!;

    public string OnDisk(string path) => _unity.OnDisk(path);

    public void Import(string path)
    {
        File.WriteAllText(OnDisk(path), "");
        AssetDatabase.ImportAsset(path);
    }

    public JToken Call(string method, JObject args) =>
        (_unity.Services.Methods.Queries.GetValueOrDefault(method) ?? _unity.Services.Methods.Commands[method])(args);

    public JToken Asset(string args) => Call("asset", Json.Parse(args));

    public JToken Preview(string steps) => Call("previewEdit", Json.Parse($"{{steps:[{steps}]}}"));

    /// <summary>Its changes as lines. The dry run must have shown the same.</summary>
    public string[] Edit(string steps)
    {
        var (args, preview) = (Json.Parse($"{{steps:[{steps}]}}"), Preview(steps));
        args["fingerprint"] = preview["fingerprint"];
        Last = Call("edit", args);
        Assert.Equal(Lines(preview), Lines(Last).Select(line => line.Split("; ")[0]));
        return Lines(Last);
    }

    public string[] Set(string target, string values) => Edit($"{{op:'set',object:'{target}',values:{{{values}}}}}");

    public string Refusal(string steps) => Assert.Throws<RefusalException>(() => Preview(steps)).Message;

    public string Value(string target, string property) => string.Join(
        " | ",
        Call("inspect", new JObject { ["object"] = target, ["property"] = property })["rows"]!
            .Select(row => System.Text.RegularExpressions.Regex.Replace($"{row["value"]}", @" \((\w+ )?#\d+\)", "")));

    public JToken Revert(int change) =>
        Call("revertChange", new JObject { ["revert"] = Last["changes"]![change]!["revert"] });

    /// <summary>Takes back that edit, or the last, and gives the states that its steps ended in.</summary>
    public string Rewind(JToken? outcome = null) => string.Join(" ", Call(
            "rewind",
            Json.Parse($"{{calls:[{{wayBack:'{(outcome ?? Last)["wayBack"]}',done:[]}}],removed:[],rewritten:[]}}"))
        ["steps"]!.Select(step => $"{step["state"]}{step["detail"]}").Distinct());

    public void Dispose() => _unity.Dispose();

    private static string[] Lines(JToken outcome) => [.. outcome["changes"]!.Select(change =>
        $"{change["action"]} {change["object"]} {change["property"]}: {change["oldValue"]} > {change["newValue"]}")];
}
