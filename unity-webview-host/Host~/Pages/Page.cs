using System;
using System.Collections.Generic;
using System.Text;
using System.Threading.Tasks;

namespace AgentPanel.Host
{
    /// <summary>
    /// One connected page. Messages gather while a batch is on its way, so a slow page gets larger batches and holds
    /// up nobody.
    /// </summary>
    internal sealed class Page
    {
        public const string Window = "window";
        public const string Tab = "tab";
        public const int MaxBacklogLength = 256 * 1024 * 1024;
        private const int BatchLength = 1024 * 1024;
        private static readonly TimeSpan LongestWait = TimeSpan.FromMilliseconds(50);

        private readonly Queue<string> backlog = new();
        private readonly Func<string, Task> deliver;
        private readonly Action drop;
        private long backlogLength;
        private bool flushing;
        private bool closed;

        /// <param name="deliver">Sends one batch.</param>
        /// <param name="drop">
        /// Ends the connection of a page that is too far behind. It catches up from the journal.
        /// </param>
        public Page(string surface, Func<string, Task> deliver, Action drop)
        {
            Surface = surface;
            this.deliver = deliver;
            this.drop = drop;
        }

        public string Surface { get; }

        public void Send(object message) => SendJson(Json.Write(message));

        public void SendJson(string message, bool canWait = false)
        {
            if (closed)
            {
                return;
            }

            if (backlogLength > MaxBacklogLength)
            {
                Close();
                drop();
                return;
            }

            backlog.Enqueue(message);
            Garbage.AfterMessage(message.Length);
            backlogLength += message.Length;
            if (!flushing)
            {
                (canWait ? FlushLater() : Flush()).InBackground();
            }
        }

        public void Close()
        {
            closed = true;
            backlog.Clear();
        }

        private async Task FlushLater()
        {
            await Task.Delay(LongestWait);
            if (!flushing && backlog.Count > 0)
            {
                await Flush();
            }
        }

        private async Task Flush()
        {
            flushing = true;
            try
            {
                // Yielding lets the other messages of the present step join this batch.
                await Task.Yield();
                while (backlog.Count > 0)
                {
                    await deliver(NextBatch());
                }
            }
            finally
            {
                flushing = false;
            }
        }

        private string NextBatch()
        {
            var batch = new StringBuilder();
            while (batch.Length < BatchLength && backlog.TryDequeue(out var message))
            {
                backlogLength -= message.Length;
                batch.Append(batch.Length == 0 ? '[' : ',').Append(message);
            }

            return batch.Append(']').ToString();
        }
    }
}
