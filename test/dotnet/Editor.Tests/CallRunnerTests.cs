namespace AgentPanel.Editor.Tests;

public sealed class CallRunnerTests
{
    private readonly MemoryStore _store = new();
    private readonly List<JObject> _reports = [];
    private int _runs;

    [Fact]
    public void AnswersARepeatedIdFromTheRecordInAnyDomain()
    {
        Assert.Equal("""{"type":"outcome","id":"a","status":"ok","value":1}""", Json.Write(Run("a", "count")));
        Assert.Equal(1, (int)Run("a", "count")["value"]!);
        Assert.Equal(2, (int)Run("b", "count")["value"]!);
    }

    [Fact]
    public void AQueryIsAnsweredAfreshAndLeavesNoRecord()
    {
        Assert.Equal([1, 2], new[] { Run("a", "look"), Run("a", "look") }.Select(outcome => (int)outcome["value"]!));
        Assert.Empty(_store.Values);
    }

    [Fact]
    public void ACallThatWasCutOffIsUnknownAndNeverRunsAgain()
    {
        var seenWhileRunning = Run("a", "askAboutSelf")["value"]!;
        Assert.Equal("""{"type":"outcome","id":"a","status":"unknown"}""", Json.Write(seenWhileRunning));
        Assert.Equal(0, _runs);
    }

    [Theory]
    [InlineData("fail", "broken")]
    [InlineData("fly", "no method \"fly\"")]
    public void AFailureIsARecordedError(string method, string message)
    {
        var outcome = Run("a", method);
        Assert.Equal("error", outcome.Text("status"));
        Assert.Contains(message, outcome.Text("value"));
        Assert.Equal(outcome, Run("a", "count"));
    }

    [Fact]
    public void ALongCallBeginsOnceAndEndsInALaterDomain()
    {
        var first = NewDomain("a");
        first.Run(Call("a", "threePolls"));
        first.Poll();
        first.SaveForReload();
        var second = NewDomain("a");
        second.Run(Call("a", "threePolls"));
        second.Poll();
        Assert.Equal(["progress", "progress"], _reports.Select(report => report.Text("type")));
        second.Poll();
        Assert.False(second.HasOpenCalls);
        Assert.Equal((3, 1), ((int)_reports[^1]["value"]!, _runs));
        Assert.Equal(3, (int)Run("a", "threePolls")["value"]!);
    }

    [Fact]
    public void ALongCallWhoseDomainEndedUnannouncedIsUnknown()
    {
        var first = NewDomain("a");
        first.Run(Call("a", "threePolls"));
        first.SaveForReload();
        NewDomain("a");
        Assert.Equal(("unknown", 1), (Run("a", "threePolls").Text("status"), _runs));
    }

    [Fact]
    public void ACancelledCallIsReportedOnceAndPolledToItsEndInSilence()
    {
        var first = NewDomain("a");
        first.Run(Call("a", "threePolls"));
        first.Poll();
        _reports.Clear();
        first.Cancel(_ => true);
        first.Poll();
        first.SaveForReload();
        var second = NewDomain("a");
        second.Cancel(_ => true);
        Assert.True(second.HasOpenCalls);
        second.Poll();
        Assert.False(second.HasOpenCalls);
        const string Outcome = """{"type":"outcome","id":"a","status":"cancelled","value":"Stopped."}""";
        Assert.Equal(Outcome, Json.Write(Assert.Single(_reports)));
        Assert.Equal((Outcome, 1), (Json.Write(Run("a", "threePolls")), _runs));
    }

    [Fact]
    public void ACancelThatThrowsIsARecordedError()
    {
        var runner = NewDomain("a");
        runner.Run(Call("a", "threePolls"));
        runner.Cancel(_ => true);
        Assert.Equal(("error", "too early"), (_reports.Single().Text("status"), _reports.Single().Text("value")));
        Assert.Equal("error", Run("a", "threePolls").Text("status"));
    }

    [Fact]
    public void ADeclinedCallThatDidRunKeepsItsOutcome()
    {
        var outcome = Run("a", "count");
        NewDomain("a").Decline("a");
        Assert.Equal([outcome, outcome], _reports);
    }

    [Fact]
    public void TheLedgerKeepsOnlyTheLatestCalls()
    {
        var sizes = Enumerable.Range(0, CallLedger.Capacity * 3).Select(id =>
        {
            Run($"{id}", "count");
            return _store.Values.Count;
        }).ToArray();
        Assert.Equal(sizes[CallLedger.Capacity - 1], sizes[^1]);
        Assert.Null(new CallLedger(_store).Find($"{(CallLedger.Capacity * 2) - 1}"));
        Assert.NotNull(new CallLedger(_store).Find($"{CallLedger.Capacity * 2}"));
    }

    private static JObject Call(string id, string method) =>
        new() { ["id"] = id, ["method"] = method, ["args"] = new JObject() };

    private JObject Run(string id, string method)
    {
        NewDomain(id).Run(Call(id, method));
        return _reports[^1];
    }

    private CallRunner NewDomain(string id)
    {
        var methods = new EditorMethods();
        methods.Queries["look"] = methods.Commands["count"] = _ => ++_runs;
        methods.Commands["fail"] = _ => throw new InvalidOperationException("broken");
        methods.Commands["askAboutSelf"] = _ => Run(id, "count");
        methods.LongCalls["threePolls"] = new ThreePolls(() => _runs++);
        return new CallRunner(_store, methods, _reports.Add);
    }

    private sealed class ThreePolls(Action begun) : ILongCall
    {
        public JObject Begin(JObject args)
        {
            begun();
            return new JObject { ["polls"] = 0 };
        }

        public JToken? Poll(JObject progress)
        {
            progress["polls"] = (int)progress["polls"]! + 1;
            progress[CallRunner.News] = new JObject();
            return (int)progress["polls"]! == 3 ? 3 : (JToken?)null;
        }

        public string Cancel(JObject progress) =>
            (int)progress["polls"]! == 0 ? throw new InvalidOperationException("too early") : "Stopped.";
    }
}
