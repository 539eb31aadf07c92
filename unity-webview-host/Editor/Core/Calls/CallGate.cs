using System;
using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>
    /// Stands between the link's thread and the main thread. It answers the calls that must work while the main
    /// thread is blocked, and settles for each other call whether it starts or is stopped first: never both.
    /// </summary>
    internal sealed class CallGate
    {
        public const int Remembered = 256;
        public static readonly IReadOnlyList<string> MethodNames = new[] { "ping", "withdraw", "cancel" };

        private const string StartedKey = "calls.started";
        private const string CancelledKey = "calls.cancelled";
        private const long StallMs = 1000;

        private readonly object _lock = new();
        private readonly Func<long> _milliseconds;
        private readonly Predicate<string> _isOpen;
        private readonly List<string> _started;
        private readonly List<string> _cancelled;
        private readonly HashSet<string> _withdrawn = new();
        private EditorFacts _facts;
        private long _lastTick;
        private bool _toldOfStall;
        private bool _saved;

        /// <param name="milliseconds">A steady clock that any thread may read.</param>
        /// <param name="isOpen">Whether a call is still under way. It is asked on the main thread.</param>
        public CallGate(ISessionStore store, Func<long> milliseconds, EditorFacts facts, Predicate<string> isOpen)
        {
            (_milliseconds, _facts, _lastTick, _isOpen) = (milliseconds, facts, milliseconds(), isOpen);
            (_started, _cancelled) = (ReadIds(store, StartedKey), ReadIds(store, CancelledKey));
        }

        /// <returns>Whether the Worker has been told of a stall, which is now over.</returns>
        public bool Tick(in EditorFacts facts)
        {
            lock (_lock)
            {
                var ended = _toldOfStall;
                (_facts, _lastTick, _toldOfStall) = (facts, _milliseconds(), false);
                return ended;
            }
        }

        public bool TryStart(string id)
        {
            lock (_lock)
            {
                var isRepeat = _started.Remove(id);
                if (!isRepeat && (_withdrawn.Contains(id) || _cancelled.Contains(id)))
                {
                    return false;
                }

                _started.Add(id);
                if (_started.Count > Remembered && _started.Find(old => !_isOpen(old)) is { } oldestEnded)
                {
                    _started.Remove(oldestEnded);
                }

                return true;
            }
        }

        public bool IsCancelled(string id)
        {
            lock (_lock)
            {
                return _cancelled.Contains(id);
            }
        }

        /// <summary>For the link's thread. Null for a call that it cannot answer.</summary>
        public JObject? AnswerAtOnce(JObject call)
        {
            var method = call.Text("method");
            if (!MethodNames.Contains(method))
            {
                return null;
            }

            lock (_lock)
            {
                // The next domain would not know of it. With no answer, the Worker sends it there.
                if (method == "cancel" && _saved)
                {
                    return null;
                }

                var sinceTick = _milliseconds() - _lastTick;
                _toldOfStall |= sinceTick >= StallMs;
                var value = new JObject { ["facts"] = _facts.ToJson(), ["sinceTickMs"] = sinceTick };
                if ((call["args"] as JObject)?["call"] is JValue { Value: string id })
                {
                    value["started"] = _started.Contains(id);
                    if (method == "cancel")
                    {
                        Cancel(id);
                    }
                    else if (!_started.Contains(id))
                    {
                        _withdrawn.Add(id);
                    }
                }

                return EditorReports.Succeeded(call.Text("id"), value);
            }
        }

        public void SaveForReload(ISessionStore store)
        {
            lock (_lock)
            {
                _saved = true;
                store.Write(StartedKey, Json.Write(new JArray(_started)));
                store.Write(CancelledKey, Json.Write(new JArray(_cancelled)));
            }
        }

        private static List<string> ReadIds(ISessionStore store, string key) =>
            JArray.Parse(store.Read(key) ?? "[]").Select(id => (string)id!).ToList();

        private void Cancel(string id)
        {
            _cancelled.Remove(id);
            _cancelled.Add(id);
            if (_cancelled.Count > Remembered)
            {
                _cancelled.RemoveAt(0);
            }
        }
    }
}
