using System.Net;
using System.Net.Sockets;

namespace AgentPanel.Editor.Tests;

/// <summary>Real builds, processes and sockets, with small programs in the host's place.</summary>
public sealed class HostSupervisorTests : IDisposable
{
    private const int EditorPid = 4242;
    private static readonly TimeSpan Patience = TimeSpan.FromMinutes(2);
    private readonly TempFolder _temp = new();
    private readonly SemaphoreSlim _woken = new(0);
    private readonly TcpListener _listener = new(IPAddress.Loopback, 0);
    private readonly ProjectFiles _files;

    public HostSupervisorTests()
    {
        _files = new ProjectFiles(Platform.Linux, _temp["home"], _temp["project"]);
        _listener.Start();
    }

    private string Runs => Path.Combine(_files.State, "runs");

    public void Dispose()
    {
        _listener.Dispose();
        _woken.Dispose();
        _temp.Dispose();
    }

    [Fact]
    public void GivesUpOnAHostThatKeepsDyingUntilAskedAgain()
    {
        _temp.InstallUnity();
        _temp.WritePackage("""
            using System; using System.IO;
            File.AppendAllText(args[3] + "/runs", "run\n");
            File.WriteAllLines(args[3] + "/host-error.txt", new[] {
                string.Join("|", args), Environment.GetEnvironmentVariable("DOTNET_ROOT")!,
                Environment.GetEnvironmentVariable("AGENT_PANEL_LAUNCH") ?? "no script" });
            """);
        using var supervisor = Supervise(LaunchRecord.None);
        var lines = WaitFor(supervisor, HostPhase.HostDied).Detail.Split('\n');

        var web = Path.Combine(Directory.GetDirectories(_files.Hosts).Single(), "Web~");
        Assert.Equal(
            ["--home", _files.Home, "--state", _files.State, "--project", _temp["project"], "--web", web,
                "--editor-pid", "4242"],
            lines[0].Split('|'));
        Assert.Equal([_temp["Unity/DotNetSdk"], "no script"], lines[1..]);
        Assert.Equal(3, File.ReadAllLines(Runs).Length);

        supervisor.Retry();
        WaitFor(supervisor, HostPhase.HostDied);
        Assert.Equal(6, File.ReadAllLines(Runs).Length);
    }

    [Fact]
    public void SaysAtOnceThatTheDataIsNewerAndTriesAgainInEachDomain()
    {
        _temp.InstallUnity();
        _temp.WritePackage("""
            using System.IO;
            File.AppendAllText(args[3] + "/runs", "run\n");
            File.WriteAllText(args[3] + "/host-error.txt", "Saved by a newer Agent Panel:\n/a\n/b\n");
            """);
        var launch = LaunchRecord.None;
        for (var domain = 1; domain <= 4; domain++)
        {
            using var supervisor = Supervise(launch);
            Assert.Equal("/a\n/b", WaitFor(supervisor, HostPhase.NewerData).Detail);
            Assert.Equal(domain, File.ReadAllLines(Runs).Length);
            launch = supervisor.Launch;
        }
    }

    [Fact]
    public async Task ReconnectsToItsHostAndSendsItsLastWordsBeforeClosing()
    {
        ListHost(Environment.ProcessId, EditorPid);
        var supervisor = Supervise(LaunchRecord.None);
        using var client = await _listener.AcceptTcpClientAsync().WaitAsync(Patience);
        var frames = new LinkFraming(client.GetStream());
        Assert.Equal(EditorMessages.Hello("secret", "session"), Assert.IsType<HostEvent.Message>(frames.Read()).Body);

        supervisor.Send(EditorMessages.Quit());
        var stopped = Task.Run(supervisor.Dispose);
        Assert.Equal("quit", Assert.IsType<HostEvent.Message>(frames.Read()).Body.Text("type"));
        Assert.Null(frames.Read());
        client.Close();
        await stopped;
        Assert.Equal(0, supervisor.Launch.Pid);
    }

