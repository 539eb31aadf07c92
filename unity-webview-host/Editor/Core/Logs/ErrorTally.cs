using System;
using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>
    /// Counts each different error, whatever a flood pushes out of the log. Its reports go into the journal, so their
    /// number and size are bounded. Any thread may add.
    /// </summary>
    internal sealed class ErrorTally
    {
        public const int MaxNewPerMinute = 50;
        public const int MaxVariants = 20;
        private const int MaxHeld = 150;
        private const long MinuteMs = 60_000;

        private readonly object _lock = new();
        private readonly List<TalliedError> _held = new();

        // Those of the present stretch, which ends when a run begins or ends, the domain reloads or the log is cleared.
        private readonly Dictionary<(string Type, string Message, string Stack), TalliedError> _open = new();
        private readonly Dictionary<(string Message, string Stack), int> _variants = new();
        private TalliedError? _rest;
        private (int Run, int AfterRun) _runs;
        private (long Start, int Added) _minute;
        private volatile Unsent _unsent;

        public ErrorTally(JArray carried)
        {
            _held.AddRange(carried.Cast<JObject>().Select(TalliedError.From));
            _unsent = _held.Count > 0 ? Unsent.Errors : Unsent.Nothing;
        }

        public enum Unsent
        {
            Nothing,
            Counts,
            Errors,
        }

        public Unsent Waiting => _unsent;

        /// <param name="run">The Play run that later errors belong to, or 0 for Edit mode.</param>
        /// <param name="afterRun">The last run that has begun.</param>
        public void BeginStretch(int run, int afterRun)
        {
            lock (_lock)
            {
                (_runs, _rest, _minute) = ((run, afterRun), null, default);
                _open.Clear();
                _variants.Clear();
            }
        }

        public void Add(long id, string type, string message, string stack, long now, int count)
        {
            lock (_lock)
            {
                var error = _open.GetValueOrDefault((type, message, stack))
                    ?? Admit(id, type, message, stack, now)
                    ?? (_rest ??= Hold(new TalliedError(id, "error", "", "", _runs, now) { IsRest = true }));
                (error.Count, error.LastAt) = (error.Count + count, now);
                _unsent = error.SentCount == 0 || _unsent == Unsent.Errors ? Unsent.Errors : Unsent.Counts;
            }
        }

        /// <summary>Those that have not been reported yet, to look up their objects.</summary>
        public List<TalliedError> New()
        {
            lock (_lock)
            {
                return _held.FindAll(error => error is { SentCount: 0, IsRest: false, Object: null });
            }
        }

        /// <summary>What has changed since the last time.</summary>
        public (JArray Errors, JArray Counts) Take()
        {
            lock (_lock)
            {
                var (errors, counts) = (new JArray(), new JArray());
                foreach (var error in _held.Where(error => error.SentCount != error.Count))
                {
                    (error.SentCount == 0 ? errors : counts).Add(
                        error.SentCount == 0 ? error.ToJson() : error.CountToJson());
                    error.SentCount = error.Count;
                }

                _unsent = Unsent.Nothing;
                return (errors, counts);
            }
        }

        /// <summary>For a link that broke: the last reports may not have arrived.</summary>
        public void SendAllAgain()
        {
            lock (_lock)
            {
                _held.ForEach(error => error.SentCount = 0);
                _unsent = _held.Count > 0 ? Unsent.Errors : _unsent;
            }
        }

        /// <summary>What the next domain has to report.</summary>
        public JArray ToCarry()
        {
            lock (_lock)
            {
                // This avoids LINQ, whose first use here would delay every reload.
                var unsent = new JArray();
                foreach (var error in _held)
                {
                    if (error.SentCount != error.Count)
                    {
                        unsent.Add(error.ToJson());
                    }
                }

                return unsent;
            }
        }

        /// <summary>
        /// Returns null past the limits. A message whose numbers change in each frame must not crowd out the others.
        /// </summary>
        private TalliedError? Admit(long id, string type, string message, string stack, long now)
        {
            _minute = now - _minute.Start >= MinuteMs ? (now, 0) : _minute;
            if (_minute.Added >= MaxNewPerMinute)
            {
                return null;
            }

            var shape = (WithoutDigits(message), stack);
            var variants = _variants.GetValueOrDefault(shape);
            if (variants >= MaxVariants)
            {
                return null;
            }

            (_variants[shape], _minute.Added) = (variants + 1, _minute.Added + 1);
            return _open[(type, message, stack)] = Hold(new TalliedError(id, type, message, stack, _runs, now));
        }

        private TalliedError Hold(TalliedError error)
        {
            if (_held.Count >= MaxHeld)
            {
                // One that has been reported is safe in the journal. If it comes again, it is counted anew.
                var old = _held.Find(held => held.SentCount == held.Count) ?? _held[0];
                _held.Remove(old);
                _rest = _rest == old ? null : _rest;
                if (_open.GetValueOrDefault((old.Type, old.Message, old.Stack)) == old)
                {
                    _open.Remove((old.Type, old.Message, old.Stack));
                    _variants.Remove((WithoutDigits(old.Message), old.Stack));
                }
            }

            _held.Add(error);
            return error;
        }

        private static string WithoutDigits(string text)
        {
            Span<char> kept = stackalloc char[text.Length];
            var length = 0;
            foreach (var letter in text)
            {
                if (letter is not ((>= '0' and <= '9') or '-'))
                {
                    kept[length++] = letter;
                }
            }

            return new string(kept[..length]);
        }
    }
}
