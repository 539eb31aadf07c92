using System.Numerics;

namespace AgentPanel.Editor.Tests;

/// <summary>
/// A game of plain objects, whose frames a test runs. Its one input device shows a value a frame late.
/// </summary>
internal sealed class FakeGame : IGame, ILiveObjects, IInputBackend, IPlayControls, IBackgroundSetting, IViews,
    IProfiler
{
    private readonly Dictionary<string, object> _live = [];
    private readonly List<Control> _queued = [];
    private Action? _eachFrame;
    private Action<string, string, string>? _listener;

    public FakeWorld World { get; } = new();
    public Dictionary<string, float> Input { get; } = [];
    public HashSet<object> Gone { get; } = [];
    public HashSet<object> Assets { get; } = [];
    public List<ProfiledCall> Profiled { get; } = [];
    public List<string> Did { get; } = [];
    public Action Update { get; set; } = () => { };
    public EditorFacts Facts { get; set; }
    public bool IsDeaf { get; set; }
    public bool RefusesToPlay { get; set; }

    public float FixedStep { get; set; }
    public float TimeScale { get; set; } = 1;
    public IEnumerable<string> Scenes => ["Assets/ステージ 2.unity"];
    public IEnumerable<Type> GameTypes { get; set; } = [];
    public string Name => "fake input";
    public string WhyUnseen => "It is deaf.";
    public bool IsOn { get; set; }
    public int FirstFrame => 0;
    public int LastFrame => Profiled.Count - 1;
    public bool CallsEachFrame => _eachFrame != null;

    public T Add<T>(string name, T script) where T : notnull
    {
        _live[World.Attach(World.Add(name), script.GetType()).Id] = script;
        return script;
    }

    public void RunFrame()
    {
        foreach (var control in _queued)
        {
            Input[control.Name] = control.X;
        }

        _queued.Clear();
        Update();
        _eachFrame?.Invoke();
    }

    public void Log(string type, string message, string stack = "") => _listener?.Invoke(type, message, stack);

    public void CallEachFrame(Action? callback) => _eachFrame = callback;

    public void ListenToLogs(Action<string, string, string>? listener) => _listener = listener;

    public void LoadScene(string path) => Did.Add($"load {path}");

    public IWorld OpenWorld() => World;

    public object Unwrap(IItem item) => _live[item.Id];

    public bool IsGone(object value) => Gone.Contains(value);

    public bool IsAsset(object value) => Assets.Contains(value);

    public string? NameOf(object value) => IsAsset(value) ? "An asset" : null;

    public bool Supports(in Control control) => control.Device != "gamepad";

    public void Send(in Control control)
    {
        if (!IsDeaf)
        {
            _queued.Add(control);
        }
    }

    public bool Reads(in Control control) => Input.GetValueOrDefault(control.Name) == control.X;

    public void End() => Did.Add("end input");

    public void Enter() => Facts = Facts with { Playing = !RefusesToPlay };

    public void Exit() => Facts = Facts with { Playing = false };

    public void SetPaused(bool paused) => Facts = Facts with { Paused = paused };

    public void Step() => RunFrame();

    public void TurnOn() => IsOn = true;

    public void TurnOff() => IsOn = false;

    public void CaptureNextFrame(string pngPath) => Did.Add("capture");

    public byte[] RenderCameras(bool sceneView) => [1, 2, 3];

    public IDisposable Record()
    {
        Did.Add("record");
        return new CancellationTokenSource();
    }

    public ProfiledCall? Read(int frame) => Profiled[frame];
}

internal sealed class FakeElement(string path, string text, List<string> did) : IUiElement
{
    public string Path => path;
    public string Kind => IsControl ? "Button" : "Text";
    public string Text => text;
    public bool IsControl { get; init; } = true;
    public bool IsEnabled { get; init; } = true;
    public Vector2 Centre { get; init; }
    public string? Obstacle { get; set; }

    public void Press() => did.Add($"press {path}");

    public void DragTo(Vector2 position) => did.Add($"drag {position.X}");

    public void Release(bool completes) => did.Add(completes ? "release" : "let go");

    public string? Type(string typed, bool submit) =>
        path.EndsWith("Field", StringComparison.Ordinal) ? typed[..2] : null;
}
