using System.Diagnostics;

namespace AgentPanel.Host
{
    /// <summary>A child and all that it starts. Its methods walk the process table: keep them off the loop.</summary>
    internal interface IFamily
    {
        /// <summary>Ends the child. <see cref="Sweep"/> ends whatever that leaves running.</summary>
        void EndHead(Process head);

        /// <summary>Ends what the child has left running. Called once, after it has exited.</summary>
        void Sweep();
    }
}
