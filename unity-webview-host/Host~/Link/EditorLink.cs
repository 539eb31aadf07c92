using System;
using System.IO;
using System.Net.Sockets;
using System.Text.Json;
using System.Threading;
using System.Threading.Channels;
using System.Threading.Tasks;

namespace AgentPanel.Host
{
    /// <summary>The socket on which each of the editor's domains connects in turn.</summary>
    internal sealed class EditorLink : IEditorLink, IDisposable
    {
        private const int Protocol = 1;
        private const int MaxHelloBytes = 4 * 1024;
        private const int MaxFrameBytes = 128 * 1024 * 1024;
        private static readonly TimeSpan HelloPatience = TimeSpan.FromSeconds(5);
        private static readonly TimeSpan LastWordsPatience = TimeSpan.FromMilliseconds(250);

        private readonly LoopbackListener listener;
        private readonly HostLog log;
        private Connection? current;

        public EditorLink(HostLog log)
        {
            this.log = log;
            listener = new LoopbackListener(0, Serve);
        }

        /// <summary>Raised with the editor's session, once the editor has been welcomed.</summary>
        public event Action<string>? Connected;

        public event Action? Disconnected;

        public event Action<JsonElement>? Received;

        public int Port => listener.Port;

        public string Secret { get; } = Token.Create();

        public bool IsConnected => current != null;

        public void Send(object message) =>
            current?.Outbox.Writer.TryWrite(new LinkFrame(LinkFrame.Message, Json.WriteBytes(message)));

        public void SendPixels(byte[] pixels) =>
            current?.Outbox.Writer.TryWrite(new LinkFrame(LinkFrame.Pixels, pixels));

        public void Dispose()
        {
            listener.Dispose();
            current?.Stream.Dispose();
        }

        private static async Task WriteAll(Connection connection)
        {
            try
            {
                await foreach (var frame in connection.Outbox.Reader.ReadAllAsync())
                {
                    await frame.Write(connection.Stream);
                }
            }
            catch (Exception error) when (LoopbackListener.IsDisconnect(error))
            {
                // The reading side ends the connection, once it has read what the editor still said.
                connection.Outbox.Writer.TryComplete();
            }
        }

        private async Task Serve(NetworkStream stream)
        {
            var connection = new Connection(stream, Channel.CreateUnbounded<LinkFrame>(), Tasks.Promise<bool>());
            try
            {
                var session = await ReadHello(stream);
                if (current != null)
                {
                    // The old domain's last reports may still be on their way.
                    await current.Ended.Task.EndsWithin(LastWordsPatience);
                    End(current);
                }

                current = connection;
                WriteAll(connection).InBackground();
                Send(new { type = "welcome" });
                Connected?.Invoke(session);
                while (
                    await LinkFrame.Read(stream, MaxFrameBytes, CancellationToken.None) is var frame
                    && current == connection
                )
                {
                    Dispatch(frame);
                    await Task.Yield();
                }
            }
            catch (Exception error) when (Json.IsMalformed(error))
            {
                log.Write($"Closed a connection to the editor's port: {error.Message}");
            }
            finally
            {
                End(connection);
            }
        }

        /// <returns>The editor's session.</returns>
        private async Task<string> ReadHello(Stream stream)
        {
            using var timeout = new CancellationTokenSource(HelloPatience);
            var frame = await LinkFrame.Read(stream, MaxHelloBytes, timeout.Token);
            var hello = Json.Parse(frame.Payload);
            if (
                frame.Kind != LinkFrame.Message
                || hello.Text("type") != "hello"
                || !Token.Matches(hello.Text("token"), Secret)
            )
            {
                throw new InvalidDataException("It did not begin with a hello that has the token.");
            }

            return hello.Int("protocol") == Protocol
                ? hello.Text("session")
                : throw new InvalidDataException($"It speaks protocol {hello.Int("protocol")}, not {Protocol}.");
        }

        private void Dispatch(LinkFrame frame)
        {
            try
            {
                if (frame.Kind == LinkFrame.Message)
                {
                    Received?.Invoke(Json.Parse(frame.Payload));
                }
            }
            catch (Exception error)
            {
                log.Write($"Dropped a message from the editor: {(Json.IsMalformed(error) ? error.Message : error)}");
            }
        }

        private void End(Connection? connection)
        {
            if (connection != null && connection == current)
            {
                current = null;
                connection.Outbox.Writer.TryComplete();
                connection.Stream.Dispose();
                connection.Ended.SetResult(true);
                Disconnected?.Invoke();
            }
        }

        private sealed record Connection(Stream Stream, Channel<LinkFrame> Outbox, TaskCompletionSource<bool> Ended);
    }
}
