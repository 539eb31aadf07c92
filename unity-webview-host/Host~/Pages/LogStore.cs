using System.Collections.Generic;
using System.Linq;

namespace AgentPanel.Host
{
    /// <summary>
    /// Lets a new page rebuild the log buffer: the Worker's last copy of it, and the editor's batches since then. Both
    /// are opaque. Logs are kept out of the journal, and end with the host.
    /// </summary>
    internal sealed class LogStore
    {
        public const int MaxBacklogLength = 8 * 1024 * 1024;

        private readonly LinkedList<(long Seq, string Body)> backlog = new();
        private LinkedListNode<(long Seq, string Body)>? lastProtected;
        private long backlogLength;
        private long seq;
        private string? buffer;

        /// <returns>The message for the active page.</returns>
        public object Add(string body)
        {
            var added = backlog.AddLast((++seq, body));
            backlogLength += body.Length;
            lastProtected = backlogLength <= MaxBacklogLength / 2 ? added : lastProtected;

            // When too many batches wait, the middle ones go. The first errors and the latest lines matter most.
            while (backlogLength > MaxBacklogLength && (lastProtected?.Next ?? backlog.First) is { } middle
                && middle != added)
            {
                backlogLength -= middle.Value.Body.Length;
                backlog.Remove(middle);
            }

            return new { type = "logs", seq, batches = new[] { body } };
        }

        /// <param name="upTo">The last batch that <paramref name="state"/> covers.</param>
        public void Keep(long upTo, string state)
        {
            buffer = state;
            while (backlog.First is { Value: var first } && first.Seq <= upTo)
            {
                backlogLength -= first.Body.Length;
                lastProtected = lastProtected == backlog.First ? null : lastProtected;
                backlog.RemoveFirst();
            }
        }

        public object ForNewPage() =>
            new { type = "logs", seq, buffer, batches = backlog.Select(batch => batch.Body).ToList() };
    }
}
