namespace AgentPanel.Editor.Tests;

/// <summary>The stand-in changes the process's working directory, so no other test may run beside it.</summary>
[CollectionDefinition(nameof(StandInEditor), DisableParallelization = true)]
public sealed class UsesTheStandIn;

/// <summary>The examples that TypeScript checks against its table of methods, through the real methods.</summary>
[Collection(nameof(StandInEditor))]
public sealed class MethodExampleTests(MethodExampleTests.Playthrough run)
    : IClassFixture<MethodExampleTests.Playthrough>
{
    public static TheoryData<string> Methods => [.. MethodExample.All.Select(example => example.Method).Distinct()];

    [Fact]
    public void TheEditorReportsExactlyTheMethodsThatHaveExamples() => Assert.Equal(
        MethodExample.All.Select(example => example.Method).Distinct().Order(StringComparer.Ordinal),
        run.ReportedMethods);

    [Theory]
    [MemberData(nameof(Methods))]
    public void GivesTheExamplesResult(string method) => Assert.All(run.Of(method), played =>
        Assert.True(played.Example.Matches(played.Outcome), $"{method} gave {Json.Write(played.Outcome)}"));

    [Theory]
    [MemberData(nameof(Methods))]
    public void ReadsEveryArgument(string method) =>
        Assert.All(run.Of(method), played => Assert.Equal(played.Example.Ignores, played.Unread));

    /// <summary>Runs the examples once, in their order and in one editor, since some build on earlier ones.</summary>
    public sealed class Playthrough
    {
        private readonly List<(MethodExample Example, JObject Outcome, string[] Unread)> _played = [];

        // A later example may pass on what an earlier one got, such as a fingerprint.
        private readonly Dictionary<string, JToken> _actualTexts = [];

        public Playthrough()
        {
            using var editor = new StandInEditor();
            ReportedMethods = editor.Reports.Single(report => report.Text("type") == "methods")["names"]!
                .ToObject<string[]>()!;
            foreach (var example in MethodExample.All)
            {
                string[] unread = [.. example.ArgumentPaths.Where(path => IsUnread(editor, example, path))];
                var outcome = editor.Ask(example.Method, ArgumentsOf(example));
                foreach (var (text, actual) in example.VaryingTexts(outcome["value"]!))
                {
                    _actualTexts[text] = actual;
                }

                _played.Add((example, outcome, unread));
            }
        }

        internal string[] ReportedMethods { get; }

        internal IEnumerable<(MethodExample Example, JObject Outcome, string[] Unread)> Of(string method) =>
            _played.Where(played => played.Example.Method == method);

        /// <summary>A method that reads the argument cannot give the same result with nonsense in its place.</summary>
        private bool IsUnread(StandInEditor editor, MethodExample example, string path)
        {
            var args = ArgumentsOf(example);
            args.SelectToken(path)!.Replace(JToken.Parse("""[{ "nonsense": [] }]"""));
            return example.Matches(editor.Ask(example.Method, args));
        }

        private JObject ArgumentsOf(MethodExample example)
        {
            var args = (JObject)example.Args.DeepClone();
            foreach (var value in args.Descendants().OfType<JValue>().ToList())
            {
                if (value.Value is string text && _actualTexts.TryGetValue(text, out var actual))
                {
                    value.Replace(actual);
                }
            }

            return args;
        }
    }
}
