using System.Collections.Generic;
using System.IO;
using System.Text.Json;
using System.Threading.Tasks;

namespace AgentPanel.Host
{
    /// <summary>
    /// Pairs the page's questions for the editor with their answers. A question does not outlive a reload.
    /// </summary>
    internal sealed class EditorQueries
    {
        private const string Away = "Unity is reloading, or not connected. Try again in a moment.";

        private readonly Dictionary<long, TaskCompletionSource<string>> waiting = new();
        private readonly EditorLink link;
        private long lastId;

        public EditorQueries(EditorLink link)
        {
            this.link = link;
            link.Received += Receive;
            link.Disconnected += () =>
            {
                foreach (var answer in waiting.Values)
                {
                    answer.SetException(new IOException(Away));
                }

                waiting.Clear();
            };
        }

        public Task<string> Ask(string body)
        {
            var id = link.IsConnected ? ++lastId : throw new IOException(Away);
            waiting[id] = Tasks.Promise<string>();
            link.Send(new { type = "query", id, body });
            return waiting[id].Task;
        }

        private void Receive(JsonElement message)
        {
            if (message.Text("type") == "answer" && waiting.Remove(message.Long("id"), out var answer))
            {
                answer.SetResult(message.Text("body"));
            }
        }
    }
}
