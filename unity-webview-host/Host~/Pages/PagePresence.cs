using System;
using System.Threading.Tasks;

namespace AgentPanel.Host
{
    /// <summary>
    /// Whether a page is there to end what it began in the editor. A hand-over or a restart of the browser does not
    /// count as an absence.
    /// </summary>
    internal sealed class PagePresence
    {
        private readonly Func<Task> patience;
        private int changes;

        /// <param name="patience">Ends when the lease has been free for too long.</param>
        public PagePresence(Func<Task> patience)
        {
            this.patience = patience;
            LeaseChanged(held: false);
        }

        public event Action? Changed;

        public bool Active { get; private set; } = true;

        public void LeaseChanged(bool held) => Follow(held, ++changes).InBackground();

        private async Task Follow(bool held, int change)
        {
            if (!held)
            {
                await patience();
            }

            if (change == changes && Active != held)
            {
                Active = held;
                Changed?.Invoke();
            }
        }
    }
}
