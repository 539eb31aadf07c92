namespace AgentPanel.Editor.Tests;

public sealed class CallGateTests
{
    private readonly MemoryStore _store = new();
    private readonly EditorFacts _facts = new FakeEditor().Facts;
    private long _now;

    [Fact]
    public void PingSaysHowLongAgoTheLastTickWasAndTheNextTickEndsTheStall()
    {
        var gate = NewGate();
        _now = 5000;
        Assert.Equal(5000, (long)Ask(gate, "ping")["sinceTickMs"]!);
        Assert.True(gate.Tick(_facts));
        Assert.Equal(0, (long)Ask(gate, "ping")["sinceTickMs"]!);
        Assert.False(gate.Tick(_facts));
        Assert.Null(gate.AnswerAtOnce(new JObject { ["id"] = "x", ["method"] = "refresh" }));
    }

    [Fact]
    public void ACallStartsOrIsWithdrawnButNeverBoth()
    {
        var gate = NewGate();
        var ids = Enumerable.Range(0, 200).Select(id => $"{id}").ToList();
        bool[] ran = [], toldStarted = [];
        Parallel.Invoke(
            () => ran = [.. ids.Select(gate.TryStart)],
            () => toldStarted = [.. ids.Select(id => (bool)Ask(gate, "withdraw", id)["started"]!)]);
        Assert.Equal(ran, toldStarted);
        Assert.False((bool)Ask(gate, "withdraw", "late")["started"]!);
        Assert.False(gate.TryStart("late"));
    }

    [Fact]
    public void ACallThatStartedInAnEarlierDomainCannotBeWithdrawn()
    {
        var first = NewGate();
        first.TryStart("a");
        first.SaveForReload(_store);
        Assert.True((bool)Ask(NewGate(), "withdraw", "a")["started"]!);
    }

    [Fact]
    public void ACallStartsOrIsCancelledFirstButNeverBoth()
    {
        var gate = NewGate();
        var ids = Enumerable.Range(0, 200).Select(id => $"{id}").ToList();
        bool[] ran = [], toldStarted = [];
        Parallel.Invoke(
            () => ran = [.. ids.Select(gate.TryStart)],
            () => toldStarted = [.. ids.Select(id => (bool)Ask(gate, "cancel", id)["started"]!)]);
        Assert.Equal(ran, toldStarted);
    }

    [Fact]
    public void ForgetsOldCallsButNotOneThatIsUnderWay()
    {
        var gate = NewGate();
        gate.TryStart("open");
        for (var id = 0; id <= CallGate.Remembered; id++)
        {
            gate.TryStart($"{id}");
            Ask(gate, "cancel", $"{id}");
        }

        Assert.Equal((false, true), (gate.IsCancelled("0"), gate.IsCancelled("1")));
        Assert.False((bool)Ask(gate, "cancel", "0")["started"]!);
        Assert.True((bool)Ask(gate, "cancel", "open")["started"]!);
    }

    private static JToken Ask(CallGate gate, string method, string? call = null) => gate.AnswerAtOnce(
        new JObject { ["id"] = "x", ["method"] = method, ["args"] = new JObject { ["call"] = call } })!["value"]!;

    private CallGate NewGate() => new(_store, () => _now, _facts, id => id == "open");
}
