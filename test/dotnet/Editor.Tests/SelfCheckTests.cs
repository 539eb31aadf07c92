namespace AgentPanel.Editor.Tests;

public sealed class SelfCheckTests : IDisposable
{
    private const string Welcome = """{"type":"welcome"}""";
    private readonly TempFolder _temp = new();
    private readonly FakeConnection _host = new();
    private string _state = "";

    [Theory]
    [InlineData("{file:'c',version:'2.1.9'}", "PASS Claude Code is found, and new enough: 2.1.9")]
    [InlineData("{kind:'cliTooOld',path:'c',version:'1.0.0',minimum:'2.1.0'}", "FAIL .*c is 1.0.0, .* needs 2.1.0")]
    [InlineData("{kind:'cliMissing',searched:['/a','/b']}", "FAIL .*none of these places: /a, /b")]
    [InlineData("{kind:'cliBroken',path:'c',detail:'exit 1'}", "FAIL .*c does not run: exit 1")]
    public void TheWorkersVerdictOnTheCliIsReported(string cli, string row)
    {
        var report = Run(cli, Message(Welcome), new HostEvent.Frame(1, 1, [0, 0, 0]));

        Assert.Contains("PASS Unity's .NET builds and runs the host\nPASS The browser draws", report);
        Assert.Matches(row, report);
        Assert.Equal(["viewport", "frameTaken", "quit"], _host.Sent.Select(message => message.Text("type")));
        Assert.Equal(row.StartsWith("FAIL", StringComparison.Ordinal), Directory.Exists(_state));
    }

    [Fact]
    public void AFailedBuildIsReportedWithoutTheUsersFolder()
    {
        var report = Run(
            "{}", new HostEvent.Status(HostPhase.Building),
            new HostEvent.Status(HostPhase.BuildFailed, _temp["A.cs"] + ": error CS1002"));

        Assert.Matches("0 passed, 1 failed, 2 skipped\nFAIL .*BuildFailed: ~/A.cs: error CS1002", report);
        Assert.True(_host.Disposed);
    }

    [Fact]
    public void ABlockedBrowserIsReported()
    {
        var report = Run("{}", Message(Welcome), Message("{type:'browser',problem:{code:'blocked',detail:'policy'}}"));
        Assert.Matches("FAIL The browser .*blocked: policy\nSKIP Claude Code", report);
    }

    [Theory]
    [InlineData(96, 128, 160, true)]
    [InlineData(103, 127, 157, true)]
    [InlineData(165, 188, 208, false)]
    [InlineData(30, 55, 90, false)]
    [InlineData(160, 128, 96, false)]
    public void OnlyTheDrawnColourPasses(int red, int green, int blue, bool passes) => Assert.Equal(
        passes, new CheckReport().Check("", () => KnownColour.Expect(red / 255f, green / 255f, blue / 255f)));

    public void Dispose() => _temp.Dispose();

    private static HostEvent.Message Message(string json) => new(Json.Parse(json));

    private string Run(string cli, params HostEvent[] events)
    {
        var (report, home, project) = (new CheckReport(), _temp["home"], _temp["Game"]);
        _temp.Write(Path.Combine(new ProjectFiles(Platform.Linux, home, project).State, "settings.json"), "mine");
        Array.ForEach(events, _host.Inbox.Enqueue);
        HostChecks.Run(report, Platform.Linux, home, project, scratch =>
        {
            _state = new ProjectFiles(Platform.Linux, home, scratch).State;
            Assert.Equal("mine", File.ReadAllText(Path.Combine(_state, "settings.json")));
            var entry = new JObject { ["type"] = "recorded", ["body"] = $"{{kind:'checkLaunch',data:{{cli:{cli}}}}}" };
            _temp.Write(Path.Combine(_state, "journal.jsonl"), Json.Write(entry) + "\n{\"body\":\"checkLaunch");
            return _host;
        });
        return report.Text("Heading", project, _temp.Root);
    }
}
