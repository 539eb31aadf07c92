using System;
using System.Diagnostics;
using System.IO;
using System.Threading;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>
    /// Starts a host of its own, on an empty project, and so leaves the user's chat alone. It blocks until that host
    /// has gone.
    /// </summary>
    internal sealed class HostChecks
    {
        private const string Browser = "The browser draws the page, over its pipe";
        private const string Cli = "Claude Code is found, and new enough";
        private const int PatienceSeconds = 180;
        private const int ExitSeconds = 20;
        private const int PollMs = 50;

        private readonly IHostConnection _host;
        private readonly string _stateFolder;
        private bool _welcomed;
        private bool _drawn;

        private HostChecks(IHostConnection host, string stateFolder) => (_host, _stateFolder) = (host, stateFolder);

        /// <param name="home">The per-user folder.</param>
        /// <param name="connect">Starts a host for that project folder.</param>
        public static void Run(
            CheckReport report, Platform platform, string home, string project, Func<string, IHostConnection> connect)
        {
            // The folder is outside the project, so that the CLI does not find the project's own commands.
            var scratch = Path.Combine(home, "self-check", UserFolder.ProjectKey(platform, project));
            var files = new ProjectFiles(platform, home, scratch);
            Remove(files.State);
            files.CreateFolders();
            Directory.CreateDirectory(scratch);

            // The user's settings are copied, since they may name the browser and the CLI.
            var settings = Path.Combine(new ProjectFiles(platform, home, project).State, "settings.json");
            if (File.Exists(settings))
            {
                File.Copy(settings, Path.Combine(files.State, "settings.json"));
            }

            // After a failure the host's log stays, until the next self-check.
            if (new HostChecks(connect(scratch), files.State).CheckAll(report))
            {
                Remove(files.State);
                Remove(scratch);
            }
        }

        private static void Remove(string folder)
        {
            if (Directory.Exists(folder))
            {
                Directory.Delete(folder, recursive: true);
            }
        }

        private static void WaitFor(Func<bool> done, int seconds)
        {
            for (var waited = Stopwatch.StartNew(); !done(); Thread.Sleep(PollMs))
            {
                if (waited.Elapsed.TotalSeconds > seconds)
                {
                    throw new TimeoutException($"It had not happened after {seconds} s.");
                }
            }
        }

        private bool CheckAll(CheckReport report)
        {
            var passed = false;
            if (!report.Check("Unity's .NET builds and runs the host", () => ListenUntil(() => _welcomed)))
            {
                report.Skip(Browser, "that needs the host");
                report.Skip(Cli, "that needs the host");
            }
            else if (!report.Check(Browser, () => ListenUntil(() => _drawn)))
            {
                report.Skip(Cli, "that needs the browser");
            }
            else
            {
                passed = report.CheckAndTell(Cli, ReadCliVersion);
            }

            _host.Send(EditorMessages.Quit());
            _host.Dispose();
            var pid = _host.Launch.Pid;
            return _welcomed && report.Check(
                "The host exits with the editor",
                () => WaitFor(() => pid == 0 || !DetachedProcess.IsRunning(pid), ExitSeconds)) && passed;
        }

        private string ReadCliVersion()
        {
            JObject? cli = null;
            ListenUntil(() => (cli = JournalledCli.Find(_stateFolder)) != null);
            return JournalledCli.VersionOf(cli!);
        }

        private void ListenUntil(Func<bool> done) => WaitFor(
            () =>
            {
                while (!done())
                {
                    if (!_host.TryReceive(out var received))
                    {
                        return false;
                    }

                    Handle(received);
                }

                return true;
            },
            PatienceSeconds);

        private void Handle(HostEvent received)
        {
            switch (received)
            {
                case HostEvent.Status
                {
                    Phase: not (HostPhase.Connecting or HostPhase.Building or HostPhase.Starting),
                } failed:
                    throw new InvalidOperationException($"{failed.Phase}: {failed.Detail}");
                case HostEvent.Message { Body: var body } when body.Text("type") == "welcome":
                    _welcomed = true;
                    _host.Send(EditorMessages.Viewport(new Viewport(visible: true, 400, 300, scale: 1)));
                    break;
                case HostEvent.Message { Body: var body } when body["problem"] is JObject problem:
                    throw new InvalidOperationException($"{problem["code"]}: {problem["detail"]}");
                case HostEvent.Frame:
                    _drawn = true;
                    _host.Send(EditorMessages.FrameTaken());
                    break;
            }
        }
    }
}
