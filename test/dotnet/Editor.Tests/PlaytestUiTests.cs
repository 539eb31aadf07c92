namespace AgentPanel.Editor.Tests;

public sealed class PlaytestUiTests : IDisposable
{
    private readonly PlaytestRig _rig = new();
    private readonly List<string> _did = [];

    public PlaytestUiTests() => _rig.Ui.AddRange(
    [
        new FakeElement("Menu/Start", "<b>ＳＴＡＲＴ</b>\ngame", _did),
        new FakeElement("Menu/Start/Label", "<b>ＳＴＡＲＴ</b>\ngame", _did) { IsControl = false },
        new FakeElement("Menu/Load", "続きから", _did) { IsEnabled = false },
        new FakeElement("Menu/Quit", "OK", _did) { Obstacle = "Popup/Shade is in front of it" },
        new FakeElement("Popup/Close", "OK", _did) { Centre = new(1, 0) },
        new FakeElement("Popup/Name Field", "", _did),
    ]);

    public void Dispose() => _rig.Dispose();

    [Theory]
    [InlineData("Start", "Menu/Start")]
    [InlineData("/Menu/Start", "Menu/Start")]
    [InlineData("start game", "Menu/Start")]
    [InlineData("OK", "Popup/Close")]
    public void ClicksByPathOrByText(string target, string path)
    {
        _rig.Run($"{{op:'click',target:'{target}'}}");
        Assert.Equal([$"press {path}", "release"], _did);
    }

    [Theory]
    [InlineData("{op:'click',target:'Quit'}", "cannot be used: Popup/Shade is in front of it.")]
    [InlineData("{op:'click',target:'続きから'}", "cannot be used: it is disabled.")]
    [InlineData("{op:'click',target:'tart'}", "Controls on screen (5):\n- Button Menu/Start")]
    [InlineData("{op:'type',target:'Start',text:'abc'}", "is no text field")]
    public void SaysWhyItCannot(string step, string words)
    {
        Assert.Contains(words, (string?)_rig.Run(step)["failure"]!["detail"], StringComparison.Ordinal);
        Assert.Empty(_did);
    }

    [Fact]
    public void WaitsAFewFramesForUiThatIsOpening()
    {
        _rig.Begin("{op:'click',target:'Quit'}");
        _rig.Tick(5);
        ((FakeElement)_rig.Ui[3]).Obstacle = null;
        Assert.False(_rig.Finish()["failure"]!.HasValues);
    }

    [Fact]
    public void DragsInEvenStepsAndLetsGoWhenStopped()
    {
        _rig.Begin("{op:'drag',target:'Start',to:'Close',frames:4}");
        _rig.Tick(3);
        _rig.Cancel();
        Assert.Equal(["press Menu/Start", "drag 0.25", "drag 0.5", "let go"], _did);
    }

    [Theory]
    [InlineData(0.5f, 1f, true)]
    [InlineData(1.5f, 0.5f, false)]
    [InlineData(0.5f, -0.5f, false)]
    public void UiThatHasSlidOutIsNotOnScreen(float x, float y, bool isShown)
    {
        _rig.Ui.Add(new FakeElement("End/Title", "Game Over", _did) { Centre = new(x, y) });
        Assert.Equal(isShown, (bool)_rig.Run("{op:'expect',target:'Game Over'}")["checks"]![0]!["passed"]!);
    }

    [Fact]
    public void FindsATextMeshProFieldByWhatItHolds()
    {
        _rig.Ui.Add(new FakeElement("Popup/Town", "Kyoto\u200B", _did));
        _rig.Run("{op:'click',target:'Kyoto'}");
        Assert.Equal(["press Popup/Town", "release"], _did);
    }

    [Fact]
    public void TellsWhatAFieldKeptAndSeesTextOnScreen()
    {
        var result =
            _rig.Run(
                "{op:'type',target:'Name Field',text:'abc'},{op:'expect',target:'続き'},{op:'expect',target:'Over',exists:false}");
        Assert.Equal("Popup/Name Field holds \"ab\" after the typing.", (string?)result["notes"]!.Single());
        Assert.False(result["failure"]!.HasValues);
    }
}
