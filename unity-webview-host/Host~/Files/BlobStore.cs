using System;
using System.Collections.Generic;
using System.IO;
using System.IO.Compression;
using System.Linq;
using System.Security.Cryptography;

namespace AgentPanel.Host
{
    /// <summary>
    /// Keeps versions of files. A large one is cut where its content says, so an edit changes only the part that it is
    /// in. Each part is stored once, and the version is a list of them.
    /// </summary>
    internal sealed class BlobStore
    {
        public const string ListEnding = ".parts";
        private const int SmallestPart = 32 * 1024;
        private const int LargestPart = 256 * 1024;

        private readonly string folder;
        private readonly object gate = new();

        public BlobStore(string folder) => this.folder = folder;

        /// <returns>The file's SHA-256.</returns>
        public string Keep(Stream file)
        {
            Directory.CreateDirectory(folder);
            using var whole = IncrementalHash.CreateHash(HashAlgorithmName.SHA256);
            var (parts, isLarge) = (new List<string>(), file.Length > LargestPart);
            var small = new MemoryStream();
            foreach (var part in PartsOf(file))
            {
                whole.AppendData(part);
                if (isLarge)
                {
                    parts.Add("part-" + FileReads.Sha256(part));
                    WriteOnce(parts[^1], stream =>
                    {
                        using var packed = new GZipStream(stream, CompressionLevel.Fastest, leaveOpen: true);
                        packed.Write(part);
                    });
                }
                else
                {
                    small.Write(part);
                }
            }

            var sha256 = Convert.ToHexString(whole.GetHashAndReset()).ToLowerInvariant();
            var list = new { version = StoredFormats.Parts.Version, parts };
            WriteOnce(
                $"file-{sha256}{(isLarge ? ListEnding : "")}",
                stream => stream.Write(isLarge ? Json.WriteBytes(list) : small.ToArray()));
            return sha256;
        }

        /// <summary>Answers <c>readBlob</c>, whether the blob is stored whole or in parts.</summary>
        public object Read(string name)
        {
            var path = Path.Combine(folder, Path.GetFileName(name));
            try
            {
                if (!File.Exists(path))
                {
                    return new { status = "ok", base64 = Joined(path + ListEnding) };
                }

                return new FileInfo(path).Length > FileReads.MaxBytes
                    ? new { status = "tooLarge" }
                    : new { status = "ok", base64 = ShortLocks.Read(() => File.ReadAllBytes(path)) };
            }
            catch (Exception error) when (
                error is FileNotFoundException or DirectoryNotFoundException || Json.IsMalformed(error))
            {
                return new { status = "missing" };
            }
        }

        private byte[] Joined(string list)
        {
            var joined = new MemoryStream();
            foreach (var part in StoredFormats.Parts.Read(list).Texts("parts"))
            {
                using var packed = new GZipStream(
                    ShortLocks.Read(() => File.OpenRead(Path.Combine(folder, Path.GetFileName(part)))),
                    CompressionMode.Decompress);
                packed.CopyTo(joined);
            }

            // A truncated part unpacks without an error, so the hash is checked.
            var bytes = joined.ToArray();
            return Path.GetFileName(list) == $"file-{FileReads.Sha256(bytes)}{ListEnding}"
                ? bytes
                : throw new InvalidDataException($"The parts of {list} are damaged.");
        }

        /// <summary>
        /// Cuts a file wherever the hash of the last 32 bytes is low. The parts share one buffer, so each is valid only
        /// until the next is read.
        /// </summary>
        private static IEnumerable<ArraySegment<byte>> PartsOf(Stream file)
        {
            var (buffer, filled) = (new byte[LargestPart], 0);
            while (true)
            {
                while (filled < buffer.Length && file.Read(buffer, filled, buffer.Length - filled) is > 0 and var read)
                {
                    filled += read;
                }

                if (filled == 0)
                {
                    yield break;
                }

                var (length, hash) = (0, 0u);
                while (length < filled && (length < SmallestPart || hash >> 16 != 0))
                {
                    hash = unchecked((hash << 1) + ((buffer[length++] + 1u) * 2654435761u));
                }

                yield return new ArraySegment<byte>(buffer, 0, length);
                Buffer.BlockCopy(buffer, length, buffer, 0, filled -= length);
            }
        }

        private void WriteOnce(string name, Action<Stream> write)
        {
            var path = Path.Combine(folder, name);
            // Two chats may keep the same file at once.
            lock (gate)
            {
                if (File.Exists(path))
                {
                    Scratch.RenewBlob(folder, path);
                }
                else
                {
                    StoredFile.Replace(path, write);
                }
            }
        }
    }
}
