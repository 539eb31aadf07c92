using System;
using System.Collections.Generic;
using System.IO;
using System.IO.Enumeration;
using System.Linq;
using System.Text.Json;
using Stamps = System.Collections.Generic.Dictionary<string, (long Length, long ModifiedAt)>;

namespace AgentPanel.Host
{
    /// <summary>The <c>scanFiles</c> request. The list stays here, since a project's is too long to send.</summary>
    internal sealed class ProjectScans
    {
        private const int MaxFiles = 500_000;

        private readonly object oneAtATime = new();
        private readonly string project;
        private (string Id, Stamps Files, long At)? kept;

        public ProjectScans(string project) => this.project = Path.TrimEndingDirectorySeparator(project);

        public object Scan(JsonElement message)
        {
            lock (oneAtATime)
            {
                var files = List(message.Texts("skipAtTop"), message.Texts("skipAnywhere"));
                if (message.Optional("since") == null)
                {
                    kept = (message.Text("base"), files, DateTimeOffset.UtcNow.ToUnixTimeMilliseconds());
                    return new { changes = Array.Empty<object>(), baseAt = kept.Value.At, more = false };
                }

                var before = kept is { } list && list.Id == message.Text("base")
                    && Math.Max(files.Count, list.Files.Count) < MaxFiles ? kept : null;
                var (since, max) = (message.Long("since"), message.Int("max"));
                var listed = files.Where(file => file.Value.ModifiedAt >= since).Select(file => file.Key)
                    .Union(before == null ? Array.Empty<string>() : Differences(before.Value.Files, files))
                    .OrderBy(path => path, StringComparer.Ordinal).Take(max + 1).ToList();
                var changes = listed.Take(max).Select(path => new
                {
                    path,
                    modifiedAt = files.TryGetValue(path, out var file) ? file.ModifiedAt : (long?)null,
                    isNew = before?.Files.ContainsKey(path) == false,
                    folderAt = FolderTimeOf(path),
                });
                return new { changes = changes.ToList(), baseAt = before?.At, more = listed.Count > max };
            }
        }

        private static IEnumerable<string> Differences(Stamps before, Stamps now) => now
            .Where(file => !before.TryGetValue(file.Key, out var old) || old != file.Value)
            .Select(file => file.Key)
            .Concat(before.Keys.Where(path => !now.ContainsKey(path)));

        /// <summary>
        /// A moved file keeps its old time and a removed one has none, so the nearest folder's time dates the change.
        /// </summary>
        private long FolderTimeOf(string path)
        {
            var folder = new FileInfo(Path.Combine(project, path)).Directory;
            while (folder is { Exists: false })
            {
                folder = folder.Parent;
            }

            return folder == null ? 0 : new DateTimeOffset(folder.LastWriteTimeUtc).ToUnixTimeMilliseconds();
        }

        private Stamps List(List<string> skipAtTop, List<string> skipAnywhere)
        {
            bool Enters(ref FileSystemEntry folder)
            {
                var name = folder.FileName.ToString();
                var isAtTop = folder.Directory.Length == folder.RootDirectory.Length;
                // A folder that OneDrive holds is a reparse point too, but no link.
                return !skipAnywhere.Contains(name, StringComparer.OrdinalIgnoreCase)
                    && !(isAtTop && skipAtTop.Contains(name, StringComparer.OrdinalIgnoreCase))
                    && !(folder.Attributes.HasFlag(FileAttributes.ReparsePoint)
                        && folder.ToFileSystemInfo().LinkTarget != null);
            }

            var options = new EnumerationOptions { RecurseSubdirectories = true, AttributesToSkip = 0 };
            var entries = new FileSystemEnumerable<(string Path, long Length, long ModifiedAt)>(project, Stamp, options)
            {
                ShouldIncludePredicate = (ref FileSystemEntry entry) => !entry.IsDirectory,
                ShouldRecursePredicate = Enters,
            };
            var files = new Stamps();
            foreach (var (path, length, modifiedAt) in entries.Take(MaxFiles))
            {
                files[path] = (length, modifiedAt);
            }

            return files;
        }

        private static (string, long, long) Stamp(ref FileSystemEntry file)
        {
            var folder = file.Directory[file.RootDirectory.Length..].TrimStart(Path.DirectorySeparatorChar);
            var path = Path.Join(folder, file.FileName).Replace(Path.DirectorySeparatorChar, '/');
            return (path, file.Length, file.LastWriteTimeUtc.ToUnixTimeMilliseconds());
        }
    }
}
