using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>
    /// Sends Unity's log to the host in batches, and carries what is logged around a reload across it.
    /// </summary>
    internal sealed class LogCapture : IDisposable
    {
        private const string LastIdKey = "logs.lastId";
        private const string CarriedKey = "logs.carried";
        private const string ErrorsKey = "logs.unsentErrors";
        private const int BatchMs = 100;
        private const int MaxCarriedBatches = 500;

        private readonly object _sending = new();
        private readonly Thread _mainThread = Thread.CurrentThread;
        private readonly ISessionStore _store;
        private readonly Timer _timer;
        private readonly Queue<JObject> _unsent = new();
        private Action<JObject>? _send;
        private int _carriedBatches;
        private volatile bool _unloading;

        public LogCapture(ISessionStore store, Func<long> now)
        {
            _store = store;
            Errors = new ErrorTally(JArray.Parse(store.Read(ErrorsKey) ?? "[]"));
            Queue = new LogQueue(store.ReadNumber(LastIdKey), now, Errors);
            _timer = new Timer(_ => Flush());
            for (var index = 0; store.Read(CarriedKey + index) is { } batch; index++)
            {
                _unsent.Enqueue(Json.Parse(batch));
                store.Erase(CarriedKey + index);
            }
        }

        public LogQueue Queue { get; }
        public ErrorTally Errors { get; }

        /// <summary>From any thread.</summary>
        public void Add(string type, string message, string stack) => Add(type, message, stack, count: 1);

        public void Add(string type, string message, string stack, int count)
        {
            var wasEmpty = Queue.Add(type, message, stack, count);
            if (_unloading)
            {
                if (Thread.CurrentThread == _mainThread)
                {
                    Carry(Take());
                }
            }
            else if (wasEmpty)
            {
                FlushSoon();
            }
        }

        /// <param name="send">Safe on any thread. Null while there is no link; lines then wait.</param>
        public void SendTo(Action<JObject>? send)
        {
            lock (_sending)
            {
                _send = send;
            }

            Flush();
        }

        public void Flush()
        {
            lock (_sending)
            {
                while (_send != null && (_unsent.Count > 0 ? _unsent.Dequeue() : Take()) is { } batch)
                {
                    _send(EditorMessages.Logs(batch));
                }
            }
        }

        /// <summary>
        /// For a reload. Other code goes on logging while it unloads, and the next domain sends that.
        /// </summary>
        public void Dispose()
        {
            Flush();
            SendTo(null);
            _unloading = true;
            _timer.Dispose();
            while (_unsent.Count > 0)
            {
                Carry(_unsent.Dequeue());
            }

            Carry(Take());
        }

        private void FlushSoon()
        {
            try
            {
                _timer.Change(BatchMs, Timeout.Infinite);
            }
            catch (ObjectDisposedException)
            {
                // The domain has begun to unload since the caller looked.
            }
        }

        private void Carry(JObject? batch)
        {
            if (batch != null && _carriedBatches < MaxCarriedBatches)
            {
                _store.Write(CarriedKey + _carriedBatches++, Json.Write(batch));
            }

            _store.WriteNumber(LastIdKey, Queue.LastId);
            _store.Write(ErrorsKey, Json.Write(Errors.ToCarry()));
        }

        private JObject? Take()
        {
            lock (_sending)
            {
                var rows = Queue.Take();
                return rows.Count == 0 ? null : new JObject { ["rows"] = new JArray(rows.Select(row => row.ToJson())) };
            }
        }
    }
}
