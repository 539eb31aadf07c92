using System.Collections.Generic;
using System.Diagnostics;
using System.Globalization;
using System.Linq;
using System.Text;
using System.Text.RegularExpressions;

namespace AgentPanel.Host
{
    /// <param name="Program">On macOS, the path that it was started by.</param>
    internal sealed record ListedProcess(int Pid, int Parent, int Group, string Program);

    /// <summary>What <c>ps</c> says of the user's processes.</summary>
    internal static class ProcessListing
    {
        private static readonly Regex Row = new(@"^ *([0-9]+) +([0-9]+) +([0-9]+) +(.*)$", RegexOptions.Multiline);

        public static List<ListedProcess> Relations() => Parse(Ps("-x -ww -o pid= -o ppid= -o pgid= -o comm="));

        /// <summary>Only on macOS. Each line is a pid, a command and, unless macOS hides it, the environment.</summary>
        public static string Commands() => Ps("-x -E -ww -o pid= -o command=");

        public static List<ListedProcess> Parse(string listing) =>
            Row.Matches(listing)
                .Select(row => new ListedProcess(Number(row, 1), Number(row, 2), Number(row, 3), row.Groups[4].Value))
                .ToList();

        private static int Number(Match row, int column) =>
            int.Parse(row.Groups[column].Value, CultureInfo.InvariantCulture);

        private static string Ps(string arguments)
        {
            var start = new ProcessStartInfo("/bin/ps", arguments)
            {
                RedirectStandardOutput = true,
                StandardOutputEncoding = Encoding.UTF8,
            };
            using var ps = Process.Start(start)!;
            return ps.StandardOutput.ReadToEnd();
        }
    }
}