    [Fact]
    public async Task WaitsForAHostThatTheLastDomainStarted()
    {
        // There is no toolchain, so an attempt to start another host would fail, and never connect.
        using var supervisor = Supervise(LaunchRecord.None.Started(Environment.ProcessId, DateTime.UtcNow));
        Assert.True(await _woken.WaitAsync(Patience));
        ListHost(Environment.ProcessId, EditorPid);
        using var client = await _listener.AcceptTcpClientAsync().WaitAsync(Patience);
        Assert.Equal(Environment.ProcessId, supervisor.Launch.Pid);
    }

    [Theory]
    [InlineData(true, EditorPid + 1)]
    [InlineData(false, EditorPid)]
    public void NeverConnectsToAnotherEditorsHostOrADeadOnesPort(bool alive, int editorPid)
    {
        ListHost(alive ? Environment.ProcessId : int.MaxValue, editorPid);
        using var supervisor = Supervise(LaunchRecord.None);
        WaitFor(supervisor, HostPhase.NoToolchain);
        Assert.False(_listener.Pending());
    }

    [Fact]
    public void ReportsAFolderThatCannotBeMade()
    {
        _temp.Write("home", "a file");
        using var supervisor = Supervise(LaunchRecord.None);
        Assert.Contains(_temp["home"], WaitFor(supervisor, HostPhase.SetupFailed).Detail);
    }

    [Theory]
    [InlineData(nameof(HostPhase.DiskFull), "The disk is full", "ディスクに空きがない")]
    [InlineData(nameof(HostPhase.NotWritable), "cannot write to the folder", "書き込めません")]
    public void NamesTheDiskWhenTheHostCouldNotSayWhyItDied(string cause, string english, string japanese)
    {
        _temp.InstallUnity();
        _temp.WritePackage("""System.IO.File.WriteAllText(args[3] + "/host-error.txt", "");""");
        _files.CreateFolders();
        // Every write to /dev/full fails as on a full disk, and a folder in the file's place refuses even root.
        var (probe, phase) = (Path.Combine(_files.State, $"write-test-{Path.GetFileName(_files.State)}"), Enum.Parse<HostPhase>(cause));
        var obstacle = phase == HostPhase.DiskFull
            ? File.CreateSymbolicLink(probe, "/dev/full")
            : Directory.CreateDirectory(probe);
        using var supervisor = Supervise(LaunchRecord.None);
        var detail = WaitFor(supervisor, phase).Detail;
        Assert.StartsWith(_files.State + "\n", detail);
        Assert.Contains(phase == HostPhase.DiskFull ? "No space left" : "denied", detail);
        Assert.Contains(english, new Wording(Language.English).Describe(phase));
        Assert.Contains(japanese, new Wording(Language.Japanese).Describe(phase));

        obstacle.Delete();
        supervisor.Retry();
        Assert.Equal(_files.HostLog, WaitFor(supervisor, HostPhase.HostDied).Detail);
        Assert.False(File.Exists(probe));
    }

    private void ListHost(int pid, int editorPid) => _temp.Write(
        Path.Combine(_files.State, "host.json"),
        $$"""{"version":1,"pid":{{pid}},"editorPid":{{editorPid}},"port":{{((IPEndPoint)_listener.LocalEndpoint).Port}},"token":"secret"}""");

    private HostSupervisor Supervise(LaunchRecord launch) => new(
        new EditorSetup(Platform.Linux, EditorPid, _temp["project"], _temp["package"], _temp["Unity"]),
        name => name == "AGENT_PANEL_HOME" ? _temp["home"] : null, "session", launch, () => _woken.Release(), _ =>
            null);

    private HostEvent.Status WaitFor(HostSupervisor supervisor, HostPhase phase)
    {
        while (true)
        {
            Assert.True(_woken.Wait(Patience), $"{phase} never came.");
            if (supervisor.TryReceive(out var received)
                && received is HostEvent.Status { Phase: not (HostPhase.Building or HostPhase.Starting) } status)
            {
                Assert.True(status.Phase == phase, $"{status.Phase}: {status.Detail}");
                return status;
            }
        }
    }
}
