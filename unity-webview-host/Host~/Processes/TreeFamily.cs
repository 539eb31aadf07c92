using System.Diagnostics;

namespace AgentPanel.Host
{
    /// <summary>Spares nothing: the child's tree ends with it, and so does all that carries its mark.</summary>
    internal sealed class TreeFamily : IFamily
    {
        private readonly string? mark;
        private readonly HostLog log;

        public TreeFamily(string? mark, HostLog log)
        {
            this.mark = mark;
            this.log = log;
        }

        public void EndHead(Process head) => ProcessTable.EndTree(head, log);

        public void Sweep()
        {
            if (mark != null)
            {
                Descendants.End(mark, log);
            }
        }
    }
}
