using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text;

namespace AgentPanel.Host
{
    /// <summary>
    /// Finds what a process started, on Linux and macOS, even after it has died. The CLI gives each shell a session
    /// of its own, so a process group would miss them. A variable in the environment is inherited by all.
    /// </summary>
    internal static class Descendants
    {
        public const string Variable = "AGENT_PANEL_FAMILY";

        // A shell may start another program while it is being ended.
        private const int MaxRounds = 20;

        /// <summary>It walks the process table, so keep it off the loop.</summary>
        public static void End(string family, HostLog log)
        {
            for (var round = 0; round < MaxRounds && Find($"{Variable}={family}") is { Count: > 0 } found; round++)
            {
                found.ForEach(pid => ProcessTable.EndTree(pid, log));
            }
        }

        /// <summary>From macOS's <c>ps -E</c>, where each line is a pid, a command and its environment.</summary>
        public static List<int> InListing(string listing, string entry) =>
            listing
                .Split('\n')
                .Select(line => line.Split(' ', StringSplitOptions.RemoveEmptyEntries))
                .Where(words => words.Contains(entry))
                .Select(words => PidOf(words[0]))
                .OfType<int>()
                .ToList();

        private static List<int> Find(string entry) =>
            OperatingSystem.IsLinux()
                ? Directory
                    .EnumerateDirectories("/proc")
                    .Select(folder => PidOf(Path.GetFileName(folder)))
                    .OfType<int>()
                    .Where(pid => LinuxEnvironment(pid).Contains(entry))
                    .ToList()
                : OperatingSystem.IsMacOS() ? InListing(ProcessListing.Commands(), entry) : new List<int>();

        private static int? PidOf(string text) =>
            int.TryParse(text, NumberStyles.None, CultureInfo.InvariantCulture, out var pid) ? pid : null;

        private static string[] LinuxEnvironment(int pid)
        {
            try
            {
                return File.ReadAllText($"/proc/{pid}/environ", Encoding.Latin1).Split('\0');
            }
            catch (Exception error) when (StoredFile.IsFileError(error))
            {
                // It has ended, or it is another user's.
                return Array.Empty<string>();
            }
        }
    }
}
