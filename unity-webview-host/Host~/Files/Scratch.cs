using System;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;

namespace AgentPanel.Host
{
    internal static class Scratch
    {
        private const int Kept = 3;
        private static readonly TimeSpan BlobLife = TimeSpan.FromDays(30);

        /// <summary>
        /// Removes old blobs, except those that are named in one of the files <paramref name="naming"/>.
        /// </summary>
        public static void RemoveOldBlobs(string folder, params string[] naming)
        {
            var old = Directory.CreateDirectory(folder).GetFiles()
                .Where(blob => DateTime.UtcNow - blob.LastWriteTimeUtc > BlobLife).ToList();
            if (old.Count == 0)
            {
                return;
            }

            var named = naming.Where(File.Exists)
                .SelectMany(path => Regex.Split(ReadWhileInUse(path), @"\\u[0-9A-Fa-f]{4}|[^\w-]"))
                .ToHashSet();
            // A saved file is named by its hash alone.
            old.RemoveAll(blob => named.Contains(Regex.Replace(blob.Name, @"^file-|\.parts$", "")));
            var parts = Directory.GetFiles(folder, "*" + BlobStore.ListEnding)
                .Except(old.Select(blob => blob.FullName))
                .SelectMany(list => Regex.Split(ReadWhileInUse(list), @"[^\w-]")).ToHashSet();
            // A blob may have been stored again since it was listed.
            old.Where(blob => !parts.Contains(blob.Name))
                .Where(blob => File.GetLastWriteTimeUtc(blob.FullName) == blob.LastWriteTimeUtc)
                .ToList().ForEach(blob => blob.Delete());
        }

        private static string ReadWhileInUse(string path)
        {
            using var reader = new StreamReader(
                new FileStream(path, FileMode.Open, FileAccess.Read, FileShare.ReadWrite | FileShare.Delete)
            );
            return reader.ReadToEnd();
        }

        /// <summary>A blob that is stored again is not rewritten, but its life starts anew.</summary>
        public static void RenewBlob(string folder, string path)
        {
            if (Path.GetDirectoryName(Path.GetFullPath(path)) == Path.GetFullPath(folder) && File.Exists(path))
            {
                File.SetLastWriteTimeUtc(path, DateTime.UtcNow);
            }
        }

        /// <summary>
        /// Makes an empty folder, and removes all but the few most recently changed ones, which may still be in use.
        /// </summary>
        public static string Create(string root, HostLog log)
        {
            var earlier = Directory.CreateDirectory(root).GetDirectories()
                .OrderBy(folder => folder.LastWriteTimeUtc).ThenBy(folder => folder.Name, StringComparer.Ordinal);
            foreach (var old in earlier.SkipLast(Kept))
            {
                try
                {
                    old.Delete(recursive: true);
                }
                catch (Exception error) when (StoredFile.IsFileError(error))
                {
                    log.Write($"Cannot remove {old.FullName} yet: {error.Message}");
                }
            }

            return Directory.CreateDirectory(Path.Combine(root, $"{DateTime.UtcNow.Ticks:x}-{Token.Create()[..4]}"))
                .FullName;
        }
    }
}
