using System;
using System.IO;
using System.Linq;
using System.Threading.Tasks;

namespace AgentPanel.Host
{
    /// <summary>Where a write to a path would land. .NET follows a link only at the end of a path.</summary>
    internal static class RealPath
    {
        private const int MaxLinks = 40;
        private static readonly TimeSpan Patience = TimeSpan.FromSeconds(5);
        private static readonly char[] Separators = { Path.DirectorySeparatorChar, Path.AltDirectorySeparatorChar };

        /// <param name="ownFolders">On Windows, no share is contacted but those that these are on.</param>
        public static Task<object> Resolve(string path, params string[] ownFolders) =>
            DescribeWithin(Patience, path, place => MayVisit(place, ownFolders));

        public static async Task<object> DescribeWithin(TimeSpan limit, string path, Func<string, bool> mayVisit)
        {
            // A share that is down blocks the thread for a long time.
            var describing = Tasks.OnOwnThread(() => Describe(path, mayVisit));
            return await describing.EndsWithin(limit)
                ? await describing
                : throw new IOException($"{path} did not answer within {limit.TotalSeconds} seconds.");
        }

        /// <param name="mayVisit">A path that this refuses is not looked at, and is reported as missing.</param>
        public static object Describe(string path, Func<string, bool>? mayVisit = null)
        {
            var links = 0;
            var (real, visited) = Of(path, mayVisit ?? (_ => true), ref links);
            var kind =
                visited && Directory.Exists(real) ? "folder" : visited && File.Exists(real) ? "file" : "missing";
            return new { path = real, kind };
        }

        private static bool MayVisit(string place, string[] ownFolders)
        {
            // One of our own folders may be a link to a share. That is checked last, since it costs the most.
            return !OperatingSystem.IsWindows()
                || new NetworkShares(ownFolders).MayVisit(place)
                || new NetworkShares(ownFolders.Select(Followed)).MayVisit(place);

            static string Followed(string folder)
            {
                var links = 0;
                return Of(folder, _ => true, ref links).Real;
            }
        }

        private static (string Real, bool Visited) Of(string path, Func<string, bool> mayVisit, ref int links)
        {
            var whole = OperatingSystem.IsWindows() ? WithoutDots(path) : path;
            if (!mayVisit(whole))
            {
                return (whole, false);
            }

            var real = Path.IsPathFullyQualified(whole)
                ? Path.GetPathRoot(whole)!
                : throw new IOException($"{path} is not an absolute path.");
            var visited = true;
            foreach (var name in whole[real.Length..].Split(Separators).Where(name => name is not ("" or ".")))
            {
                if (!visited)
                {
                    real = Path.Join(real, name);
                    continue;
                }

                var next = name == ".." ? Path.GetDirectoryName(real) ?? real : LongForm(real, AsOnDisk(real, name));
                (real, visited) = new FileInfo(next).LinkTarget switch
                {
                    null => (next, true),
                    _ when ++links > MaxLinks => throw new IOException($"{path} leads through a loop of links."),
                    var target => Of(Path.Combine(real, target), mayVisit, ref links),
                };
            }

            return (real, visited);
        }

        /// <summary>
        /// Removes ".." without looking at the disk, as Windows does. A tilde would make .NET look up a short name,
        /// through every link on the way, so it is swapped for a character that no name can hold.
        /// </summary>
        private static string WithoutDots(string path) => Path.GetFullPath(path.Replace('~', '|')).Replace('|', '~');

        /// <summary>Spells out a short name such as ASSETS~1.</summary>
        private static string LongForm(string folder, string name) =>
            OperatingSystem.IsWindows() ? Path.GetFullPath(Path.Join(folder, name)) : Path.Join(folder, name);

        /// <summary>
        /// Replacing a file under another letter case would rename it, and part it from its .meta file.
        /// </summary>
        private static string AsOnDisk(string folder, string name)
        {
            var path = Path.Join(folder, name);
            var options = new EnumerationOptions { AttributesToSkip = 0 };
            var found = OperatingSystem.IsLinux() || !(File.Exists(path) || Directory.Exists(path))
                ? null
                : Directory.EnumerateFileSystemEntries(folder, name, options).Select(Path.GetFileName)
                    .OrderBy(entry => entry != name)
                    .FirstOrDefault(entry => name.Equals(entry, StringComparison.OrdinalIgnoreCase));
            return found ?? name;
        }
    }
}
