using System;

namespace AgentPanel.Core
{
    internal enum HostPhase
    {
        /// <summary>Looking for a running host, as after every reload.</summary>
        Connecting,
        Building,
        Starting,
        Connected,
        NoToolchain,
        BuildFailed,
        HostDied,
        HostSilent,

        /// <summary>The host refused to start on what a newer release saved.</summary>
        NewerData,
        DiskFull,
        NotWritable,
        SetupFailed,
        NotMainEditor,
    }

    /// <summary>
    /// Ends the attempts to get a host until the user asks again. The message is untranslated detail.
    /// </summary>
    internal sealed class HostFailure : Exception
    {
        public HostFailure(HostPhase phase, string detail) : base(detail) => Phase = phase;

        public HostPhase Phase { get; }
    }
}
