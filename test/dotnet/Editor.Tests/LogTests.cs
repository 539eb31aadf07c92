namespace AgentPanel.Editor.Tests;

public sealed class LogTests
{
    private readonly LogQueue _queue = new(0, () => 0);

    [Theory]
    [InlineData("log")]
    [InlineData("exception")]
    public void AFloodIsBoundedAndKeepsTheFirstErrorAndTheLatestLines(string type)
    {
        _queue.Add("error", "first", "");
        for (var line = 1; line <= 100_000; line++)
        {
            _queue.Add(type, $"line {line}", "");
        }

        var rows = _queue.Take();
        Assert.InRange(rows.Count, LogQueue.MaxLatest, LogQueue.MaxLatest + LogQueue.MaxFirstErrors);
        Assert.Equal(
            [(1, "first"), (100_001, "line 100000")], new[] { rows[0], rows[^1] }.Select(row => (row.Id, row.Message)));
    }

    [Fact]
    public void RepeatsFromManyThreadsAreCountedExactly()
    {
        Parallel.For(0, 100_000, _ => _queue.Add("log", "same", ""));
        Assert.Equal(100_000, Assert.Single(_queue.Take()).Count);
        Assert.Empty(_queue.Take());
    }

    [Fact]
    public void OneMessageFromTwoPlacesIsTwoRows()
    {
        _queue.Add("exception", "null", "A.Awake ()");
        _queue.Add("exception", "null", "B.Update ()");
        _queue.Add("exception", "null", "B.Update ()");
        Assert.Equal([("A.Awake ()", 1), ("B.Update ()", 2)], _queue.Take().Select(row => (row.Stack, row.Count)));
    }

    [Theory]
    [InlineData(497, 500)]
    [InlineData(498, 499)]
    public void ACutNeverSplitsACharacter(int before, int length)
    {
        _queue.Add("log", new string('a', before) + "😀😀", "");
        var message = _queue.Take()[0].Message;
        Assert.Equal(length, message.Length);
        Assert.DoesNotContain(System.Text.Rune.ReplacementChar, message.EnumerateRunes());
    }

    [Fact]
    public void LinesAroundAReloadArriveOnceAndInOrderWithTheirRun()
    {
        var rig = SessionRig.Connected();
        rig.Editor.Log!("log", "before", "");
        rig.Session.Services.SetInPlayRun(true);
        rig.Session.StopForReload();
        rig.Editor.Log("error", "unloading", "");
        rig.Reload();
        rig.Editor.Log("log", "loading", "");
        rig.Reload();
        rig.Session.Services.SetInPlayRun(false);
        rig.Editor.Log("log", "after", "");
        rig.Welcome();

        var rows = rig.Connections.SelectMany(made => made.Connection.Sent)
            .Where(message => message.Text("type") == "logs")
            .SelectMany(message => Json.Parse(message.Text("body"))["rows"]!);
        Assert.Equal(
            ["1 before 0", "2 unloading 1", "3 loading 1", "4 after 0"],
            rows.Select(row => $"{row["id"]} {row["message"]} {row["run"]}"));
        Assert.Equal(["2 unloading 1"], rig.Reports.SelectMany(report => report["errors"] ?? new JArray())
            .Select(error => $"{error["id"]} {error["message"]} {error["run"]}"));
    }

    [Fact]
    public void CapturesFromTheFirstOpeningOnWithOrWithoutAHost()
    {
        var rig = new SessionRig();
        Assert.Null(rig.Editor.Log);
        rig.Session.Start();
        Assert.NotNull(rig.Editor.Log);
        rig.Receive(new HostEvent.Status(HostPhase.HostDied));
        Assert.NotNull(rig.Editor.Log);
    }
}
