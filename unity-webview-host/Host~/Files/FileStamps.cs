using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace AgentPanel.Host
{
    /// <summary>The <c>stampFiles</c> request.</summary>
    internal static class FileStamps
    {
        private const int MaxHashedBytes = 4 * 1024 * 1024;

        public static object Of(IEnumerable<string> paths) => new { files = paths.Select(StampOf).ToList() };

        private static object? StampOf(string path)
        {
            try
            {
                var entry = new FileInfo(path);
                var file = entry.LinkTarget == null ? entry : entry.ResolveLinkTarget(returnFinalTarget: true);
                if (file is not FileInfo { Exists: true, Length: var length, LastWriteTimeUtc: var time })
                {
                    return null;
                }

                // An assembly has hundreds of references, which are too many to hash each time.
                var isLarge = length > MaxHashedBytes || path.EndsWith(".dll", StringComparison.OrdinalIgnoreCase);
                return new
                {
                    stamp = isLarge ? $"{length}@{time.Ticks}" : Hash(path, length),
                    modifiedAt = new DateTimeOffset(time).ToUnixTimeMilliseconds(),
                };
            }
            catch (Exception error) when (error is FileNotFoundException or DirectoryNotFoundException)
            {
                return null;
            }
        }

        // A named pipe or a device claims to be empty, and reading it might never end.
        private static string Hash(string path, long length) =>
            FileReads.Sha256(length == 0 ? Array.Empty<byte>() : ShortLocks.Read(() => File.ReadAllBytes(path)));
    }
}
