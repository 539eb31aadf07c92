using System.Numerics;

namespace AgentPanel.Editor.Tests;

public sealed class PlaytestStepTests : IDisposable
{
    public const string Space = "{device:'keyboard',name:'space',code:'Space',x:1}";
    private readonly PlaytestRig _rig = new();
    private readonly Runner _runner;

    public PlaytestStepTests()
    {
        _runner = Game.Add("Player", new Runner());
        Game.Update = () => _runner.Place += new Vector3(Game.Input.GetValueOrDefault("space"), 0, 0);
    }

    private FakeGame Game => _rig.Game;

    public void Dispose() => _rig.Dispose();

    [Fact]
    public void AKeyIsDownForExactlyItsFrames()
    {
        var result = _rig.Run(
            $"{{op:'input',controls:[{Space}],frames:3,release:true}},{{op:'wait',frames:2}}",
            "{object:'Player',property:'place'}");
        var watched = JArray.Parse(File.ReadAllText(result.Text("samples")));
        Assert.Equal(["place.x", "place.y", "place.z"], watched.Select(one => (string?)one["property"]));
        Assert.Equal([0, 1, 2, 3, 3, 3, 3], watched[0]["samples"]!.Values<int>());
    }

    [Fact]
    public void APressThatTheGameNeverSawFailsItsStep()
    {
        Game.IsDeaf = true;
        var failure =
            _rig.Run($"{{op:'wait',frames:1}},{{op:'input',controls:[{Space}],frames:2,release:true}}")["failure"]!;
        Assert.Equal((1, "The game never saw the keyboard's space. It is deaf."),
            ((int)failure["step"]!, (string?)failure["detail"]));
    }

    [Theory]
    [InlineData("property:'speed',min:0.1,max:0.1", true, "0.1")]
    [InlineData("property:'speed',min:0.2", false, "0.1")]
    [InlineData("property:'speed',equals:0.15,within:0.06", true, "0.1")]
    [InlineData("property:'place',equals:[12,0,0]", true, "[12, 0, 0]")]
    [InlineData("property:'place',change:true,equals:[2,0,0]", true, "[2, 0, 0]")]
    [InlineData("property:'place.x',change:true,min:3", false, "2")]
    [InlineData("property:'place.x',change:true", true, "2")]
    [InlineData("property:'place.y',change:true", false, "0")]
    [InlineData("property:'title',equals:'走者'", true, "\"走者\"")]
    [InlineData("property:'title',change:true", false, "\"走者\"")]
    [InlineData("property:'isReady',equals:false", false, "true")]
    [InlineData("property:'day',equals:'friday'", true, "\"Friday\"")]
    [InlineData("property:'title',min:1", false, null)]
    public void Expects(string condition, bool passes, string? measured)
    {
        _runner.Place = new Vector3(10, 0, 0);
        var result = _rig.Run(
            $"{{op:'input',controls:[{Space}],frames:2,release:true}},{{op:'expect',object:'Player',{condition}}}");
        var check = result["checks"]!.Single();
        Assert.Equal((passes, measured, passes),
            ((bool)check["passed"]!, (string?)check["measured"], !result["failure"]!.HasValues));
    }

    [Fact]
    public void TheRunGoesOnAfterAFailedExpectationButNotAfterAFailedWait()
    {
        var result = _rig.Run("{op:'expect',object:'Enemy'},{op:'expect',object:'Enemy',exists:false},"
            + "{op:'until',frames:5,log:'won'},{op:'expect',object:'Player'}");
        Assert.Equal([false, true, false], result["checks"]!.Select(check => (bool)check["passed"]!));
        Assert.Equal((0, 5), ((int)result["failure"]!["step"]!, (int)result["frames"]!));
    }

    [Fact]
    public void AWaitEndsInTheFrameInWhichItsConditionHolds()
    {
        var result = _rig.Run(
            $"{{op:'input',controls:[{Space}],frames:1,release:false}},{{op:'until',frames:99,object:'Player',property:'place.x',min:7}}");
        Assert.Equal(7, (int)result["checks"]![0]!["frame"]!);
        Assert.Equal(0, Game.Input["space"]);
    }

