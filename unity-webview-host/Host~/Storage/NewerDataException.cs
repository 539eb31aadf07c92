using System.Collections.Generic;

namespace AgentPanel.Host
{
    /// <summary>These files are from a newer release. The host leaves them as they are, and does not start.</summary>
    internal sealed class NewerDataException : StartException
    {
        // The editor's ProjectFiles looks for this line in host-error.txt.
        private const string Heading = "Saved by a newer Agent Panel:";

        public NewerDataException(IEnumerable<string> paths)
            : base($"{Heading}\n{string.Join('\n', paths)}") { }
    }
}
