using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace AgentPanel.Host
{
    /// <summary>The <c>copyFiles</c> request.</summary>
    internal static class FileCopies
    {
        public static void Copy(string from, string to, Dictionary<string, string>? replace)
        {
            if (Directory.Exists(from))
            {
                // Temporary files are skipped, since another host may still be writing them.
                foreach (var file in Directory.GetFiles(from).Where(file => Path.GetExtension(file) != ".tmp"))
                {
                    Copy(file, Path.Combine(to, Path.GetFileName(file)), replace);
                }
            }
            else if (File.Exists(from) && !File.Exists(to))
            {
                Directory.CreateDirectory(Path.GetDirectoryName(to)!);
                StoredFile.Replace(to, copy => Write(from, copy, replace));
                File.SetLastWriteTimeUtc(to, File.GetLastWriteTimeUtc(from));
            }
        }

        private static void Write(string from, Stream copy, Dictionary<string, string>? replace)
        {
            using var file = ShortLocks.Read(() =>
                new FileStream(from, FileMode.Open, FileAccess.Read, FileShare.ReadWrite | FileShare.Delete));
            if (replace == null)
            {
                file.CopyTo(copy);
                return;
            }

            using var reader = new StreamReader(file);
            using var writer = new StreamWriter(copy, leaveOpen: true) { NewLine = "\n" };
            while (reader.ReadLine() is { } line)
            {
                writer.WriteLine(replace.Aggregate(line, (text, pair) => text.Replace(pair.Key, pair.Value)));
            }
        }
    }
}
