namespace AgentPanel.Editor.Tests;

/// <summary>The examples that the TypeScript schemas check, through the editor's own code.</summary>
public sealed class ExampleMessageTests
{
    [Fact]
    public void WritesEveryMessageToTheHost() => AssertSame("editor-to-host", [
        EditorMessages.Hello("secret", "editor-1"),
        EditorMessages.Viewport(new Viewport(true, 420, 900, 1.5f)),
        EditorMessages.FrameTaken(),
        EditorMessages.Focus(true),
        EditorMessages.Mouse("down", new Pointer(10.5f, 20.5f, Modifiers.Shift), "left", 2),
        EditorMessages.Wheel(new Pointer(10.5f, 20.5f, Modifiers.None), 0.5, 100.5),
        EditorMessages.Key("down", "Enter", Modifiers.Shift),
        EditorMessages.Text("日本語"),
        EditorMessages.Compose("にほんご"),
        EditorMessages.Edit("selectAll"),
        EditorMessages.OpenTab(),
        EditorMessages.RestartBrowser(),
        EditorMessages.Report(EditorReports.Reloading()),
        EditorMessages.Quit(),
        EditorMessages.Logs(new JObject { ["rows"] = new JArray() }),
        EditorMessages.Gesture(Gestures.OpenSettings()),
        EditorMessages.Answer(1, EditorReports.Succeeded("q", new JArray())),
    ]);

    [Fact]
    public void WritesEveryReport()
    {
        var compiles = new CompileWatch(new MemoryStore(), () => 1798200000000);
        compiles.OnError("Assets/敵.cs", 3, 9, "Assets/敵.cs(3,9): error CS1002: ; expected");
        compiles.OnFinished();
        var facts = new FakeEditor().Facts;
        var tally = new ErrorTally([]);
        JObject Logged()
        {
            tally.Add(1, "error", "敵", "A.B ()", 1798200000000, count: 1);
            return new ErrorReports(tally, () => 0).Take()!;
        }

        JObject[] reports =
        [
            EditorReports.Facts(facts),
            EditorReports.Reloading(),
            new CallGate(new MemoryStore(), () => 0, facts, _ => false).AnswerAtOnce(Examples("editor-calls").First())!,
            EditorReports.Compiled(compiles.Last!),
            EditorReports.Progress("toolu_2", new JObject { ["done"] = 1, ["total"] = 2, ["current"] = "A.B" }),
            EditorReports.Context(2, "敵", -42, "Main"),
            EditorReports.ProjectTools(new ProjectTools([(((Delegate)Bake).Method, "Bakes")], Assert.Fail).Describe()),
            EditorReports.Methods(new EditorMethods().Names),
            EditorReports.Failed("toolu_3", "There is no folder Assets/敵."),
            EditorReports.CutOff("toolu_4"),
            EditorReports.Cancelled("toolu_5", "The screenshot was dropped. Nothing was changed."),
            Logged(),
            Logged(),
            EditorReports.LogCleared(2),
            EditorReports.ObjectsChanged(),
            EditorReports.ProjectEdited(),
            EditorReports.Undone("Speed up", isRedo: false),
            EditorReports.Tuned(on: true, [], overflowed: false),
        ];
        Assert.Equal(Examples("editor-reports").Select(Json.Write), reports.Select(Json.Write));
    }

    [Fact]
    public void WritesALogRow()
    {
        var queue = new LogQueue(0, () => 1798200000000);
        queue.Add("error", "敵", "at A.B");
        Assert.Equal(Json.Write(Examples("log-rows").Single()), Json.Write(queue.Take().Single().ToJson()));
    }

    [Fact]
    public void ActsOnEveryMessageFromTheHost()
    {
        var rig = new SessionRig();
        rig.Session.Start();
        var effects = new Dictionary<string, Func<bool>>
        {
            ["welcome"] = () => rig.Reports.Single().Text("type") == "facts",
            ["browser"] = () => rig.Session.Notice is { Detail: "chromium", CanRetry: true },
            ["call"] = () => rig.Reports.Last().Text("id") == "toolu_1",
            ["cursor"] = () => rig.Session.Shell.Cursor == CursorShape.Text,
            ["caret"] = () => rig.Session.Shell.Caret == (true, 12.5f, 840, 16),
            ["copy"] = () => rig.Editor.Clipboard == "コピー",
            ["openUrl"] = () => rig.Editor.OpenedUrls.Single() == "https://example.com/docs",
            ["page"] = () => rig.Editor.Holds == 1,
            ["attention"] = () => rig.View.Title.Contains("応答待ち"),
            ["query"] = () => rig.SentTypes.Last() == "answer" && (int)rig.Host.Sent[^1]["id"]! == 1,
        };
        Assert.All(Examples("host-to-editor"), example =>
        {
            rig.Receive(OverTheLink(example));
            Assert.True(effects[example.Text("type")]());
        });

        rig.Reload();
        Assert.True(effects["caret"]());
    }

    private static string Bake(DateTimeKind kind, int size = 1) => $"{kind} {size}";

    private static void AssertSame(string name, JObject[] written) =>
        Assert.Equal(
            Examples(name).Select(Json.Write), written.Select(message => Json.Write(OverTheLink(message).Body)));

    private static HostEvent.Message OverTheLink(JObject message) =>
        Assert.IsType<HostEvent.Message>(new LinkFraming(new MemoryStream(LinkFraming.Encode(message))).Read());

    private static IEnumerable<JObject> Examples(string name) =>
        JArray.Parse(File.ReadAllText(Path.Combine(AppContext.BaseDirectory, "examples", name + ".json")))
            .Cast<JObject>();
}
