using System;
using System.Diagnostics;
using System.Linq;
using System.Threading;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>
    /// What the editor does for the Worker in one domain: reports, calls and logs. For the main thread only, but for
    /// <see cref="AnswerAtOnce"/>.
    /// </summary>
    internal sealed class EditorServices : IDisposable
    {
        private const string AskedForErrorsKey = "compile.askedForErrors";
        private const string ReplacingHostKey = "host.replacing";

        private readonly IEditor _editor;
        private readonly CallRunner _calls;
        private readonly CallGate _gate;
        private readonly LogCapture _logs;
        private readonly RefreshHold _hold;
        private readonly PlayRuns _runs;
        private Action<JObject>? _send;
        private EditorFacts _reported;
        private string _running = "";

        public EditorServices(IEditor editor, ISessionStore store)
        {
            (_editor, Store) = (editor, store);
            Compiles = new CompileWatch(store, Now);
            Compiles.Finished += result => Report(EditorReports.Compiled(result));
            _logs = new LogCapture(store, Now);
            Errors = new ErrorReports(_logs.Errors, Now);
            _runs = new PlayRuns(store);
            _hold = new RefreshHold(editor.Scripts, store);
            _calls = new CallRunner(store, Methods, Report);
            FollowPlayRun();
            _gate = new CallGate(
                store, () => Stopwatch.GetTimestamp() / (Stopwatch.Frequency / 1000), ReadFacts(), _calls.IsOpen);
            AddMethods();
        }

        /// <summary>A host is listening, and has been told the facts.</summary>
        public event Action? Connected;

        /// <summary>On each tick while a host is listening. A handler must not allocate while it is idle.</summary>
        public event Action? Ticked;

        /// <summary>The domain is about to end. What a long call puts in its progress now is still kept.</summary>
        public event Action? Unloading;

        public ISessionStore Store { get; }
        public EditorMethods Methods { get; } = new();
        public TickClock Clock { get; } = new();
        public CompileWatch Compiles { get; }
        public ErrorReports Errors { get; }
        public bool HostOutdated { get; set; }

        /// <summary>An unfocused editor hardly ticks by itself, and a long call needs its ticks.</summary>
        public bool NeedsTicks => _calls.HasOpenCalls;

        /// <summary>A new domain can be asked how it is before its first tick.</summary>
        public JObject? AnswerAtOnce(JObject call) => _gate.AnswerAtOnce(call);

        public EditorFacts ReadFacts()
        {
            var facts = _editor.ReadFacts();
            _runs.Watch(facts);
            (facts.PlayRun, facts.PlayedRun, facts.HostOutdated) = (_runs.Latest, _runs.Played, HostOutdated);
            facts.HasTests = Methods.LongCalls.ContainsKey("runTests");
            return facts;
        }

        /// <param name="send">Safe on any thread.</param>
        public void Connect(Action<JObject> send)
        {
            _send = send;
            Store.Erase(ReplacingHostKey);
            ReportFacts();
            _logs.SendTo(send);
            Connected?.Invoke();
            if (Compiles.Last is { } last)
            {
                Report(EditorReports.Compiled(last));
            }
            else if (_reported is { CompileFailed: true, Compiling: false } && Store.ReadNumber(AskedForErrorsKey) == 0)
            {
                // Errors from before this code was loaded have no public record. Compiling again repeats them.
                Store.WriteNumber(AskedForErrorsKey, 1);
                _editor.Scripts.RequestCompile();
            }
        }

        public void Disconnect()
        {
            if (_send != null)
            {
                _logs.Errors.SendAllAgain();
            }

            _send = null;
            _logs.SendTo(null);
        }

        /// <summary>A new host knows nothing of what the last one asked for.</summary>
        /// <param name="nextIsComing">Another is being built or started.</param>
        public void ForgetHost(bool nextIsComing)
        {
            _hold.Want(false);
            HostOutdated = false;

            // A host that makes way for an update is not lost, and the next one asks for the outcomes.
            if (!nextIsComing || Store.ReadNumber(ReplacingHostKey) == 0)
            {
                _calls.Cancel(_ => true);
            }
        }

        public void SetPageActive(bool active) => _hold.SetPageActive(active);

        /// <summary>
        /// Picks up what was logged before anything listened, except compile errors, which the compiler reports.
        /// </summary>
        public void CaptureConsoleWindow()
        {
            try
            {
                foreach (var entry in _editor.ReadConsoleWindow().Where(entry => !entry.IsCompileError))
                {
                    _logs.Add(entry.Type, entry.Message, entry.Stack, entry.Count);
                }
            }
            catch (Exception error) when (error is not ThreadAbortException)
            {
                // The panel must open all the same, and the model should know what it is missing.
                _logs.Add("warning", $"Agent Panel could not read the Console's earlier lines: {error.Message}", "");
            }
        }

        /// <summary>Logs are captured even with no host, or a run that had errors would later pass for clean.</summary>
        public void CaptureLogs() => _editor.ListenToLogs(_logs.Add);

        /// <summary>A run lasts from the first step into Play mode to the last step out of it.</summary>
        public void SetInPlayRun(bool inRun)
        {
            _runs.SetInRun(inRun);
            FollowPlayRun();
        }

        public void Run(JObject call)
        {
            var id = call.Text("id");
            if (_gate.TryStart(id))
            {
                _running = id;
                _calls.Run(call);
            }
            else if (_gate.IsCancelled(id))
            {
                _calls.Decline(id);
            }
        }

        /// <summary>A long command can ask this, since the link's thread hears a cancel while it runs.</summary>
        public bool IsRunningCallCancelled() => _gate.IsCancelled(_running);

        public JObject Answer(JObject query) => _calls.Answer(query);

        public void Tick()
        {
            var facts = ReadFacts();
            if ((_gate.Tick(facts) || !facts.SameAs(_reported)) && _send != null)
            {
                ReportFacts();
            }

            if (Errors.IsDue)
            {
                ReportErrors();
            }

            if (_send != null)
            {
                Ticked?.Invoke();
            }

            PollCalls();
        }

        /// <summary>This also runs between ticks, for a call that must not miss a frame.</summary>
        public void PollCalls()
        {
            if (_calls.HasOpenCalls)
            {
                _calls.Cancel(_gate.IsCancelled);
                _calls.Poll();
            }
        }

        /// <summary>The logs and the facts are sent first, since the report's reader may look at them next.</summary>
        public void Report(JObject report)
        {
            _logs.Flush();
            ReportErrors();
            if (!ReadFacts().SameAs(_reported))
            {
                ReportFacts();
            }

            _send?.Invoke(EditorMessages.Report(report));
        }

        /// <summary>For the end of the domain.</summary>
        public void Dispose()
        {
            Unloading?.Invoke();
            ReportErrors();
            _hold.ReleaseForReload();
            _calls.SaveForReload();
            _gate.SaveForReload(Store);
            _logs.Dispose();
            _send = null;
        }

        private static long Now() => DateTimeOffset.UtcNow.ToUnixTimeMilliseconds();

        private void AddMethods()
        {
            var scripts = _editor.Scripts;
            Methods.Queries["assemblies"] = args =>
                AssemblyPlan.For(args["paths"]!.Select(path => (string)path!), scripts);
            Methods.Queries["diagnostics"] = _ => new JObject { ["compile"] = Compiles.Last };
            Methods.AddCommand("holdRefresh", args => _hold.Want((bool)args.Required("held")));
            Methods.AddCommand("refresh", _ => scripts.Refresh());
            Methods.AddCommand("replaceHost", _ =>
            {
                Store.WriteNumber(ReplacingHostKey, 1);
                _send?.Invoke(EditorMessages.Quit());
            });
            Methods.AddCommand("clearConsole", _ =>
            {
                Report(EditorReports.LogCleared(_logs.Queue.LastId));
                FollowPlayRun();
                _editor.ClearConsoleWindow();
            });
            Methods.LongCalls["compile"] = new CompileCall(scripts, Compiles, ReadFacts, Clock);
            Methods.LongCalls["play"] = new PlayCall(_editor.Play, _logs.Queue, ReadFacts, Clock);
        }

        private void FollowPlayRun() => _logs.Queue.SetRun(_runs.InRun ? _runs.Latest : 0, _runs.Latest);

        private void ReportErrors()
        {
            if (_send != null && Errors.Take() is { } report)
            {
                _send(EditorMessages.Report(report));
            }
        }

        /// <summary>The errors go first, so that no run is seen to end without one that it had.</summary>
        private void ReportFacts()
        {
            ReportErrors();
            _reported = ReadFacts();
            _send?.Invoke(EditorMessages.Report(EditorReports.Facts(_reported)));
        }
    }
}
