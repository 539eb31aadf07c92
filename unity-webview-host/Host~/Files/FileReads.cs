using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Security.Cryptography;
using System.Threading.Tasks;

namespace AgentPanel.Host
{
    /// <summary>The requests that read. The model chooses the path, so it may name anything.</summary>
    internal static class FileReads
    {
        public const int MaxBytes = 32 * 1024 * 1024;
        private const int MaxLinesLength = 64 * 1024 * 1024;
        private static readonly TimeSpan Patience = TimeSpan.FromSeconds(3);

        public static Task<object> Text(string path, long maxBytes) =>
            Read(path, maxBytes, _ => new { status = "ok", text = File.ReadAllText(path) });

        public static Task<object> Bytes(string path, long maxBytes) => Read(path, maxBytes, _ =>
            {
                var bytes = File.ReadAllBytes(path);
                return new
                {
                    status = "ok",
                    base64 = Convert.ToBase64String(bytes),
                    sha256 = Sha256(bytes),
                    modifiedAt = MillisecondsOf(File.GetLastWriteTimeUtc(path)),
                };
            });

        /// <summary>Only the opening is timed, since storing many parts may be slow.</summary>
        public static async Task<object> Keep(string path, long maxBytes, BlobStore blobs)
        {
            var looked = await Read(path, maxBytes, _ => path);
            return looked is not string ? looked : await Task.Run(() =>
                ReadNow(path, maxBytes, file => new { status = "ok", sha256 = blobs.Keep(file) }));
        }

        public static string Sha256(ReadOnlySpan<byte> bytes) =>
            Convert.ToHexString(SHA256.HashData(bytes)).ToLowerInvariant();

        public static object List(string folder, int max, bool shallow = false)
        {
            var root = new DirectoryInfo(folder);
            var files = root.Exists ? Walk(root, "", shallow).Take(max + 1).ToList() : new();
            return new { files = files.Take(max), more = files.Count > max };
        }

        public static object Lines(string path, Func<string, bool> wanted, long max)
        {
            // The CLI may be writing it.
            using var reader = new StreamReader(
                new FileStream(path, FileMode.Open, FileAccess.Read, FileShare.ReadWrite | FileShare.Delete));
            var (lines, length) = (new List<string>(), 0L);
            while (lines.Count < max && reader.ReadLine() is { } line)
            {
                if (wanted(line))
                {
                    length += line.Length;
                    lines.Add(length <= MaxLinesLength
                        ? line
                        : throw new IOException($"{path} has over {MaxLinesLength >> 20} MB of such lines."));
                }
            }

            return new { lines };
        }

        private static long MillisecondsOf(DateTime utc) => new DateTimeOffset(utc).ToUnixTimeMilliseconds();

        private static IEnumerable<object> Walk(DirectoryInfo folder, string prefix, bool shallow) =>
            folder
                .EnumerateFileSystemInfos()
                .Where(entry => !(shallow && entry is DirectoryInfo))
                .OrderBy(entry => entry.Name, StringComparer.Ordinal)
                .SelectMany(entry =>
                    entry is DirectoryInfo { LinkTarget: null } inner
                        ? Walk(inner, $"{prefix}{entry.Name}/", shallow)
                        : new[]
                        {
                            new
                            {
                                path = prefix + entry.Name,
                                link = entry.LinkTarget != null,
                                modifiedAt = MillisecondsOf(entry.LastWriteTimeUtc),
                            },
                        }
                );

        private static async Task<object> Read(string path, long maxBytes, Func<Stream, object> read)
        {
            // Opening a named pipe blocks until someone writes to it.
            var reading = Tasks.OnOwnThread(() => ReadNow(path, Math.Min(maxBytes, MaxBytes), read));
            return await reading.EndsWithin(Patience)
                ? await reading
                : Unreadable($"{path} did not answer within {Patience.TotalSeconds} seconds.");
        }

        private static object ReadNow(string path, long maxBytes, Func<Stream, object> read)
        {
            try
            {
                using var file = ShortLocks.Read(() =>
                    new FileStream(path, FileMode.Open, FileAccess.Read, FileShare.ReadWrite, bufferSize: 0));

                // A device such as /dev/zero claims to be empty and then never ends.
                if (!file.CanSeek || (file.Length == 0 && file.ReadByte() >= 0))
                {
                    return Unreadable($"{path} is not a regular file.");
                }

                return file.Length > maxBytes ? new { status = "tooLarge" } : ShortLocks.Read(() =>
                {
                    file.Position = 0;
                    return read(file);
                });
            }
            catch (Exception error) when (error is FileNotFoundException or DirectoryNotFoundException)
            {
                return new { status = "missing" };
            }
            catch (Exception error)
                when (StoredFile.IsFileError(error) || error is ArgumentException or NotSupportedException)
            {
                return Unreadable(error.Message);
            }
        }

        private static object Unreadable(string detail) => new { status = "unreadable", detail };
    }
}
