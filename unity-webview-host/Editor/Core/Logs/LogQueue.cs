using System;
using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>
    /// The lines that wait to be sent. Any thread may add, and waits for no I/O and no reader. Each line gets an id,
    /// kept or not, so the gaps count what was dropped.
    /// </summary>
    internal sealed class LogQueue
    {
        public const int MaxFirstErrors = 50;
        public const int MaxLatest = 1000;
        public const int MaxMessage = 500;
        public const int MaxStack = 1000;

        private readonly object _lock = new();
        private readonly Func<long> _now;
        private readonly ErrorTally? _tally;

        // A flood pushes the oldest lines out, but not the first errors.
        private List<Row> _firstErrors = new();
        private Queue<Row> _latest = new();
        private Row? _last;
        private long _lastId;
        private int _run;

        /// <param name="now">Milliseconds since 1970.</param>
        public LogQueue(long lastId, Func<long> now, ErrorTally? tally = null) =>
            (_lastId, _now, _tally) = (lastId, now, tally);

        public long LastId
        {
            get
            {
                lock (_lock)
                {
                    return _lastId;
                }
            }
        }

        /// <param name="run">The Play run that later lines belong to, or 0 for Edit mode.</param>
        /// <param name="afterRun">The last run that has begun.</param>
        public void SetRun(int run, int afterRun)
        {
            lock (_lock)
            {
                _run = run;
                _tally?.BeginStretch(run, afterRun);
            }
        }

        /// <returns>Whether the queue was empty.</returns>
        public bool Add(string type, string message, string stack, int count = 1)
        {
            (message, stack) = (Texts.Cut(message, MaxMessage), Texts.Cut(stack, MaxStack));
            lock (_lock)
            {
                var wasEmpty = _last == null;
                var id = _lastId + 1;
                _lastId += count;
                var isError = type is not ("log" or "warning");
                if (isError)
                {
                    _tally?.Add(id, type, message, stack, _now(), count);
                }

                if (_last != null
                    && (_last.Type, _last.Message, _last.Stack, _last.Run) == (type, message, stack, _run))
                {
                    _last.Count += count;
                    return false;
                }

                _last = new Row(id, type, message, stack, _run, _now()) { Count = count };
                if (isError && _firstErrors.Count < MaxFirstErrors && !_firstErrors.Exists(_last.Repeats))
                {
                    _firstErrors.Add(_last);
                }
                else
                {
                    _latest.Enqueue(_last);
                    if (_latest.Count > MaxLatest)
                    {
                        _latest.Dequeue();
                    }
                }

                return wasEmpty;
            }
        }

        /// <summary>Oldest first.</summary>
        public List<Row> Take()
        {
            IEnumerable<Row> taken;
            lock (_lock)
            {
                if (_last == null)
                {
                    return new List<Row>();
                }

                taken = _firstErrors.Concat(_latest);
                (_firstErrors, _latest, _last) = (new List<Row>(), new Queue<Row>(), null);
            }

            return taken.OrderBy(row => row.Id).ToList();
        }

        /// <summary><c>LogRow</c> of src/bridge/logs.ts: equal lines that came one after the other.</summary>
        internal sealed class Row
        {
            private readonly long _at;

            public Row(long id, string type, string message, string stack, int run, long at) =>
                (Id, Type, Message, Stack, Run, _at) = (id, type, message, stack, run, at);

            public long Id { get; }
            public string Type { get; }
            public string Message { get; }
            public string Stack { get; }
            public int Run { get; }
            public int Count { get; set; }

            public bool Repeats(Row other) => (Type, Message, Stack) == (other.Type, other.Message, other.Stack);

            public JObject ToJson() => new()
            {
                ["id"] = Id,
                ["count"] = Count,
                ["type"] = Type,
                ["message"] = Message,
                ["stack"] = Stack,
                ["run"] = Run,
                ["at"] = _at,
            };
        }
    }
}
