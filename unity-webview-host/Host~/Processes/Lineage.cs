using System.Collections.Generic;
using System.Linq;

namespace AgentPanel.Host
{
    internal static class Lineage
    {
        /// <param name="links">Each process with one that it belongs to, such as its parent.</param>
        public static HashSet<int> WithDescendants(IEnumerable<int> roots, IEnumerable<(int Pid, int Owner)> links)
        {
            var owned = links.ToLookup(link => link.Owner, link => link.Pid);
            var found = new HashSet<int>();
            var waiting = new Stack<int>(roots);
            while (waiting.TryPop(out var pid))
            {
                if (found.Add(pid))
                {
                    owned[pid].ToList().ForEach(waiting.Push);
                }
            }

            return found;
        }
    }
}
