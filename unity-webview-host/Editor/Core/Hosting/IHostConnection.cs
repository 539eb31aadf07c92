using System;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>The way to the host, as the main thread sees it. Disposing it leaves the host running.</summary>
    internal interface IHostConnection : IDisposable
    {
        LaunchRecord Launch { get; }

        bool TryReceive(out HostEvent received);

        /// <summary>Only queues. A message sent with no link is dropped.</summary>
        void Send(JObject message);

        void Retry();

        /// <summary>Like disposing it, but the wait for the last messages to go out is left to the unload.</summary>
        void StopForReload();

        /// <summary>While set, the editor is woken many times a second.</summary>
        void KeepAwake(bool awake);
    }

    internal abstract class HostEvent
    {
        internal sealed class Status : HostEvent
        {
            public Status(HostPhase phase, string detail = "") => (Phase, Detail) = (phase, detail);

            public HostPhase Phase { get; }
            public string Detail { get; }
        }

        internal sealed class LanguageSetting : HostEvent
        {
            public LanguageSetting(Language? language) => Language = language;

            public Language? Language { get; }
        }

        /// <summary>The package has changed. Its new host has been built, or else the failure says why not.</summary>
        internal sealed class Update : HostEvent
        {
            public Update(string? failure) => Failure = failure;

            public string? Failure { get; }
        }

        internal sealed class Message : HostEvent
        {
            public Message(JObject body) => Body = body;

            public JObject Body { get; }
        }

        /// <summary>RGB rows, bottom first. The buffer is used again once <c>frameTaken</c> has been sent.</summary>
        internal sealed class Frame : HostEvent
        {
            public Frame(int width, int height, byte[] pixels) => (Width, Height, Pixels) = (width, height, pixels);

            public int Width { get; }
            public int Height { get; }
            public byte[] Pixels { get; }
        }
    }
}
