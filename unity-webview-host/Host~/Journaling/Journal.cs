using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading.Tasks;

namespace AgentPanel.Host
{
    /// <summary>
    /// Puts all events in one order, and lets nothing happen before it is written. While the file cannot be written,
    /// events and effects wait in that order.
    /// </summary>
    internal sealed class Journal : IDisposable
    {
        private static readonly TimeSpan RetryInterval = TimeSpan.FromMilliseconds(500);

        private readonly Queue<Step> waiting = new();
        private readonly JournalStore store;
        private readonly Health health;
        private readonly Func<long> clock;
        private HashSet<string> takenIds;
        private bool advancing;
        private bool disposed;

        /// <param name="build">This host's, by which the Worker tells an older build's events from its own.</param>
        /// <param name="clock">Milliseconds since 1970.</param>
        public Journal(JournalStore store, string build, Health health, Func<long> clock)
        {
            this.store = store;
            this.health = health;
            this.clock = clock;
            takenIds = store.EffectIds.ToHashSet();
            Append(JournalEntry.HostStarted(build, store.DamagedFile));
        }

        public event Action<JournalEvent>? Written;

        public Snapshot? Snapshot => store.Snapshot;

        /// <summary>The events after the snapshot.</summary>
        public IReadOnlyList<JournalEvent> Events => store.Events;

        public void Append(JournalEntry entry) => Enqueue(new Step(null, () => Task.FromResult(entry), null));

        /// <summary>
        /// Writes the event that settles an effect and then carries it out, unless its id was taken before.
        /// </summary>
        public void Settle(JournalEntry entry, Action? carryOut = null) =>
            Enqueue(new Step(entry.EffectId, () => Task.FromResult(entry), carryOut));

        /// <summary>For an effect whose event tells how it went. Later events wait for it.</summary>
        public void Attempt(string id, Func<Task<JournalEntry>> attempt) => Enqueue(new Step(id, attempt, null));

        public void Cut(long seq, string state)
        {
            store.Cut(seq, state);
            takenIds = store.EffectIds.Concat(waiting.Select(step => step.EffectId).OfType<string>()).ToHashSet();
        }

        public void Dispose()
        {
            disposed = true;
            store.Dispose();
        }

        private void Enqueue(Step step)
        {
            if (step.EffectId == null || takenIds.Add(step.EffectId))
            {
                waiting.Enqueue(step);
                if (!advancing)
                {
                    Advance().InBackground();
                }
            }
        }

        private async Task Advance()
        {
            advancing = true;
            while (!disposed && waiting.TryPeek(out var step))
            {
                // A step that throws is reported, and does not hold up those behind it.
                var taken = Take(step);
                taken.InBackground();
                await Task.WhenAny(taken);
                waiting.Dequeue();
            }

            advancing = false;
        }

        private async Task Take(Step step)
        {
            var entry = await step.Prepare();
            var stamped = entry.Stamp(store.LastSeq + 1, clock());
            while (!disposed && !TryStore(stamped, entry.MustReachDisk))
            {
                await Task.Delay(RetryInterval);
            }

            if (!disposed)
            {
                health.SetJournalError(null);
                Written?.Invoke(stamped);
                step.CarryOut?.Invoke();
            }
        }

        private bool TryStore(JournalEvent stamped, bool flushToDisk)
        {
            try
            {
                store.Append(stamped, flushToDisk);
                return true;
            }
            catch (Exception error) when (StoredFile.IsFileError(error))
            {
                health.SetJournalError(error.Message);
                return false;
            }
        }

        private sealed record Step(string? EffectId, Func<Task<JournalEntry>> Prepare, Action? CarryOut);
    }
}
