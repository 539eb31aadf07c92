using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>Runs each <c>EditorCall</c> at most once, and reports its outcome.</summary>
    internal sealed class CallRunner
    {
        /// <summary>What a long call puts here in its progress is reported, once.</summary>
        public const string News = "news";
        private const string OpenKey = "calls.open";
        private const string CancelledMark = "cancelled";

        private readonly ISessionStore _store;
        private readonly CallLedger _ledger;
        private readonly EditorMethods _methods;
        private readonly Action<JObject> _report;

        // By id: the method and the progress of each long call under way. A cancelled one stays while it cleans up.
        private readonly JObject _open;

        public CallRunner(ISessionStore store, EditorMethods methods, Action<JObject> report)
        {
            (_store, _ledger, _methods, _report) = (store, new CallLedger(store), methods, report);
            _open = Json.Parse(store.Read(OpenKey) ?? "{}");
            // Should this domain end without saving them, the ledger says that they were cut off.
            store.Erase(OpenKey);
        }

        public bool HasOpenCalls => _open.Count > 0;

        public bool IsOpen(string id) => _open.ContainsKey(id);

        public void Run(JObject call)
        {
            var id = call.Text("id");
            var isAwaited = _open[id] is JObject open && !open.ContainsKey(CancelledMark);
            if (!isAwaited && (_ledger.Find(id) ?? Record(id, () => Succeeded(id, Begin(id, call)))) is { } outcome)
            {
                _report(outcome);
            }
        }

        /// <summary>
        /// Answers a call that was cancelled before it came. If the ledger has an outcome for it, that is the answer.
        /// </summary>
        public void Decline(string id) =>
            _report(_ledger.Find(id) ?? EditorReports.Cancelled(id, "The call did not start, and will not run later."));

        /// <returns>The outcome of a <c>query</c>.</returns>
        public JObject Answer(JObject call)
        {
            var (id, method) = (call.Text("id"), call.Text("method"));
            try
            {
                var query = _methods.UserQueries.GetValueOrDefault(method) ?? _methods.Queries.GetValueOrDefault(method)
                    ?? throw new MissingMethodException($"The editor has no query \"{method}\".");
                return EditorReports.Succeeded(id, query(call["args"] as JObject ?? new JObject()));
            }
            catch (Exception error) when (error is not ThreadAbortException)
            {
                return EditorReports.Failed(id, error.GetBaseException().Message);
            }
        }

        /// <summary>Cancels those of the long calls under way whose id matches.</summary>
        public void Cancel(Predicate<string> matches)
        {
            foreach (var (id, open) in OpenCalls())
            {
                if (!open.ContainsKey(CancelledMark) && matches(id))
                {
                    open[CancelledMark] = true;
                    var (method, progress) = (open.Text("method"), (JObject)open["progress"]!);
                    _report(Record(id, () => EditorReports.Cancelled(id, LongCall(method).Cancel(progress)))!);
                }
            }
        }

        public void Poll()
        {
            foreach (var (id, open) in OpenCalls())
            {
                var (method, progress) = (open.Text("method"), (JObject)open["progress"]!);
                JObject? Step() => Succeeded(id, LongCall(method).Poll(progress));
                if (open.ContainsKey(CancelledMark))
                {
                    if (Try(id, Step) != null)
                    {
                        _open.Remove(id);
                    }
                }
                else if (Record(id, Step) is { } outcome)
                {
                    _open.Remove(id);
                    _report(outcome);
                }
                else if (progress[News] is JObject news && progress.Remove(News))
                {
                    _report(EditorReports.Progress(id, news));
                }
            }
        }

        public void SaveForReload() => _store.Write(OpenKey, Json.Write(_open));

        private static JObject? Succeeded(string id, JToken? value) =>
            value == null ? null : EditorReports.Succeeded(id, value);

        private static JObject? Try(string id, Func<JObject?> step)
        {
            try
            {
                return step();
            }
            catch (Exception error) when (error is not ThreadAbortException)
            {
                return EditorReports.Failed(id, error.GetBaseException().Message);
            }
        }

        private List<(string Id, JObject Call)> OpenCalls() =>
            _open.Properties().Select(open => (open.Name, (JObject)open.Value)).ToList();

        private ILongCall LongCall(string name) =>
            _methods.LongCalls.TryGetValue(name, out var call) ? call : throw _methods.Missing(name);

        private JToken? Begin(string id, JObject call)
        {
            var method = call.Text("method");
            var args = call["args"] as JObject ?? throw new ArgumentException("\"args\" must be an object.");
            if (_methods.Queries.TryGetValue(method, out var query))
            {
                return query(args);
            }

            _ledger.Start(id);
            if (_methods.Commands.TryGetValue(method, out var command))
            {
                return command(args);
            }

            _open[id] = new JObject { ["method"] = method, ["progress"] = LongCall(method).Begin(args) };
            return null;
        }

        /// <summary>Null while the call goes on.</summary>
        private JObject? Record(string id, Func<JObject?> step)
        {
            var outcome = Try(id, step);
            if (outcome != null && _ledger.Find(id) != null)
            {
                _ledger.Finish(id, outcome);
            }

            return outcome;
        }
    }
}
