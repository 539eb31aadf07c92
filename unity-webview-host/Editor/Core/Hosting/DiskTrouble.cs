using System;
using System.IO;

namespace AgentPanel.Core
{
    /// <summary>A host that cannot write cannot say so either, so after a failure the editor tries for itself.</summary>
    internal static class DiskTrouble
    {
        // The trial writes more than a build takes, since a failed build frees its room again.
        private const int Megabytes = 8;

        /// <summary>Returns the same failure, unless the per-user folder is full or cannot be written.</summary>
        public static HostFailure Behind(HostFailure failure, ProjectFiles files)
        {
            if (failure.Phase is not (HostPhase.HostDied or HostPhase.BuildFailed or HostPhase.SetupFailed))
            {
                return failure;
            }

            foreach (var wanted in new[] { files.State, files.Hosts })
            {
                var folder = wanted;
                while (!Directory.Exists(folder) && Path.GetDirectoryName(folder) is { } above)
                {
                    folder = above;
                }

                try
                {
                    Write(Path.Combine(folder, $"write-test-{Path.GetFileName(files.State)}"));
                }
                catch (Exception error) when (error is IOException or UnauthorizedAccessException)
                {
                    return new HostFailure(
                        IsFull(error) ? HostPhase.DiskFull : HostPhase.NotWritable,
                        $"{folder}\n\n{error.Message}\n\n{failure.Message}".Trim());
                }
            }

            return failure;
        }

        /// <summary>Mono gives Windows' codes on every system. .NET gives ENOSPC and EDQUOT as they are.</summary>
        private static bool IsFull(Exception error) => error.HResult < 0
            ? (error.HResult & 0xFFFF) is 39 or 112 or 1295
            : error.HResult is 28 or 69 or 122;

        private static void Write(string path)
        {
            // The bytes are random, since a disk that compresses would find room for zeros.
            var bytes = new byte[1024 * 1024];
            new Random().NextBytes(bytes);
            using var file = new FileStream(
                path, FileMode.Create, FileAccess.Write, FileShare.None, bufferSize: 1, FileOptions.DeleteOnClose);
            for (var written = 0; written < Megabytes; written++)
            {
                file.Write(bytes, 0, bytes.Length);
            }
        }
    }
}
