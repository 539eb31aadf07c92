using System;
using System.Collections.Generic;
using System.Text.Json;
using System.Threading.Tasks;

namespace AgentPanel.Host
{
    /// <summary>The browser refused a command, or went away before it answered.</summary>
    internal sealed class DevToolsException : Exception
    {
        public DevToolsException(string message)
            : base(message) { }
    }

    /// <summary>Commands to the browser's one page.</summary>
    internal interface IPageCommands
    {
        /// <summary>
        /// Ends with the answer, even a refusal: commands fail as a matter of course when the page goes.
        /// </summary>
        Task Tell(string method, object parameters);
    }

    /// <summary>The Chrome DevTools Protocol over a pipe: JSON messages, each ended by a zero byte.</summary>
    internal sealed class DevTools : IPageCommands
    {
        private const byte MessageEnd = 0;

        private readonly Dictionary<int, TaskCompletionSource<JsonElement>> unanswered = new();
        private readonly Splitter messages;
        private readonly HostLog log;
        private PipeSink? pipe;
        private int lastId;

        public DevTools(HostLog log)
        {
            this.log = log;
            messages = new Splitter(MessageEnd, int.MaxValue, Dispatch);
        }

        /// <summary>Raised with the event's method and parameters.</summary>
        public event Action<string, JsonElement>? Notified;

        /// <summary>The session of the page, once attached.</summary>
        public string? PageSession { get; set; }

        public void Open(PipeSink toBrowser) => pipe = toBrowser;

        public void Feed(byte[] chunk) => messages.Feed(chunk);

        public Task<JsonElement> AskBrowser(string method, object parameters) => Call(method, parameters, null);

        public Task<JsonElement> AskPage(string method, object parameters) => Call(method, parameters, PageSession);

        public Task Tell(string method, object parameters) => LogRefusal(method, AskPage(method, parameters));

        public Task TellBrowser(string method, object parameters) => LogRefusal(method, AskBrowser(method, parameters));

        /// <summary>A browser exits when its pipe closes.</summary>
        public void Close()
        {
            pipe?.Close();
            pipe = null;
            Notified = null;
            foreach (var answer in unanswered.Values)
            {
                answer.SetException(Gone());
            }

            unanswered.Clear();
        }

        private static DevToolsException Gone() => new("The browser has gone.");

        private async Task LogRefusal(string method, Task answer)
        {
            try
            {
                await answer;
            }
            catch (DevToolsException error)
            {
                if (pipe != null)
                {
                    log.Write($"The browser refused {method}: {error.Message}");
                }
            }
        }

        private Task<JsonElement> Call(string method, object parameters, string? sessionId)
        {
            if (pipe == null)
            {
                return Task.FromException<JsonElement>(Gone());
            }

            var id = ++lastId;
            object command =
                sessionId == null
                    ? new
                    {
                        id,
                        method,
                        @params = parameters,
                    }
                    : new
                    {
                        id,
                        method,
                        @params = parameters,
                        sessionId,
                    };
            pipe.Write(Json.WriteBytes(command), MessageEnd);
            return (unanswered[id] = Tasks.Promise<JsonElement>()).Task;
        }

        private void Dispatch(ReadOnlySpan<byte> bytes)
        {
            try
            {
                var message = Json.Parse(bytes);
                if (message.Optional("id") == null)
                {
                    Notified?.Invoke(message.Text("method"), message.Optional("params") ?? default);
                }
                else if (unanswered.Remove(message.Int("id"), out var answer))
                {
                    if (message.Optional("error") is { } refusal)
                    {
                        answer.SetException(new DevToolsException(refusal.GetRawText()));
                    }
                    else
                    {
                        answer.SetResult(message.Optional("result") ?? default);
                    }
                }
            }
            catch (Exception error)
            {
                log.Write($"Dropped a message from the browser: {error}");
            }
        }
    }
}
