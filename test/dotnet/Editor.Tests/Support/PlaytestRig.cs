namespace AgentPanel.Editor.Tests;

/// <summary>A <see cref="PlaytestCall"/> on a <see cref="FakeGame"/>, with one frame to each tick.</summary>
internal sealed class PlaytestRig : IDisposable
{
    private readonly TempFolder _temp = new();
    private readonly MemoryStore _store = new();
    private readonly TickClock _clock = new();
    private JObject _progress = [];
    private double _seconds;

    public PlaytestRig() => Call = NewDomain();

    public FakeGame Game { get; } = new();
    public List<IUiElement> Ui { get; } = [];
    public PlaytestCall Call { get; private set; }
    public string Marker => _temp["Library/marker.txt"];

    /// <summary>The steps may be JSON with single quotes and bare names.</summary>
    public void Begin(string steps, string watch = "", bool profile = false) => _progress = Call.Begin(Json.Parse(
        $"{{steps:[{steps}],watch:[{watch}],fps:50,maxFrames:2000,profile:{(profile ? "true" : "false")}}}"));

    public JToken? Tick(int times = 1, bool runsFrames = true)
    {
        JToken? result = null;
        for (; times > 0 && result == null; times--)
        {
            _clock.Tick(_seconds += 0.02);
            result = Call.Poll(_progress);
            if (runsFrames && Game.Facts is { Playing: true, Paused: false })
            {
                Game.RunFrame();
            }
        }

        return result;
    }

    public JObject Finish() => (JObject)Tick(3000)!;

    public JObject Run(string steps, string watch = "", bool profile = false)
    {
        Begin(steps, watch, profile);
        return Finish();
    }

    public void Cancel() => Call.Cancel(_progress);

    public void Reload()
    {
        Call.StopForReload();
        _progress = Json.Parse(Json.Write(_progress));
        Call = NewDomain();
    }

    public void Dispose() => _temp.Dispose();

    private PlaytestCall NewDomain()
    {
        var parts = new PlaytestParts(Game, Game, Game, Game, Directory.CreateDirectory(_temp["Temp"]).FullName);
        parts.Inputs.Add(Game);
        parts.UiSystems.Add(() => Ui);
        return new PlaytestCall(parts, Game, new BackgroundRun(Game, Marker), _store, () => Game.Facts, _clock);
    }
}
