namespace AgentPanel.Editor.Tests;

internal sealed class MemoryStore : ISessionStore
{
    public Dictionary<string, string> Values { get; } = [];

    public string? Read(string key) => Values.GetValueOrDefault(key);

    public void Write(string key, string value) => Values[key] = value;

    public void Erase(string key) => Values.Remove(key);
}

internal sealed class FakeEditor : IEditor, IScriptPipeline, IPlayControls, ITestFramework
{
    public EditorFacts Facts = new()
    {
        UnityVersion = "2022.3.22f1",
        ProjectName = "テスト project (1)",
        DarkSkin = true,
        Language = Language.Japanese,
        PlayModeOptions = (true, true, false),
    };

    public string Clipboard { get; set; } = "";
    public List<string> OpenedUrls { get; } = [];
    public List<string> Did { get; } = [];
    public bool CanStopTests { get; set; } = true;
    public int Holds { get; private set; }
    public Action<string, string, string>? Log { get; private set; }
    public Func<IEnumerable<ConsoleEntry>> ConsoleWindow { get; set; } = () => [];
    public Toolchain? Toolchain { get; set; }
    public FakeAssembly[] AllAssemblies { get; set; } = [];
    public IScriptPipeline Scripts => this;
    public IPlayControls Play => this;
    public IEnumerable<string> UnsavedScenes => [];
    public bool IsRunning { get; set; }

    public EditorFacts ReadFacts() => Facts;

    public void OpenUrl(string url) => OpenedUrls.Add(url);

    public void ListenToLogs(Action<string, string, string>? listener) => Log = listener;

    public IEnumerable<ConsoleEntry> ReadConsoleWindow() => ConsoleWindow();

    public void ClearConsoleWindow() => Did.Add("clearConsole");

    public void Warn(string message) => Did.Add(message);

    public bool OutputsStale => Facts.Compiling || Facts.CompileFailed;

    public void Refresh() => Did.Add("refresh");

    public void RequestCompile() => Did.Add("requestCompile");

    public void DisallowAutoRefresh() => Holds++;

    public void AllowAutoRefresh() => Holds--;

    public Toolchain FindToolchain() => Toolchain!;

    public string? AssemblyOf(string scriptPath) => scriptPath;

    public IReadOnlyList<IScriptAssembly> Assemblies() => AllAssemblies;

    public void Enter() => Did.Add("enter");

    public void Exit() => Did.Add("exit");

    public void SetPaused(bool paused) => Facts.Paused = paused;

    public void Step() => Did.Add("step");

    public string Execute(bool playMode, string? filter, string? category, string? assembly)
    {
        Did.Add("runTests");
        return $"run {Did.Count}";
    }

    public bool CanStop(bool playMode) => CanStopTests;

    public void Stop(string runId, bool playMode) => Did.Add($"stop {runId}");
}

internal sealed class FakeAssembly(string name, params string[] dependencies) : IScriptAssembly
{
    public string Name => name;
    public string Output => name + ".dll";
    public IEnumerable<string> Dependencies => dependencies;
    public IEnumerable<string> Sources => [];
    public IEnumerable<string> References => [];
    public IEnumerable<string> Defines => [];
    public IEnumerable<string> Options => [];
}

internal sealed class FakeView : IPanelView
{
    public HostEvent.Frame? Frame { get; private set; }

    public string Title { get; private set; } = "";

    public void ShowTitle(string title) => Title = title;

    public void ShowFrame(HostEvent.Frame frame) => Frame = frame;

    public void DropFrame() => Frame = null;

    public void Repaint()
    {
    }
}

internal sealed class FakeConnection : IHostConnection
{
    public Queue<HostEvent> Inbox { get; } = new();
    public List<JObject> Sent { get; } = [];
    public LaunchRecord Launch { get; set; } = LaunchRecord.None;
    public int Retries { get; private set; }
    public bool Disposed { get; private set; }

    public bool TryReceive(out HostEvent received) => Inbox.TryDequeue(out received!);

    public void Send(JObject message) => Sent.Add(message);

    public void KeepAwake(bool awake)
    {
    }

    public void Retry() => Retries++;

    public void StopForReload() => Dispose();

    public void Dispose() => Disposed = true;
}
