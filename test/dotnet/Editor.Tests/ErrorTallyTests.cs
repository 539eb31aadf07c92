using Simulation;
using UnityEngine;

namespace AgentPanel.Editor.Tests;

public sealed class ErrorTallyTests
{
    private const string Null = "NullReferenceException";

    private readonly ErrorTally _tally = new([]);
    private readonly LogQueue _queue;
    private long _now = 1_000_000;

    public ErrorTallyTests() => _queue = new LogQueue(0, () => _now, _tally);

    [Fact]
    public void CountsEachPlaceExactlyThoughTheQueueDropsLines()
    {
        _queue.Add("exception", Null, "A.Awake ()");
        for (var frame = 0; frame < 5000; frame++)
        {
            _queue.Add("exception", Null, "B.Update ()");
            _queue.Add("log", "frame", "");
        }

        Assert.Equal(["1 A.Awake () 1", "2 B.Update () 5000"], Take("id", "stack", "count"));
    }

    [Fact]
    public void AMessageThatCountsFramesLeavesRoomForOtherErrors()
    {
        for (var frame = 0; frame < 1000; frame++)
        {
            _queue.Add("error", $"Bad position {frame}", "A.Update ()");
        }

        _queue.Add("exception", Null, "B.OnDestroy ()");
        var errors = Take("isRest", "stack", "count");
        Assert.Equal(ErrorTally.MaxVariants + 2, errors.Length);
        Assert.Equal([$"True  {1000 - ErrorTally.MaxVariants}", "False B.OnDestroy () 1"], errors[^2..]);
    }

    [Fact]
    public void AnEndlessFloodAddsABoundedNumberEachMinute()
    {
        for (var minute = 0; minute < 10; minute++, _now += 60_000)
        {
            for (var line = 0; line < 1000; line++)
            {
                _queue.Add("error", "Bad", $"Made{minute}.Up{line} ()");
            }

            Assert.Equal(ErrorTally.MaxNewPerMinute, Take("isRest").Count(isRest => isRest == "False"));
        }
    }

    [Fact]
    public void AnErrorThatGoesOnIsReportedEverMoreRarelyAndANewOneAtOnce()
    {
        var (reports, sent) = (new ErrorReports(_tally, () => _now), 0);
        for (var frame = 0; frame < 60_000; frame++, _now += 10)
        {
            _queue.Add("exception", Null, "B.Update ()");
            sent += reports.IsDue && reports.Take() != null ? 1 : 0;
        }

        Assert.InRange(sent, 20, 30);
        _queue.Add("exception", Null, "C.Update ()");
        _now += 250;
        Assert.True(reports.IsDue);
        Assert.Equal(60_000, (int)reports.Take()!["counts"]![0]!["count"]!);
    }

    [Fact]
    public void ARunsErrorsPrecedeItsEndAndComeAgainForANewHost()
    {
        var rig = SessionRig.Connected();
        rig.Editor.Log!("error", "In Edit mode", "");
        rig.Session.Services.SetInPlayRun(true);
        rig.Editor.Facts.Playing = true;
        rig.Session.Tick();
        rig.Editor.Log("exception", Null, "B.OnDestroy ()");
        rig.Editor.Facts.Playing = false;
        rig.Session.Tick();
        Assert.Equal(["errors", "facts", "errors", "facts"], rig.Reports.Select(report => report.Text("type")));

        rig.Receive(new HostEvent.Status(HostPhase.HostDied));
        rig.Session.Services.SetInPlayRun(false);
        rig.Editor.Log("error", "With no host", "");
        rig.Host.Sent.Clear();
        rig.Welcome();
        Assert.Equal(
            ["In Edit mode 0 0", $"{Null} 1 1", "With no host 0 1"],
            rig.Reports.First()["errors"]!.Select(error => $"{error["message"]} {error["run"]} {error["afterRun"]}"));
    }

    [Theory]
    [InlineData(new[] { 1, 2, 2, 2, 2, 2, 2 }, 0)]
    [InlineData(new[] { 900, 1, 2, 2 }, 0)]
    [InlineData(new[] { 900, 1, 6 }, 1)]
    public void ARunIsPlayedOnlyOnceItsFramesHaveMovedOn(int[] frames, int playedRun)
    {
        var rig = SessionRig.Connected();
        rig.Session.Services.SetInPlayRun(true);
        foreach (var frame in frames)
        {
            (rig.Editor.Facts.Playing, rig.Editor.Facts.Frame) = (true, frame);
            rig.Session.Tick();
        }

        rig.Editor.Facts.Playing = false;
        rig.Reload();
        Assert.Equal(playedRun, rig.Session.Services.ReadFacts().PlayedRun);
    }

    private string[] Take(params string[] fields) =>
        [.. _tally.Take().Errors.Select(error => string.Join(' ', fields.Select(field => error[field])))];
}

[Collection(nameof(StandInEditor))]
public sealed class ErrorObjectTests
{
    [Theory]
    [InlineData(1 << 9, "")]
    [InlineData(0, "")]
    [InlineData(1 << 9, "something else")]
    public void EachErrorNamesItsOwnObjectWhateverTheConsolesFilters(int flags, string search)
    {
        using var unity = new UnityLayerRig();
        var (tally, window) = (new ErrorTally([]), Native.State.Console);
        (window.Flags, window.Search) = (flags, search);
        foreach (var (stack, name) in new[] { ("A.Awake ()", "敵"), ("B.Update ()", "Door"), ("C.Run ()", null) })
        {
            Native.Log(LogType.Exception, "Null", stack, name == null ? null : Made(name));
            tally.Add(window.Rows.Count, "exception", "Null", stack, 0, count: 1);
        }

        var report = new ErrorReports(tally, () => 0) { ReadConsole = UnityConsole.ReadLatest }.Take()!;
        Assert.Equal(
            ["敵", "Door", null], report["errors"]!.Select(error => ((string?)error["object"])?.Split(' ')[0]));
        Assert.Equal((flags, search), (window.Flags, window.Search));
    }

    private static UnityEngine.GameObject Made(string name)
    {
        var made = UnityEngine.GameObject.CreatePrimitive(PrimitiveType.Cube);
        made.name = name;
        return made;
    }
}
