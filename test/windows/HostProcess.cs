using System.Diagnostics;
using System.Net;
using System.Net.Sockets;
using System.Net.WebSockets;
using System.Text.Json;
using System.Threading;
using AgentPanel.Core;

namespace AgentPanel.Host.WindowsTests;

/// <summary>The real host, started as the editor starts it, with a link and a tab that holds the lease.</summary>
internal sealed class HostProcess : IDisposable
{
    // Only keeps a broken test from hanging.
    private readonly CancellationTokenSource patience = new(TimeSpan.FromMinutes(2));
    private readonly TcpClient link = new();
    private readonly ClientWebSocket tab = new();
    private readonly Queue<JsonElement> unread = new();
    private int epoch;

    private HostProcess(string folder)
    {
        Project = Directory.CreateDirectory(Path.Combine(folder, "敵 project")).FullName;
        State = new StateFolder(Directory.CreateDirectory(Path.Combine(folder, "projects", "key")).FullName);
        var web = Directory.CreateDirectory(Path.Combine(folder, "web")).FullName;
        File.WriteAllText(Path.Combine(web, "index.html"), "<!doctype html>");
        File.WriteAllText(State.Settings, Json.Write(new { browserPath = Path.Combine(folder, "no browser") }));
        string[] command =
        [
            Entry.Self, "--home", folder + @"\", "--state", State.Root, "--project", Project, "--web", web,
            "--editor-pid", $"{Environment.ProcessId}",
        ];
        Process = Process.GetProcessById(WindowsProcess.Start(command, folder, AppContext.BaseDirectory));
    }

    public Process Process { get; }

    public string Project { get; }

    public StateFolder State { get; }

    public static async Task<HostProcess> Start(string folder)
    {
        var host = new HostProcess(folder);
        try
        {
            await host.Connect();
            return host;
        }
        catch
        {
            host.Dispose();
            throw;
        }
    }

    public async Task SendAsEditor(object message)
    {
        var json = Json.WriteBytes(message);
        byte[] frame = [.. BitConverter.GetBytes(json.Length), 0, .. json];
        await link.GetStream().WriteAsync(frame, patience.Token);
    }

    public async Task<JsonElement> EditorHears(Func<JsonElement, bool> wanted)
    {
        while (true)
        {
            var message = Json.Parse(await ReadLink(BitConverter.ToInt32(await ReadLink(5))));
            if (wanted(message))
            {
                return message;
            }
        }
    }

    public Task Send(object message) =>
        tab.SendAsync(
            Json.WriteBytes(new { epoch, messages = new[] { message } }),
            WebSocketMessageType.Text,
            endOfMessage: true,
            patience.Token);

    public Task Spawn(string file, params string[] args) =>
        Send(new { type = "spawn", id = "cli", file, args, env = new Dictionary<string, string> { ["ADDED"] = "値" } });

    public async Task<JsonElement> Event(string type) =>
        (await PageHears(message => message.Optional("event")?.Text("type") == type)).Field("event");

    public async Task Until(Func<bool> condition)
    {
        while (!condition())
        {
            await Task.Delay(50, patience.Token);
        }
    }

    public void Dispose()
    {
        tab.Dispose();
        link.Dispose();
        Process.Kill();
        Process.Dispose();
        patience.Dispose();
    }

    private async Task Connect()
    {
        await Until(() => File.Exists(State.Address) || Process.HasExited);
        Assert.False(Process.HasExited, File.Exists(State.Error) ? File.ReadAllText(State.Error) : "The host exited.");
        var address = StoredFormats.Address.Read(State.Address);
        await link.ConnectAsync(IPAddress.Loopback, address.Int("port"));
        await SendAsEditor(new { type = "hello", protocol = 1, token = address.Text("token"), session = "editor" });
        await SendAsEditor(new { type = "openTab" });
        var page = new Uri((await EditorHears(message => message.Text("type") == "openUrl")).Text("url"));
        tab.Options.Proxy = null;
        tab.Options.SetRequestHeader("Origin", $"http://{page.Authority}");
        await tab.ConnectAsync(new Uri($"ws://{page.Authority}{page.AbsolutePath}socket"), patience.Token);
        await Send(new { type = "hello", claim = true });
        epoch = (await PageHears(message => message.Text("type") == "granted")).Int("epoch");
    }

    private async Task<byte[]> ReadLink(int length)
    {
        var bytes = new byte[length];
        for (var filled = 0; filled < length;)
        {
            var count = await link.GetStream().ReadAsync(bytes.AsMemory(filled), patience.Token);
            filled += count > 0 ? count : throw new EndOfStreamException();
        }

        return bytes;
    }

    private async Task<JsonElement> PageHears(Func<JsonElement, bool> wanted)
    {
        while (true)
        {
            while (unread.TryDequeue(out var message))
            {
                if (wanted(message))
                {
                    return message;
                }
            }

            var (batch, buffer) = (new List<byte>(), new byte[4096]);
            for (var isWhole = false; !isWhole;)
            {
                var part = await tab.ReceiveAsync(buffer, patience.Token);
                batch.AddRange(buffer[..part.Count]);
                isWhole = part.EndOfMessage;
            }

            Json.Parse(batch.ToArray()).EnumerateArray().ToList().ForEach(unread.Enqueue);
        }
    }
}
