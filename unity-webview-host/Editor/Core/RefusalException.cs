using System;

namespace AgentPanel.Core
{
    /// <summary>A request that cannot be met. Its message is for the model, and says what to do instead.</summary>
    internal class RefusalException : Exception
    {
        public RefusalException(string message) : base(message)
        {
        }
    }
}
