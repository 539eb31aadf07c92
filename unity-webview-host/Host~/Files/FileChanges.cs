using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.Json;
using System.Threading.Tasks;

namespace AgentPanel.Host
{
    /// <summary><c>FileWrite</c> of page-messages.ts.</summary>
    internal sealed record FileWrite(string Path, string? Expect, byte[]? Content)
    {
        public string? Wanted => Content == null ? null : FileReads.Sha256(Content);

        public static FileWrite Read(JsonElement write) =>
            System.IO.Path.IsPathFullyQualified(write.Text("path"))
                ? new(
                    write.Text("path"),
                    write.OptionalText("expect"),
                    write.OptionalText("base64") is { } base64 ? Convert.FromBase64String(base64) : null
                )
                : throw new InvalidDataException($"{write.Text("path")} is not an absolute path.");
    }

    /// <summary>
    /// Changes several files, all or none. The changes that would take it back are stored first, so that a failure,
    /// or the next host after a crash, can carry those out.
    /// </summary>
    internal sealed class FileChanges
    {
        private readonly string undoFile;
        private readonly HostLog log;

        public FileChanges(string undoFile, HostLog log)
        {
            this.undoFile = undoFile;
            this.log = log;
            Finished = Task.Run(() =>
            {
                try
                {
                    UndoUnfinished();
                }
                catch (Exception error) when (StoredFile.IsFileError(error))
                {
                    // The next change tries again, and reports the cause if this still fails.
                    log.Write($"Cannot take back an unfinished change: {error.Message}");
                }
            });
        }

        /// <summary>Completes when no change is under way. It never fails.</summary>
        public Task Finished { get; private set; }

        /// <param name="folders">Each is removed afterwards if it is empty, and if that can be done.</param>
        /// <returns>The paths that were not as expected. If there are any, nothing was changed.</returns>
        public Task<List<string>> Apply(IReadOnlyList<FileWrite> writes, IEnumerable<string>? folders = null)
        {
            List<string> ApplyAndTidy()
            {
                var conflicts = ApplyNow(writes);
                try
                {
                    RemoveIfEmpty(conflicts.Count == 0 && folders != null ? folders : Array.Empty<string>());
                }
                catch (Exception error) when (StoredFile.IsFileError(error))
                {
                    log.Write($"Cannot remove an empty folder: {error.Message}");
                }

                return conflicts;
            }

            var applied = Finished.ContinueWith(_ => ApplyAndTidy(), TaskScheduler.Default);
            Finished = Task.WhenAny(applied);
            return applied;
        }

        private static byte[]? Present(string path) =>
            ShortLocks.Read(() => File.Exists(path) ? File.ReadAllBytes(path) : null);

        private static void Write(FileWrite write)
        {
            if (write.Content == null)
            {
                StoredFile.Delete(write.Path);
                return;
            }

            var folder = Directory.CreateDirectory(Path.GetDirectoryName(write.Path)!).FullName;
            // Unity ignores a name that begins with a dot.
            var temporary = Path.Combine(folder, $".{Path.GetFileName(write.Path)}.agent-panel");
            try
            {
                if (File.Exists(write.Path))
                {
                    // The copy keeps the file's permissions. So a file that version control left read-only refuses the
                    // write.
                    ShortLocks.Change(() => File.Copy(write.Path, temporary, overwrite: true));
                }

                StoredFile.Replace(write.Path, temporary, stream => stream.Write(write.Content));
            }
            catch when (File.Exists(temporary))
            {
                File.SetAttributes(temporary, FileAttributes.Normal);
                StoredFile.Delete(temporary);
                throw;
            }
        }

        private static IEnumerable<string> MissingFoldersOf(string path)
        {
            while (Path.GetDirectoryName(path) is { } folder && !Directory.Exists(folder))
            {
                yield return path = folder;
            }
        }

        private static void RemoveIfEmpty(IEnumerable<string> folders)
        {
            foreach (var folder in folders.OrderByDescending(folder => folder.Length))
            {
                if (Directory.Exists(folder) && !Directory.EnumerateFileSystemEntries(folder).Any())
                {
                    ShortLocks.Change(() => Directory.Delete(folder));
                }
            }
        }

        private List<string> ApplyNow(IReadOnlyList<FileWrite> writes)
        {
            UndoUnfinished();
            var undo = writes.Select(write => new FileWrite(write.Path, write.Wanted, Present(write.Path))).ToList();
            var pairs = writes.Zip(undo, (write, back) => (Write: write, Now: back.Wanted)).ToList();
            if (pairs.All(pair => pair.Now == pair.Write.Wanted))
            {
                return new();
            }

            var conflicts = pairs.Where(pair => pair.Now != pair.Write.Expect).Select(pair => pair.Write.Path).ToList();
            if (conflicts.Count == 0)
            {
                StoreUndo(undo);
                try
                {
                    writes.ToList().ForEach(Write);
                    StoredFile.Delete(undoFile);
                }
                finally
                {
                    UndoUnfinished();
                }
            }

            return conflicts;
        }

        private void StoreUndo(List<FileWrite> undo)
        {
            var changes = undo.Select(back => new { back.Path, back.Expect, base64 = back.Content });
            var newFolders = undo.SelectMany(back => MissingFoldersOf(back.Path)).Distinct();
            var version = StoredFormats.Undo.Version;
            StoredFile.Replace(undoFile, Json.WriteBytes(new { version, changes, newFolders }));
        }

        private void UndoUnfinished()
        {
            var undo = StoredFile.Load(
                undoFile,
                StoredFormats.Undo,
                file => new Undo(file.Items("changes").Select(FileWrite.Read).ToList(), file.Texts("newFolders")),
                log,
                out _
            );
            if (undo == null)
            {
                return;
            }

            // The order is reversed for the sake of a rename that changes only letter case. A file that was edited
            // since then is left alone.
            foreach (var back in Enumerable.Reverse(undo.Changes))
            {
                if (back.Expect != back.Wanted && (back with { Content = Present(back.Path) }).Wanted == back.Expect)
                {
                    Write(back);
                }
            }

            RemoveIfEmpty(undo.NewFolders);
            StoredFile.Delete(undoFile);
        }

        private sealed record Undo(List<FileWrite> Changes, List<string> NewFolders);
    }
}