    [Fact]
    public void AWatchFollowsAnObjectThatComesLateAndIsDestroyed()
    {
        _rig.Begin("{op:'wait',frames:30}", "{object:'Enemy',property:'speed'},{object:'Player',property:'title'}");
        _rig.Tick(3);
        var enemy = Game.Add("Enemy", new Runner());
        _runner.Title = "勝者";
        _rig.Tick(17);
        Game.Gone.Add(enemy);
        var watched = JArray.Parse(File.ReadAllText(_rig.Finish().Text("samples")));
        Assert.Matches("^_+x+_{11}$",
            string.Concat(watched[0]["samples"]!.Select(one => one.Type == JTokenType.Null ? '_' : 'x')));
        Assert.Equal([0, 3], watched[1]["changes"]!.Select(change => (int)change["frame"]!));
    }

    [Fact]
    public void AnExceptionEndsTheRunButALoggedErrorDoesNot()
    {
        _rig.Begin("{op:'wait',frames:50}");
        Game.Log("error", "Oops");
        Game.Log("error", "Oops");
        _rig.Tick(4);
        Game.Log("exception", "Null", "Player.Update () (at Assets\\敵 1.cs:12)");
        var result = _rig.Finish();
        Assert.Equal(
            """{"cause":"exception","step":0,"frame":4,"detail":"Null Assets/敵 1.cs:12"}""",
                Json.Write(result["failure"]!));
        Assert.Equal([2, 1], result["errors"]!.Select(error => (int)error["count"]!));
    }

    [Fact]
    public void FramesAllocateNothingOnceTheyAreUnderWay()
    {
        Game.Update = () => _runner.Place += Vector3.UnitX;
        _rig.Begin(
            $"{{op:'input',controls:[{Space}],frames:500,release:false}},{{op:'until',frames:900,object:'Player',property:'speed',min:1}}",
            "{object:'Player',property:'place'},{object:'Player',property:'title'},{object:'Player',property:'isReady'}");
        foreach (var framesBefore in new[] { 10, 200 })
        {
            _rig.Tick(framesBefore);
            var before = GC.GetAllocatedBytesForCurrentThread();
            for (var frame = 0; frame < 400; frame++)
            {
                Game.RunFrame();
            }

            Assert.Equal(0, GC.GetAllocatedBytesForCurrentThread() - before);
        }
    }

    [Theory]
    [InlineData("{op:'expect',object:'Player',property:'sped',min:1}",
        "Step 2: Player has no property \"sped\". Nearest: Speed")]
    [InlineData("{op:'scene',scene:'Nowhere'}", "Step 2: There is no scene")]
    [InlineData("{op:'input',controls:[{device:'gamepad',name:'start',x:1}]}", "Step 2: Only the Input System")]
    public void ABadStepIsRefusedBeforePlayBegins(string step, string words)
    {
        var refusal = Assert.Throws<RefusalException>(() => _rig.Begin($"{{op:'wait',frames:1}},{step}"));
        Assert.StartsWith(words, refusal.Message, StringComparison.Ordinal);
        Assert.Equal((false, false, 0f), (Game.Facts.Playing, Game.IsOn, Game.FixedStep));
    }

    [Fact]
    public void LoadsASceneByItsNameInAnyForm()
    {
        _rig.Run($"{{op:'scene',scene:'{"ステージ 2".Normalize(System.Text.NormalizationForm.FormD)}'}}");
        Assert.Contains("load Assets/ステージ 2.unity", Game.Did);
    }

    [Fact]
    public void AHiddenGameViewGivesWhatTheCamerasSawInThatFrame()
    {
        var shot = _rig.Run("{op:'wait',frames:4},{op:'screenshot'}")["shots"]!.Single();
        Assert.Equal((4, false), ((int)shot["frame"]!, (bool)shot["overlay"]!));
        Assert.Equal([1, 2, 3], File.ReadAllBytes((string)shot["path"]!));
    }

    private sealed class Runner
    {
        public Vector3 Place { get; set; }
        public float Speed { get; } = 0.1f;
        public string Title { get; set; } = "走者";
        public bool IsReady { get; } = true;
        public DayOfWeek Day { get; } = DayOfWeek.Friday;
    }
}
