using System;
using System.Collections.Generic;
using System.ComponentModel;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;

namespace AgentPanel.Host
{
    /// <summary>
    /// Notes the CLI's descendants while it lives, and later ends all but the user's applications. The variable that
    /// <see cref="Descendants"/> looks for is not enough here, since macOS hides the environment of its shells.
    /// </summary>
    internal sealed class MacFamily : IFamily
    {
        public static readonly TimeSpan LookInterval = TimeSpan.FromSeconds(2);

        // A shell may start another program while it is being ended.
        private const int MaxRounds = 20;
        private static readonly string[] Windowless = { "--headless", "--headless=new", "--background", "-batchmode" };

        private readonly object looking = new();
        private readonly string mark;
        private readonly int? cli;
        private readonly Func<string> listCommands;
        private readonly HostLog log;
        private List<ChildRecord> members;
        private HashSet<int> groups = new();

        /// <param name="known">The CLI, and any of its descendants that are on record.</param>
        /// <param name="listCommands">As <see cref="ProcessListing.Commands"/>.</param>
        public MacFamily(string mark, IEnumerable<ChildRecord> known, Func<string> listCommands, HostLog log)
        {
            this.mark = mark;
            this.listCommands = listCommands;
            this.log = log;
            members = known.ToList();
            cli = members.Find(member => member.Role == ChildRecord.CliRole)?.Pid;
        }

        /// <summary>The applications in a listing, with all that they have started.</summary>
        public static HashSet<int> Applications(IReadOnlyList<ListedProcess> processes, string commands)
        {
            var windowless = Windowless.SelectMany(flag => Descendants.InListing(commands, flag)).ToHashSet();
            var applications =
                processes.Where(process => IsInBundle(process.Program) && !windowless.Contains(process.Pid));
            return WithDescendants(applications.Select(process => process.Pid), processes);
        }

        /// <summary>Notes who belongs to the family now. It runs <c>ps</c>, so keep it off the loop.</summary>
        public IReadOnlyList<ChildRecord> Look() => Look(withMarked: false);

        public void EndHead(Process head)
        {
            // Once the CLI is dead, its children no longer name it as their parent.
            Look();
            ProcessTable.EndAlone(head, log);
        }

        public void Sweep()
        {
            var ended = new HashSet<int>();
            for (var round = 0; round < MaxRounds; round++)
            {
                var left = Look(withMarked: true).Select(member => member.Pid).Where(ended.Add).ToList();
                if (left.Count == 0)
                {
                    return;
                }

                left.ForEach(pid => ProcessTable.EndAlone(pid, log));
            }
        }

        /// <summary>
        /// Follows parents and process groups. A group's id is its leader's pid, so the group that the CLI shares with
        /// Unity is never followed.
        /// </summary>
        private static HashSet<int> WithDescendants(IEnumerable<int> roots, IEnumerable<ListedProcess> processes) =>
            Lineage.WithDescendants(
                roots,
                processes.SelectMany(process => new[] { (process.Pid, process.Parent), (process.Pid, process.Group) }));

        /// <summary>Python, and the helpers of other programs, run from a bundle inside a framework.</summary>
        private static bool IsInBundle(string program) =>
            Regex.IsMatch(program, @"\.app/Contents/MacOS/[^/]+$")
            && !program.Contains(".framework/", StringComparison.Ordinal);

        private List<ChildRecord> Look(bool withMarked)
        {
            lock (looking)
            {
                try
                {
                    members = FindMembers(withMarked);
                }
                catch (Exception error) when (error is Win32Exception or IOException)
                {
                    log.Write($"Cannot list the processes: {error.Message}");
                }

                return members;
            }
        }

        private List<ChildRecord> FindMembers(bool withMarked)
        {
            // This comes before the listing, so that a member that dies in between still leads to its group.
            var roots = members.Where(member => member.IsRunning()).Select(member => member.Pid).ToList();
            var all = ProcessListing.Relations();
            var commands = new Lazy<string>(listCommands);
            roots.AddRange(all.Where(process => groups.Contains(process.Group)).Select(process => process.Pid));
            if (withMarked)
            {
                roots.AddRange(Descendants.InListing(commands.Value, $"{Descendants.Variable}={mark}"));
            }

            var pids = WithDescendants(roots, all);
            var family = all.Where(process => pids.Contains(process.Pid)).ToList();
            groups = family
                .Select(process => process.Group)
                .Where(group => pids.Contains(group) || groups.Contains(group))
                .ToHashSet();

            // The CLI may itself be in a bundle.
            var started = family.Where(process => process.Pid != cli).ToList();
            var spared =
                started.Any(process => IsInBundle(process.Program)) ? Applications(started, commands.Value) : new();
            return family
                .Where(process => !spared.Contains(process.Pid))
                .Select(process => ChildRecord.Of(ChildRecord.DescendantRole, process.Pid, mark))
                .Where(member => member.StartedAt != 0)
                .ToList();
        }
    }
}
