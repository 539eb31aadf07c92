using System.Text.RegularExpressions;

namespace AgentPanel.Editor.Tests;

/// <summary>An entry of test/examples/editor-methods.json.</summary>
/// <param name="Varies">JSON paths in the result where only the kind must match, such as a time.</param>
/// <param name="Ignores">The arguments that the method takes but has no use for.</param>
internal sealed partial record MethodExample(
    string Method, JObject Args, JToken Result, string[] Varies, string[] Ignores)
{
    public static IReadOnlyList<MethodExample> All { get; } = [.. JArray
        .Parse(File.ReadAllText(Path.Combine(AppContext.BaseDirectory, "examples", "editor-methods.json")))
        .Cast<JObject>()
        .Select(one => new MethodExample(
            one.Text("method"),
            (JObject)one["args"]!.DeepClone(),
            one["result"]!,
            one["varies"]?.ToObject<string[]>() ?? [],
            one["ignores"]?.ToObject<string[]>() ?? []))];

    /// <summary>The path of each argument, and of each field of an edit's steps.</summary>
    public IEnumerable<string> ArgumentPaths => Args.Descendants().OfType<JProperty>()
        .Where(one => one.Parent == Args || one.Parent!.Parent is JArray).Select(one => one.Path);

    public bool Matches(JObject outcome) =>
        outcome.Text("status") == "ok" && Comparable(outcome["value"]!) == Comparable(Result);

    /// <summary>Each text of the example that varies, with what it was in this result.</summary>
    public IEnumerable<(string Example, JToken Actual)> VaryingTexts(JToken result) => Varies
        .SelectMany(path => Result.SelectTokens(path).Zip(result.SelectTokens(path)))
        .Where(pair => pair.First.Type == JTokenType.String)
        .Select(pair => ((string)pair.First!, pair.Second));

    private static string KindOf(JToken value) =>
        value is JArray list ? $"<list of {string.Join(", ", list.Select(KindOf).Distinct())}>" : $"<{value.Type}>";

    [GeneratedRegex(@"#-?\d+")]
    private static partial Regex ObjectId();

    /// <summary>Equal for two results that differ only where they may. Object ids always may.</summary>
    private string Comparable(JToken result)
    {
        var copy = result.DeepClone();
        foreach (var varying in Varies.SelectMany(copy.SelectTokens).ToList())
        {
            varying.Replace(KindOf(varying));
        }

        return ObjectId().Replace(Json.Write(copy), "#id");
    }
}
