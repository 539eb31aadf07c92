namespace AgentPanel.Editor.Tests;

public sealed class PlaytestCallTests : IDisposable
{
    private const string HoldsAKey =
        $"{{op:'set',object:'Clock',property:'TimeScale',value:0.5}},{{op:'input',controls:[{PlaytestStepTests.Space}],frames:900,release:true}}";

    private readonly PlaytestRig _rig = new();

    public PlaytestCallTests() => Game.Add("Clock", Game);

    private FakeGame Game => _rig.Game;

    public void Dispose() => _rig.Dispose();

    [Theory]
    [InlineData("cancelled", false)]
    [InlineData("cancelled", true)]
    [InlineData("playEnded", false)]
    [InlineData("paused", true)]
    [InlineData("stalled", false)]
    [InlineData("reloaded", false)]
    [InlineData("reloaded", true)]
    public void AnInterruptedRunLeavesAllAsItFoundIt(string cause, bool wasPlaying)
    {
        Game.Facts = new EditorFacts { Playing = wasPlaying };
        _rig.Begin(HoldsAKey);
        _rig.Tick(10);
        Assert.Equal((1, 0.02f, 0.5f, true), (Game.Input["space"], Game.FixedStep, Game.TimeScale, Game.IsOn));
        Action interrupt = cause switch
        {
            "cancelled" => _rig.Cancel,
            "playEnded" => Game.Exit,
            "paused" => () => Game.SetPaused(true),
            "reloaded" => _rig.Reload,
            _ => () => _rig.Tick(501, runsFrames: false),
        };
        interrupt();
        Assert.Equal(cause, (string?)_rig.Finish()["failure"]!["cause"]);
        Game.RunFrame();
        Assert.Equal((0, 0, 1, false), (Game.Input["space"], Game.FixedStep, Game.TimeScale, Game.IsOn));
        Assert.Equal((wasPlaying, false, false), (Game.Facts.Playing, Game.CallsEachFrame, File.Exists(_rig.Marker)));
        Assert.Contains("end input", Game.Did);
    }

    [Fact]
    public void AnExceptionOnTheWayIntoPlayModeIsHeardThroughTheReload()
    {
        _rig.Begin("{op:'wait',frames:5}");
        _rig.Reload();
        Game.Log("exception", "In Awake");
        Assert.Equal("In Awake", (string?)_rig.Finish()["failure"]!["detail"]);
    }

    [Fact]
    public void ARunThatIsCancelledOnTheWayInTakesNoStep()
    {
        _rig.Begin(HoldsAKey);
        _rig.Cancel();
        _rig.Finish();
        Assert.Equal((false, false), (Game.Input.ContainsKey("space"), Game.Facts.Playing));
    }

    [Fact]
    public void SaysSoWhenUnityDoesNotEnterPlayMode()
    {
        Game.RefusesToPlay = true;
        Assert.Equal("notStarted", (string?)_rig.Run(HoldsAKey)["failure"]!["cause"]);
        Assert.Equal((0, false), (Game.FixedStep, Game.IsOn));
    }

    [Fact]
    public void OnlyOneRunsAtATime()
    {
        _rig.Begin("{op:'wait',frames:5}");
        Assert.Throws<RefusalException>(() => _rig.Begin("{op:'wait',frames:5}"));
        _rig.Finish();
        Assert.Equal(5, (int)_rig.Run("{op:'wait',frames:5}")["frames"]!);
    }

    [Theory]
    [InlineData(false)]
    [InlineData(true)]
    public void RunInBackgroundIsAsItWasAfterACrash(bool wasOn)
    {
        Game.IsOn = wasOn;
        new BackgroundRun(Game, _rig.Marker).Borrow();
        var nextEditor = new BackgroundRun(Game, _rig.Marker);
        nextEditor.Tick(playing: false, aboutToPlay: false, 10);
        nextEditor.Tick(playing: false, aboutToPlay: false, 11);
        Assert.Equal((wasOn, false), (Game.IsOn, File.Exists(_rig.Marker)));
    }

    [Fact]
    public void RunInBackgroundStaysOnUntilPlayModeEnds()
    {
        var background = new BackgroundRun(Game, _rig.Marker);
        background.Borrow();
        background.Tick(playing: false, aboutToPlay: false, 0);
        background.Tick(playing: false, aboutToPlay: true, 5);
        background.Tick(playing: true, aboutToPlay: true, 60);
        Assert.True(Game.IsOn);
        background.Tick(playing: false, aboutToPlay: false, 61);
        Assert.False(Game.IsOn);
    }

    [Fact]
    public void AProfileRanksBySelfTimeAndGarbageWithoutTheEditorsLoop()
    {
        static ProfiledCall Call(string name, double time, double bytes, params ProfiledCall[] inner) =>
            new(name, time, bytes, inner);
        Game.Update = () =>
        {
            var slow = Game.Profiled.Count == 7 ? 40 : 2;
            Game.Profiled.Add(Call(
                "", 99, 0, Call("EditorLoop", 50, 9000),
                Call(
                    "PlayerLoop", slow + 16, 700, Call("WaitForTargetFPS", 10, 0), Call("AgentPanelPlaytest", 1, 100),
                    Call("Enemy.Update()", slow + 4, 600, Call("GC.Alloc", 0, 200),
                        Call("Log", 4, 400, Call("GC.Alloc", 0, 400))))));
        };
        Assert.Equal(
            """{"frames":20,"medianMs":7.0,"p95Ms":7.0,"worstMs":45.0,"bytes":600.0,"markers":["""
            + """{"name":"Log","ms":4.0,"bytes":400.0},{"name":"Enemy.Update()","ms":3.9,"bytes":200.0},"""
            + """{"name":"PlayerLoop","ms":1.0,"bytes":0.0}]}""",
            Json.Write(_rig.Run("{op:'wait',frames:20}", profile: true)["profile"]!));
    }
}
