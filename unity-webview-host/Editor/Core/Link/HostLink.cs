using System;
using System.Collections.Generic;
using System.IO;
using System.Net;
using System.Net.Sockets;
using System.Threading;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>One connection to the host. A thread of its own does the writing, so sending never blocks.</summary>
    internal sealed class HostLink : IDisposable
    {
        private readonly Socket _socket = NewSocket();
        private readonly Queue<JObject> _outbox = new();
        private LinkFraming? _framing;
        private bool _finished;

        /// <summary>On Mono, a domain's first socket reads the configuration files, which is slow.</summary>
        public static void WarmUp() =>
            new Thread(() => NewSocket().Dispose()) { IsBackground = true, Name = "Agent Panel warm-up" }.Start();

        public void Connect(int port, JObject hello)
        {
            _socket.NoDelay = true;
            _socket.Connect(IPAddress.Loopback, port);
            var stream = new NetworkStream(_socket);
            _framing = new LinkFraming(stream);
            new Thread(() => Write(stream, hello)) { IsBackground = true, Name = "Agent Panel link writer" }.Start();
        }

        /// <summary>Blocks. Null once the host has closed its end.</summary>
        public HostEvent? Receive() => _framing!.Read();

        public void Send(JObject message)
        {
            lock (_outbox)
            {
                if (!_finished)
                {
                    _outbox.Enqueue(message);
                    Monitor.Pulse(_outbox);
                }
            }
        }

        /// <summary>What is queued still goes out. Then the host sees the end of the stream, and closes.</summary>
        public void FinishSending()
        {
            lock (_outbox)
            {
                _finished = true;
                Monitor.Pulse(_outbox);
            }
        }

        public void Dispose()
        {
            FinishSending();
            _socket.Dispose();
        }

        private static Socket NewSocket() => new(AddressFamily.InterNetwork, SocketType.Stream, ProtocolType.Tcp);

        private void Write(Stream stream, JObject hello)
        {
            try
            {
                for (var message = hello; message != null; message = WaitForNext())
                {
                    var frame = LinkFraming.Encode(message);
                    stream.Write(frame, 0, frame.Length);
                }

                _socket.Shutdown(SocketShutdown.Send);
            }
            catch (Exception error) when (error is IOException or SocketException or ObjectDisposedException)
            {
                // The reader meets the same broken link, and acts on it.
            }
        }

        private JObject? WaitForNext()
        {
            lock (_outbox)
            {
                while (_outbox.Count == 0 && !_finished)
                {
                    Monitor.Wait(_outbox);
                }

                return _outbox.Count > 0 ? _outbox.Dequeue() : null;
            }
        }
    }
}
