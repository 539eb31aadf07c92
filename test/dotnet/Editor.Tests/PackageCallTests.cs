namespace AgentPanel.Editor.Tests;

public sealed class PackageCallTests : IPackageManager, ILongCall
{
    private readonly TickClock _clock = new();
    private readonly JObject _installed = [];
    private readonly JObject _add = Json.Parse("{action:'add',target:'a.b'}");
    private Func<bool> _hasEnded = () => false;
    private int _requests;
    private double _seconds;
    private bool _playing;

    [Fact]
    public void AReloadThatThePackageCausedEndsTheCallWithWhatCame()
    {
        var progress = NewDomain().Begin(_add);
        _installed["a.b"] = new JArray("1.0.0", "here");
        Assert.Equal(
            """{"changed":[{"name":"a.b","from":null,"to":"1.0.0"}],"compile":"compiled"}""",
            Json.Write(Wait(NewDomain(), progress, 1)!));
        Assert.Equal(1, _requests);
    }

    [Fact]
    public void AfterAReloadOfAnotherCauseTheRefusalIsStillHeard()
    {
        var progress = NewDomain().Begin(_add);
        var call = NewDomain();
        Assert.Null(Wait(call, progress, 60));
        Assert.Equal(2, _requests);
        _hasEnded = () => throw new RefusalException("No such package");
        Assert.Throws<RefusalException>(() => call.Poll(progress));
        Assert.NotNull(call.Begin(_add));
    }

    [Fact]
    public void WaitsForUnityToRegisterThePackageButNotForEver()
    {
        _hasEnded = () => true;
        var call = NewDomain();
        var progress = call.Begin(_add);
        Assert.Null(Wait(call, progress, 5));
        Assert.Empty(Wait(call, progress, 6)!["changed"]!);
    }

    [Fact]
    public void RefusesInPlayModeAndBesideAnotherChange()
    {
        var call = NewDomain();
        call.Begin(_add);
        Assert.Contains("under way", Assert.Throws<RefusalException>(() => call.Begin(_add)).Message);
        _playing = true;
        Assert.Contains("Play mode", Assert.Throws<RefusalException>(() => NewDomain().Begin(_add)).Message);
        Assert.Equal(1, _requests);
    }

    JArray IPackageManager.Describe() => [];

    JObject IPackageManager.Stamps() => (JObject)_installed.DeepClone();

    Func<bool> IPackageManager.Request(bool adds, string target)
    {
        _requests++;
        return () => _hasEnded();
    }

    JObject ILongCall.Begin(JObject args) => [];

    JToken? ILongCall.Poll(JObject progress) => new JObject { ["result"] = "compiled" };

    string ILongCall.Cancel(JObject progress) => "";

    private PackageCall NewDomain() => new(this, this, () => new EditorFacts { Playing = _playing }, _clock);

    private JToken? Wait(PackageCall call, JObject progress, double seconds)
    {
        JToken? result = null;
        for (var end = _seconds + seconds; result == null && _seconds < end;)
        {
            _clock.Tick(_seconds += 0.02);
            result = call.Poll(progress);
        }

        return result;
    }
}
