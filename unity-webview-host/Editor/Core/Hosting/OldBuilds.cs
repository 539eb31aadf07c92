using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using System.Threading;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>Clears the hosts folder, which all of the user's projects and editors share.</summary>
    internal static class OldBuilds
    {
        private const string WantedFile = "wanted";

        // Long enough for a project with another version of the package to be opened again without a build.
        private static readonly TimeSpan Grace = TimeSpan.FromDays(7);

        /// <summary>Keeps a build that is about to be started, or to replace a running one.</summary>
        public static void MarkWanted(string build) =>
            Attempt(() => File.WriteAllText(Path.Combine(build, WantedFile), "\n"));

        /// <summary>Removes each build that no host runs from and no editor has wanted lately.</summary>
        public static void Remove(string home, string hosts, CancellationToken cancel) => Attempt(() =>
        {
            var old = Directory.GetDirectories(hosts).Where(folder => IsBuild(folder) && IsOld(folder)).ToList();
            var running = old.Count == 0 ? new List<string?>() : RunningBuilds(home);
            foreach (var build in old.Where(folder => !running.Contains(Path.GetFileName(folder))))
            {
                if (!cancel.IsCancellationRequested && IsOld(build))
                {
                    Attempt(() => Discard(build));
                }
            }
        });

        private static bool IsBuild(string folder) => Regex.IsMatch(Path.GetFileName(folder), "^[0-9a-f]{16}$");

        /// <summary>The folder's own time stands for a build that was never marked.</summary>
        private static bool IsOld(string build) =>
            DateTime.UtcNow - Directory.GetLastWriteTimeUtc(build) > Grace
            && DateTime.UtcNow - File.GetLastWriteTimeUtc(Path.Combine(build, WantedFile)) > Grace;

        private static List<string?> RunningBuilds(string home) =>
            Directory.GetDirectories(Path.Combine(home, "projects"))
                .Select(project => Path.Combine(project, "host.json"))
                .Where(File.Exists)
                .Select(RunningBuild)
                .ToList();

        /// <summary>This ignores the file's version, since a newer release's host needs its build too.</summary>
        private static string? RunningBuild(string addressFile)
        {
            try
            {
                var address = Json.Parse(File.ReadAllText(addressFile));
                return address["pid"] is JValue { Value: long pid } && DetachedProcess.IsRunning((int)pid)
                    ? address.Text("build")
                    : null;
            }
            catch (JsonException)
            {
                return null;
            }
        }

        /// <summary>The build is renamed before it is deleted, so that no editor finds half of it.</summary>
        private static void Discard(string build)
        {
            var discarded = HostBuild.StagingFor(build);
            Directory.Move(build, discarded);
            Directory.Delete(discarded, recursive: true);
        }

        private static void Attempt(Action work)
        {
            try
            {
                work();
            }
            catch (Exception error) when (error is IOException or UnauthorizedAccessException)
            {
                // It is missing, in use, or another editor is at it. The next domain tries again.
            }
        }
    }
}
