using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>Decides when the tally is reported: a new error soon, and a growing count ever more rarely.</summary>
    internal sealed class ErrorReports
    {
        private const long ShortestWaitMs = 250;
        private const long LongestWaitMs = 30_000;

        private readonly ErrorTally _tally;
        private readonly Func<long> _now;
        private long _sentAt;
        private long _countsWaitMs = ShortestWaitMs;

        public ErrorReports(ErrorTally tally, Func<long> now) => (_tally, _now) = (tally, now);

        /// <summary>The Console window's errors, oldest first. Only they say which object an error is about.</summary>
        public Func<IEnumerable<ConsoleEntry>> ReadConsole { get; set; } = Enumerable.Empty<ConsoleEntry>;

        /// <summary>Asked on every tick, so it does not allocate.</summary>
        public bool IsDue => _tally.Waiting != ErrorTally.Unsent.Nothing
            && Math.Abs(_now() - _sentAt)
                >= (_tally.Waiting == ErrorTally.Unsent.Errors ? ShortestWaitMs : _countsWaitMs);

        /// <summary>Null if nothing has changed. For the main thread.</summary>
        public JObject? Take()
        {
            if (_tally.Waiting == ErrorTally.Unsent.Nothing)
            {
                return null;
            }

            var goesOn = _tally.Waiting == ErrorTally.Unsent.Counts && _now() - _sentAt < 2 * _countsWaitMs;
            (_countsWaitMs, _sentAt) = (goesOn ? Math.Min(2 * _countsWaitMs, LongestWaitMs) : ShortestWaitMs, _now());
            NameObjects(_tally.New());
            var (errors, counts) = _tally.Take();
            return EditorReports.Errors(errors, counts);
        }

        private void NameObjects(List<TalliedError> errors)
        {
            try
            {
                var rows = errors.Count == 0 ? new List<ConsoleEntry>() : ReadConsole().ToList();
                foreach (var error in errors)
                {
                    error.Object = rows.FindLast(row => row.Is(error.Message, error.Stack))?.NameObject();
                }
            }
            catch (Exception error) when (error is not ThreadAbortException)
            {
                // Unity has changed its Console. The errors are sent without their objects, and the self-check shows
                // the fault.
            }
        }
    }
}
