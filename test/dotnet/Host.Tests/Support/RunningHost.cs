namespace AgentPanel.Host.Tests;

/// <summary>The whole host, in this process, reached only through its sockets and files.</summary>
internal sealed class RunningHost : IAsyncDisposable
{
    private readonly TaskCompletionSource<string> stop = new();
    private readonly List<IDisposable> clients = [];
    private readonly Folders folders;

    private RunningHost(Folders folders)
    {
        this.folders = folders;
        var loop = new SerialLoop(error => folders.Log.Write(error.ToString()));
        Ended = Tasks.OnOwnThread(() =>
            loop.Run(() => HostApp.Run(folders.Options, folders.Variables, loop, folders.Log, stop.Task))
        );
    }

    public Task Ended { get; }

    public FakeEditor Editor { get; private set; } = null!;

    public static async Task<RunningHost> Start(Folders folders)
    {
        string? Address() => File.Exists(folders.State.Address) ? File.ReadAllText(folders.State.Address) : null;
        var earlier = Address();
        var host = new RunningHost(folders);
        await Wait.Until(() => Address() != earlier || host.Ended.IsCompleted);
        await (host.Ended.IsCompleted ? host.Ended : host.ReconnectEditor());
        return host;
    }

    public async Task ReconnectEditor() => clients.Add(Editor = await FakeEditor.Greeted(folders));

    public async Task<Uri> TabAddress()
    {
        await Editor.Send(new { type = "openTab" });
        return new Uri((await Editor.Next("openUrl")).Text("url"));
    }

    public async Task<FakeTab> ConnectTab()
    {
        var tab = await FakeTab.Connect(await TabAddress());
        clients.Add(tab);
        return tab;
    }

    public async Task<FakeTab> ActiveTab()
    {
        var tab = await ConnectTab();
        await tab.Send(new { type = "hello", claim = true });
        await tab.Next("granted");
        return tab;
    }

    public async ValueTask DisposeAsync()
    {
        stop.TrySetResult("the test is over");
        await Ended.WaitAsync(Wait.Limit);
        clients.ForEach(client => client.Dispose());
    }
}
