using System;

namespace AgentPanel.Host
{
    /// <summary>A reason not to start whose message is all that the user needs.</summary>
    internal class StartException : Exception
    {
        public StartException(string message)
            : base(message) { }
    }
}
