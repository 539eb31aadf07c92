namespace AgentPanel.Editor.Tests;

public sealed class CancelTests
{
    private readonly SessionRig _rig = SessionRig.Connected();

    [Fact]
    public void ACallThatHasNotStartedNeverDoesInAnyDomain()
    {
        Assert.False(_rig.Stop("cancel", "a"));
        Assert.Contains("did not start", _rig.HowLeft(_rig.Call("refresh", id: "a")));
        Reload();
        Assert.Contains("did not start", _rig.HowLeft(_rig.Call("refresh", id: "a")));
        Assert.Empty(_rig.Editor.Did);
    }

    [Fact]
    public void ACallThatHasEndedKeepsItsOutcomeAndOthersGoOn()
    {
        var (ended, compile) = (_rig.Call("clearConsole"), BeginCompile());
        Assert.True(_rig.Stop("cancel", ended));
        Assert.False(_rig.Stop("cancel", "unheard of"));
        _rig.Call("clearConsole", id: ended);
        Assert.Equal(["ok", "ok"], _rig.OutcomesOf(ended).Select(outcome => outcome.Text("status")));
        Assert.Equal(["clearConsole", "refresh"], _rig.Editor.Did);
        AssertEndsByItself(compile);
    }

    [Fact]
    public void WithdrawLeavesACallThatHasStartedAndSilencesOneThatHasNot()
    {
        var id = BeginCompile();
        Assert.True(_rig.Stop("withdraw", id));
        AssertEndsByItself(id);
        Assert.False(_rig.Stop("withdraw", "late"));
        Assert.Empty(_rig.OutcomesOf(_rig.Call("refresh", id: "late")));
    }

    [Fact]
    public void ACompileIsAnsweredOnTheNextTickAndUnityStaysAwakeUntilItEnds()
    {
        var id = BeginCompile();
        Assert.True(_rig.Stop("cancel", id));
        Assert.Empty(_rig.OutcomesOf(id));
        _rig.Session.Tick();
        Assert.Contains("files are imported", _rig.HowLeft(id));
        _rig.Wait(5);
        Assert.True(_rig.Session.Services.NeedsTicks);
        _rig.Editor.Facts.Compiling = false;
        _rig.Wait(1);
        Assert.False(_rig.Session.Services.NeedsTicks);
        Assert.Single(_rig.OutcomesOf(id));
        Assert.Equal(["refresh"], _rig.Editor.Did);
    }

    [Fact]
    public void ARepeatIsAnsweredFromTheRecordAlsoWhileTheCallCleansUp()
    {
        var id = BeginCompile();
        _rig.Stop("cancel", id);
        _rig.Session.Tick();
        var howLeft = _rig.HowLeft(id);
        Reload();
        Assert.Equal(howLeft, _rig.HowLeft(_rig.Call("compile", id: id)));
        Assert.Equal(["refresh"], _rig.Editor.Did);
    }

    [Fact]
    public void ACancelOutlivesAReloadThatComesBeforeTheNextTick()
    {
        var id = BeginCompile();
        _rig.Stop("cancel", id);
        Reload();
        Assert.Contains("Only the wait", _rig.HowLeft(_rig.Call("compile", id: id)));
    }

    [Fact]
    public void ACancelThatTheNextDomainWouldMissGetsNoAnswer()
    {
        var id = BeginCompile();
        _rig.Session.StopForReload();
        Assert.Null(_rig.Stop("cancel", id));
        Reload();
        Assert.True(_rig.Stop("cancel", id));
        _rig.Session.Tick();
        Assert.Contains("Only the wait", _rig.HowLeft(id));
    }

    [Fact]
    public void APlayButtonThatIsNotYetPressedNeverIs()
    {
        var id = _rig.Call("play", new JObject { ["action"] = "start", ["delayMs"] = 250 });
        _rig.Stop("cancel", id);
        _rig.Wait(2);
        Assert.Contains("Play mode is as it was", _rig.HowLeft(id));
        Assert.Empty(_rig.Editor.Did);
        Assert.False(_rig.Session.Services.NeedsTicks);
    }

