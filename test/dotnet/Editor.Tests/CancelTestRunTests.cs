namespace AgentPanel.Editor.Tests;

public sealed class CancelTestRunTests
{
    private readonly SessionRig _rig = SessionRig.Connected();
    private TestRunCall _tests;

    public CancelTestRunTests() => _tests = Register();

    [Theory]
    [InlineData(true)]
    [InlineData(false)]
    public void ALongTestIsNotTakenForACancelledRun(bool frameworkTells)
    {
        _rig.Editor.IsRunning = frameworkTells;
        var id = Begin("EditMode");
        _tests.OnTestStarted("A.B");
        _rig.Wait(30);
        Assert.Null(_rig.ValueOf(id));
    }

    [Fact]
    public void ARunIsStoppedOnceAndTheNextWaitsForItsCleanUp()
    {
        var id = Begin("EditMode");
        _tests.OnRunStarted(5);
        _tests.OnTestFinished();
        Cancel(id);
        Assert.Contains("being stopped, with 1 of its tests done", _rig.HowLeft(id));
        Assert.Equal(["runTests", "stop run 1"], _rig.Editor.Did);
        _rig.Wait(0.5);
        Assert.Contains("has not ended yet", (string)_rig.ValueOf(Begin("EditMode"))!);
        _rig.Wait(1);
        Assert.False(_rig.Session.Services.NeedsTicks);
        Begin("EditMode");
        Assert.Equal(["runTests", "stop run 1", "runTests"], _rig.Editor.Did);
    }

    [Fact]
    public void ARunOnItsWayIntoPlayModeIsStoppedOnlyOnceItsTestsStart()
    {
        var id = Begin("PlayMode");
        _rig.Editor.Facts.Switching = true;
        Cancel(id);
        Assert.Contains("being stopped", _rig.HowLeft(id));
        Reload();
        (_rig.Editor.Facts.Switching, _rig.Editor.Facts.Playing) = (false, true);
        _rig.Wait(1);
        Assert.Equal(["runTests"], _rig.Editor.Did);
        _tests.OnRunStarted(5);
        _rig.Wait(1);
        Assert.Equal(["runTests", "stop run 1"], _rig.Editor.Did);
    }

    [Theory]
    [InlineData(true, false)]
    [InlineData(false, true)]
    public void AnEditModeTestThatEntersPlayModeIsStoppedOnceItIsBack(bool playing, bool switching)
    {
        var id = Begin("EditMode");
        _tests.OnTestStarted("A.B");
        (_rig.Editor.Facts.Playing, _rig.Editor.Facts.Switching) = (playing, switching);
        Cancel(id);
        Assert.Equal(["runTests"], _rig.Editor.Did);
        (_rig.Editor.Facts.Playing, _rig.Editor.Facts.Switching) = (false, false);
        _rig.Session.Tick();
        Assert.Equal(["runTests", "stop run 1"], _rig.Editor.Did);
    }

    [Fact]
    public void ARunThatCannotBeStoppedSaysSoAndItsResultGoesToNoOtherCall()
    {
        _rig.Editor.CanStopTests = false;
        var id = Begin("EditMode");
        _tests.OnRunStarted(5);
        Cancel(id);
        _rig.Wait(30);
        Assert.True(_rig.Session.Services.NeedsTicks);
        Assert.Contains("has not ended yet", (string)_rig.ValueOf(Begin("EditMode"))!);
        _tests.OnRunFinished(5, 0, 0, []);
        _rig.Wait(1);
        Assert.Contains("cannot safely stop", _rig.HowLeft(id));

        var next = Begin("EditMode");
        _tests.OnRunFinished(1, 0, 0, []);
        _rig.Wait(1);
        Assert.Equal(1, (int)_rig.ValueOf(next)!["passed"]!);
        Assert.Equal(["runTests", "runTests"], _rig.Editor.Did);
    }

    [Fact]
    public void ACancelledRunThatFallsSilentIsGivenUp()
    {
        Cancel(Begin("EditMode"));
        _rig.Wait(61);
        Assert.False(_rig.Session.Services.NeedsTicks);
        Begin("EditMode");
        Assert.Equal(["runTests", "runTests"], _rig.Editor.Did);
    }

    [Fact]
    public void ARunThatHasJustEndedIsNotStopped()
    {
        var id = Begin("EditMode");
        _tests.OnRunStarted(1);
        _tests.OnRunFinished(1, 0, 0, []);
        Cancel(id);
        Assert.Contains("had just ended", _rig.HowLeft(id));
        Assert.Equal(["runTests"], _rig.Editor.Did);
    }

    [Fact]
    public void CancellingAnEarlierCallLeavesTheRunThatTookItsPlace()
    {
        var (earlier, later) = (Begin("EditMode"), "later");
        _rig.Session.Services.Run(
            new JObject { ["id"] = later, ["method"] = "runTests", ["args"] = new JObject { ["mode"] = "EditMode" } });
        _tests.OnRunStarted(1);
        Cancel(earlier);
        _tests.OnRunFinished(1, 0, 0, []);
        _rig.Wait(1);
        Assert.Contains("None of this call's tests", _rig.HowLeft(earlier));
        Assert.Equal(1, (int)_rig.ValueOf(later)!["passed"]!);
    }

    /// <summary>With "restart", the reload ends Claude Code but not the host, and the result is read later.</summary>
    [Fact]
    public void APlayModeRunOutlivesItsReloadAndItsResultCanBeAskedForLater()
    {
        var id = Begin("PlayMode");
        Reload();
        _rig.Receive(new HostEvent.Status(HostPhase.Connecting));
        _tests.OnRunFinished(3, 0, 0, []);
        _rig.Wait(1);
        _rig.Welcome();
        Assert.Equal(3, (int)_rig.ValueOf(_rig.Call("runTests", id: id))!["passed"]!);
    }

    [Fact]
    public void LosingTheHostStopsTheRunWithNobodyListening()
    {
        Begin("EditMode");
        _tests.OnRunStarted(5);
        _rig.Receive(new HostEvent.Status(HostPhase.HostDied));
        _rig.Session.Tick();
        Assert.Equal(["runTests", "stop run 1"], _rig.Editor.Did);
    }

    private string Begin(string mode) => _rig.Call("runTests", new JObject { ["mode"] = mode });

    private void Cancel(string id)
    {
        Assert.True(_rig.Stop("cancel", id));
        _rig.Session.Tick();
    }

    private void Reload()
    {
        _rig.Reload();
        _tests = Register();
        _rig.Welcome();
    }

    private TestRunCall Register()
    {
        var services = _rig.Session.Services;
        var tests = new TestRunCall(_rig.Editor, services.Store, services.ReadFacts, services.Clock);
        services.Methods.LongCalls["runTests"] = tests;
        return tests;
    }
}
