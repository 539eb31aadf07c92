using System;
using System.Collections.Concurrent;
using System.Diagnostics;
using System.Globalization;
using System.IO;
using System.Net.Sockets;
using System.Threading;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>The thread that finds, builds, starts and listens to the host, for the life of one domain.</summary>
    internal sealed class HostSupervisor : IHostConnection
    {
        private const int PollMs = 25;
        private const int StopMs = 150;
        private const int NudgeMs = 20;
        private const int UpdateDelayMs = 500;
        private static readonly TimeSpan OwnHostPatience = TimeSpan.FromSeconds(60);
        private static readonly TimeSpan EarlierHostPatience = TimeSpan.FromSeconds(10);

        private readonly EditorSetup _setup;
        private readonly Func<string, string?> _variable;
        private readonly string _sessionId;
        private readonly Action _wake;
        private readonly Func<JObject, JObject?> _answerAtOnce;
        private readonly Timer _nudge;
        private readonly ConcurrentQueue<HostEvent> _events = new();
        private readonly CancellationTokenSource _stop = new();
        private readonly SemaphoreSlim _retry = new(0);
        private readonly Thread _thread;
        private volatile LaunchRecord _launch;
        private volatile HostLink? _link;
        private volatile Thread? _update;
        private bool _awake;

        /// <param name="wake">Called from a background thread whenever there is something to receive.</param>
        /// <param name="answerAtOnce">Gives the report for a call that needs no main thread, or else null.</param>
        public HostSupervisor(
            EditorSetup setup, Func<string, string?> variable, string sessionId, LaunchRecord launch, Action wake,
            Func<JObject, JObject?> answerAtOnce)
        {
            (_setup, _variable, _sessionId, _launch) = (setup, variable, sessionId, launch);
            (_wake, _answerAtOnce, _nudge) = (wake, answerAtOnce, new Timer(_ => wake()));
            _thread = new Thread(Run) { IsBackground = true, Name = "Agent Panel link" };
            _thread.Start();
        }

        public LaunchRecord Launch => _launch;

        public bool TryReceive(out HostEvent received) => _events.TryDequeue(out received!);

        public void Send(JObject message) => _link?.Send(message);

        public void Retry() => _retry.Release();

        public void KeepAwake(bool awake)
        {
            if (_awake != awake)
            {
                _awake = awake;
                _nudge.Change(awake ? 0 : Timeout.Infinite, NudgeMs);
            }
        }

        public void StopForReload()
        {
            if (BeginToStop() is { } link)
            {
                // Unity saves its windows before the unload, and the link can close meanwhile.
                AppDomain.CurrentDomain.DomainUnload += (_, _) => FinishStopping(link);
            }
            else
            {
                // The thread may be starting a host, whose id the next domain needs.
                FinishStopping(null);
            }
        }

        public void Dispose() => FinishStopping(BeginToStop());

        private HostLink? BeginToStop()
        {
            _nudge.Dispose();
            _stop.Cancel();

            // Closing at once could reset the connection, and the host would lose the last messages.
            var link = _link;
            link?.FinishSending();
            return link;
        }

        private void FinishStopping(HostLink? link)
        {
            if (_thread.Join(StopMs) && _update?.Join(StopMs) != false)
            {
                _stop.Dispose();
                _retry.Dispose();
            }
            else
            {
                link?.Dispose();
            }
        }

        private void Run()
        {
            try
            {
                for (var retrying = false; ; retrying = true)
                {
                    var failure = SuperviseUntilFailure(retrying);
                    Post(new HostEvent.Status(failure.Phase, failure.Message));
                    _retry.Wait(_stop.Token);
                    _launch = LaunchRecord.None;
                }
            }
            catch (OperationCanceledException)
            {
                // The domain is going away.
            }
        }

        private HostFailure SuperviseUntilFailure(bool retrying)
        {
            ProjectFiles? files = null;
            try
            {
                files = new ProjectFiles(
                    _setup.Platform, UserFolder.Locate(_setup.Platform, _variable), _setup.ProjectPath);
                for (; ; retrying = false)
                {
                    Post(new HostEvent.LanguageSetting(files.ReadLanguage()));
                    ServeWhileHostRuns(files, retrying);
                    StartHost(files);
                }
            }
            catch (Exception error) when (error is not ThreadAbortException)
            {
                _stop.Token.ThrowIfCancellationRequested();
                var failure = error as HostFailure ?? new HostFailure(HostPhase.SetupFailed, error.Message);
                return files == null ? failure : DiskTrouble.Behind(failure, files);
            }
        }

        private void ServeWhileHostRuns(ProjectFiles files, bool retrying)
        {
            var silence = Stopwatch.StartNew();
            while (true)
            {
                _stop.Token.ThrowIfCancellationRequested();
                var listed = files.ReadHostAddress() is { } address && DetachedProcess.IsRunning(address.Pid)
                    ? address
                    : null;
                var isOurs = listed?.EditorPid == _setup.Pid;
                if (isOurs && Serve(listed!, files))
                {
                    silence.Restart();
                    retrying = false;
                }
                else if (retrying)
                {
                    // The listed id may have passed to another program. If it is a host, host.lock keeps it
                    // the only one.
                    return;
                }
                else if (isOurs || (_launch.Pid != 0 && DetachedProcess.IsRunning(_launch.Pid)))
                {
                    if (silence.Elapsed > OwnHostPatience)
                    {
                        throw new HostFailure(HostPhase.HostSilent, files.HostLog);
                    }
                }
                else if (listed == null || silence.Elapsed > EarlierHostPatience)
                {
                    // Until then, the listed host may be an earlier editor's that is still exiting.
                    return;
                }

                _stop.Token.WaitHandle.WaitOne(PollMs);
            }
        }

        /// <summary>Returns once the link has closed, with true if the host had welcomed it.</summary>
        private bool Serve(HostAddress address, ProjectFiles files)
        {
            var welcomed = false;
            try
            {
                using var link = new HostLink();
                _link = link;
                link.Connect(address.Port, EditorMessages.Hello(address.Token, _sessionId));
                _stop.Token.ThrowIfCancellationRequested();
                while (link.Receive() is { } received)
                {
                    var message = (received as HostEvent.Message)?.Body;
                    var type = message?.Text("type");
                    if (type == "call" && _answerAtOnce(Json.Parse(message!.Text("body"))) is { } report)
                    {
                        link.Send(EditorMessages.Report(report));
                        _wake();
                        continue;
                    }

                    if (type == "browser")
                    {
                        // A notice may follow, and the user may have changed the language since it was read.
                        Post(new HostEvent.LanguageSetting(files.ReadLanguage()));
                    }

                    Post(received);
                    if (type == "welcome")
                    {
                        welcomed = true;
                        LookForUpdate(files, address.Build);
                    }
                }
            }
            catch (Exception error) when (
                error is IOException or SocketException or ObjectDisposedException or InvalidDataException
                    or JsonException)
            {
                // However the link ended, the caller looks at whether the host still runs.
            }

            _link = null;
            if (welcomed)
            {
                Post(new HostEvent.Status(HostPhase.Connecting));
            }

            return welcomed;
        }

        /// <summary>The package changes only with a reload, so once in a domain is enough.</summary>
        private void LookForUpdate(ProjectFiles files, string runningBuild)
        {
            if (_update == null)
            {
                var cancel = _stop.Token;
                var thread = new Thread(() =>
                {
                    // A call may be waiting for this domain, and comes first.
                    if (!cancel.WaitHandle.WaitOne(UpdateDelayMs)
                        && HostUpdate.Prepare(_setup, files, runningBuild, cancel) is { } update)
                    {
                        Post(update);
                    }
                })
                { IsBackground = true, Name = "Agent Panel update" };
                thread.Start();
                _update = thread;
            }
        }

        private void StartHost(ProjectFiles files)
        {
            if (_launch.Pid != 0 && files.ReadNewerFiles() is { } newerFiles)
            {
                // This does not count as a death, so that the next domain, which may have the update, tries again.
                _launch = LaunchRecord.None;
                throw new HostFailure(HostPhase.NewerData, newerFiles);
            }

            _launch = _launch.Died(DateTime.UtcNow);
            if (_launch.GaveUp)
            {
                throw new HostFailure(HostPhase.HostDied, files.ReadHostError() ?? files.HostLog);
            }

            files.CreateFolders();
            var build = HostUpdate.BuildFor(_setup, files, out var toolchain);
            if (!build.Exists)
            {
                Post(new HostEvent.Status(HostPhase.Building));
                build.Run(_stop.Token);
            }

            Post(new HostEvent.Status(HostPhase.Starting));
            files.ClearHostError();
            var command = new[]
            {
                toolchain.Dotnet, build.Assembly, "--home", files.Home, "--state", files.State,
                "--project", _setup.ProjectPath, "--web", build.Web,
                "--editor-pid", _setup.Pid.ToString(CultureInfo.InvariantCulture),
            };
            _stop.Token.ThrowIfCancellationRequested();
            var pid = DetachedProcess.Start(_setup.Platform, command, build.Folder, toolchain.Root);
            _launch = _launch.Started(pid, DateTime.UtcNow);
        }

        private void Post(HostEvent posted)
        {
            _events.Enqueue(posted);
            if (!_stop.IsCancellationRequested)
            {
                _wake();
            }
        }
    }
}