    [Fact]
    public void ASwitchThatHasBegunIsLeftToFinish()
    {
        var id = _rig.Call("play", new JObject { ["action"] = "start" });
        _rig.Editor.Facts.Switching = true;
        _rig.Wait(1);
        _rig.Stop("cancel", id);
        _rig.Wait(2);
        Assert.Contains("carries that out by itself", _rig.HowLeft(id));
        Assert.True(_rig.Session.Services.NeedsTicks);
        (_rig.Editor.Facts.Switching, _rig.Editor.Facts.Playing) = (false, true);
        _rig.Wait(1);
        Assert.False(_rig.Session.Services.NeedsTicks);
        Assert.Equal(["enter"], _rig.Editor.Did);
    }

    [Theory]
    [InlineData("PNG IEND1234")]
    [InlineData("PNG, never finished")]
    public void AScreenshotLeavesNoFileAndRendersNoOther(string written)
    {
        using var folder = new TempFolder();
        var (services, views) = (_rig.Session.Services, new RecordingViews());
        services.Methods.LongCalls["screenshot"] =
            new ScreenshotCall(views, folder.Root, services.ReadFacts, services.Clock);
        _rig.Editor.Facts.Playing = true;
        var id = _rig.Call("screenshot", new JObject { ["view"] = "game" });
        _rig.Stop("cancel", id);
        _rig.Wait(0.1);
        Assert.Contains("dropped", _rig.HowLeft(id));
        File.WriteAllText(views.Requests.Single(), written);
        _rig.Wait(2);
        Assert.Empty(Directory.GetFiles(folder.Root));
        Assert.Single(views.Requests);
    }

    [Theory]
    [InlineData(nameof(HostPhase.Starting))]
    [InlineData(nameof(HostPhase.HostDied))]
    public void LosingTheHostCancelsAndTheNextHostIsToldOnAsking(string phase)
    {
        var id = BeginCompile();
        Reconnect(Enum.Parse<HostPhase>(phase));
        Assert.Contains("Only the wait", _rig.HowLeft(_rig.Call("compile", id: id)));
    }

    [Fact]
    public void NeitherAReloadNorAReconnectCancels()
    {
        var id = BeginCompile();
        Reload();
        Reconnect();
        AssertEndsByItself(id);
    }

    [Fact]
    public void AHostThatMakesWayForAnUpdateIsNotLost()
    {
        var id = BeginCompile();
        _rig.Call("replaceHost");
        _rig.Reload();
        Reconnect(HostPhase.Building, HostPhase.Starting);
        AssertEndsByItself(id);

        var next = BeginCompile();
        Reconnect(HostPhase.Starting);
        Assert.Contains("Only the wait", _rig.HowLeft(_rig.Call("compile", id: next)));
    }

    [Fact]
    public void AnUpdateWhoseHostNeverComesCancels()
    {
        var id = BeginCompile();
        _rig.Call("replaceHost");
        Reconnect(HostPhase.Starting, HostPhase.HostDied);
        Assert.Contains("Only the wait", _rig.HowLeft(_rig.Call("compile", id: id)));
    }

    private string BeginCompile()
    {
        _rig.Editor.Facts.Compiling = true;
        return _rig.Call("compile");
    }

    private void AssertEndsByItself(string compile)
    {
        _rig.Wait(1);
        _rig.Editor.Facts.Compiling = false;
        _rig.Wait(1);
        Assert.Equal("ok", Assert.Single(_rig.OutcomesOf(compile)).Text("status"));
    }

    private void Reload()
    {
        _rig.Reload();
        _rig.Welcome();
    }

    private void Reconnect(params HostPhase[] between)
    {
        foreach (var phase in between.Prepend(HostPhase.Connecting))
        {
            _rig.Receive(new HostEvent.Status(phase));
        }

        _rig.Welcome();
    }

    private sealed class RecordingViews : IViews
    {
        public List<string> Requests { get; } = [];

        public void CaptureNextFrame(string pngPath) => Requests.Add(pngPath);

        public byte[] RenderCameras(bool sceneView)
        {
            Requests.Add("cameras");
            return [];
        }
    }
}
