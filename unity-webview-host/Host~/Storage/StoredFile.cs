using System;
using System.Globalization;
using System.IO;
using System.Text.Json;

namespace AgentPanel.Host
{
    /// <summary>What the host's files have in common: whole writes, and never being thrown away.</summary>
    internal static class StoredFile
    {
        public static bool IsFileError(Exception error) => error is IOException or UnauthorizedAccessException;

        /// <summary>Replaces the file in one step: after a crash it has the old content or the new.</summary>
        public static void Replace(string path, Action<Stream> write) => Replace(path, path + ".tmp", write);

        public static void Replace(string path, string temporary, Action<Stream> write)
        {
            using (var stream = ShortLocks.Change(() =>
                new FileStream(temporary, FileMode.Create, FileAccess.Write, FileShare.None)))
            {
                write(stream);
                stream.Flush(flushToDisk: true);
            }

            ShortLocks.Change(() => File.Move(temporary, path, overwrite: true));
        }

        public static void Delete(string path) => ShortLocks.Change(() => File.Delete(path));

        public static void Replace(string path, byte[] content) => Replace(path, stream => stream.Write(content));

        /// <summary>Gives null for a missing file, and for a damaged one, which it sets aside.</summary>
        /// <exception cref="NewerDataException">A newer release wrote it.</exception>
        /// <exception cref="IOException">It cannot be read now, which says nothing against its content.</exception>
        public static T? Load<T>(
            string path,
            StoredFormat format,
            Func<JsonElement, T> read,
            HostLog log,
            out string? setAsideAs
        )
            where T : class
        {
            setAsideAs = null;
            try
            {
                return File.Exists(path) ? read(format.Read(path)) : null;
            }
            catch (Exception error) when (Json.IsMalformed(error))
            {
                setAsideAs = SetAside(path, error, log);
                return null;
            }
        }

        /// <returns>The file's new path.</returns>
        public static string SetAside(string path, Exception cause, HostLog log)
        {
            var time = DateTime.UtcNow.ToString("yyyyMMdd-HHmmss-fffffff", CultureInfo.InvariantCulture);
            var kept = $"{path}.damaged-{time}";
            ShortLocks.Change(() => File.Move(path, kept));
            log.Write($"Set {path} aside as {kept}: {cause.Message}");
            return kept;
        }
    }
}
