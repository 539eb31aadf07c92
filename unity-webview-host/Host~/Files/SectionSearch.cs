using System;
using System.Buffers;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Text;
using System.Text.Json;
using System.Threading;

namespace AgentPanel.Host
{
    /// <summary>One <c>findSections</c> request: the parts of many text files that hold one of some words.</summary>
    internal sealed class SectionSearch
    {
        private const int MaxFileBytes = 512 * 1024 * 1024;
        private const int MaxFoundBytes = 48 * 1024 * 1024;
        private const int HeadBytes = 64;
        private static readonly TimeSpan Patience = TimeSpan.FromSeconds(60);

        private readonly string project;
        private readonly List<string> endings;
        private readonly Words words;
        private readonly Words binaryWords;
        private readonly byte[] separator;
        private readonly HashSet<string> linkedFolders = new();
        private readonly List<string> unreadableFolders = new();
        private readonly Stopwatch watch = Stopwatch.StartNew();
        private long foundBytes;

        private SectionSearch(string project, JsonElement request)
        {
            this.project = project;
            endings = request.Texts("endings");
            words = new Words(request.Texts("words").Distinct().Select(Encoding.UTF8.GetBytes));
            binaryWords = new Words(request.Texts("bytes").Select(Convert.FromBase64String));
            separator = Encoding.UTF8.GetBytes(request.Text("separator"));
        }

        private enum Status
        {
            Searched,

            /// <summary>The file is not text, and holds one of the byte sequences that were asked for.</summary>
            Binary,
            Unreadable,
        }

        public static object Answer(string project, JsonElement request) =>
            new SectionSearch(project, request).Run(request.Texts("paths"));

        private object Run(IEnumerable<string> paths)
        {
            var files = paths.SelectMany(path => Directory.Exists(Full(path)) ? Walk(path) : new[] { path }).ToList();
            var results = files.AsParallel().AsOrdered().Select(Search).ToList();
            if (foundBytes > MaxFoundBytes)
            {
                throw new IOException($"The project has over {MaxFoundBytes >> 20} MB of matching text.");
            }

            IEnumerable<string> Those(Status status) =>
                results.Where(result => result.Status == status).Select(result => result.Path);
            return new
            {
                files = results.Where(one => one.Sections.Count > 0).Select(one => new { one.Path, one.Sections }),
                binary = Those(Status.Binary),
                unreadable = unreadableFolders.Concat(Those(Status.Unreadable)),
            };
        }

        private string Full(string path) => Path.Combine(project, path);

        /// <summary>
        /// Walks as Unity imports: it skips hidden names and those that end in a tilde, and enters linked folders.
        /// </summary>
        private IEnumerable<string> Walk(string path)
        {
            var (folder, entries) = (new DirectoryInfo(Full(path)), Array.Empty<FileSystemInfo>());
            try
            {
                if (folder.LinkTarget == null || IsNewTarget(folder))
                {
                    entries = folder.GetFileSystemInfos();
                }
            }
            catch (Exception error) when (StoredFile.IsFileError(error))
            {
                unreadableFolders.Add(path);
            }

            return entries.Where(entry => !entry.Name.StartsWith('.') && !entry.Name.EndsWith('~'))
                .Where(entry => entry is DirectoryInfo
                    || endings.Exists(ending => entry.Name.EndsWith(ending, StringComparison.OrdinalIgnoreCase)))
                .OrderBy(entry => entry.Name, StringComparer.Ordinal)
                .SelectMany(entry =>
                    entry is DirectoryInfo ? Walk($"{path}/{entry.Name}") : new[] { $"{path}/{entry.Name}" });
        }

        /// <summary>A link to a folder above it would never end.</summary>
        private bool IsNewTarget(DirectoryInfo link)
        {
            var target = Path.TrimEndingDirectorySeparator(link.ResolveLinkTarget(returnFinalTarget: true)!.FullName);
            return !link.FullName.StartsWith(target + Path.DirectorySeparatorChar, StringComparison.Ordinal)
                && linkedFolders.Add(target);
        }

        private Result Search(string path)
        {
            var sections = new List<string>();
            try
            {
                var isTooMuch = watch.Elapsed > Patience || Interlocked.Read(ref foundBytes) > MaxFoundBytes;
                return new(path, isTooMuch ? Status.Unreadable : Read(new FileInfo(Full(path)), sections), sections);
            }
            catch (Exception error) when (StoredFile.IsFileError(error))
            {
                return new(path, Status.Unreadable, sections);
            }
        }

        private Status Read(FileInfo file, List<string> sections)
        {
            // A named pipe or a device has no length either, and opening one may block.
            if (!file.Exists || (file.ResolveLinkTarget(true) ?? file) is not FileInfo { Exists: true, Length: > 0 })
            {
                return Status.Searched;
            }

            using var handle = ShortLocks.Read(() =>
                File.OpenHandle(file.FullName, share: FileShare.ReadWrite | FileShare.Delete));
            var length = RandomAccess.GetLength(handle);
            if (length > MaxFileBytes)
            {
                return Status.Unreadable;
            }

            var (bytes, filled) = (ArrayPool<byte>.Shared.Rent((int)length), 0);
            while (filled < length && RandomAccess.Read(handle, bytes.AsSpan(filled), filled) is > 0 and var count)
            {
                filled += count;
            }

            var status = Look(bytes.AsSpan(0, filled), sections);
            ArrayPool<byte>.Shared.Return(bytes);
            return status;
        }

        private Status Look(ReadOnlySpan<byte> content, List<string> sections)
        {
            if (content[..Math.Min(HeadBytes, content.Length)].Contains((byte)0))
            {
                return binaryWords.EndOfFirst(content) < 0 ? Status.Searched : Status.Binary;
            }

            Collect(content, sections);
            return Status.Searched;
        }

        private void Collect(ReadOnlySpan<byte> text, List<string> sections)
        {
            while (words.EndOfFirst(text) is >= 0 and var at)
            {
                var start = separator.Length > 0 ? Math.Max(0, text[..at].LastIndexOf(separator)) : 0;
                var rest = separator.Length > 0 ? text[at..].IndexOf(separator) : -1;
                var end = rest < 0 ? text.Length : at + rest;
                if (Interlocked.Add(ref foundBytes, end - start) > MaxFoundBytes)
                {
                    return;
                }

                sections.Add(Encoding.UTF8.GetString(text[start..end]).TrimStart('\uFEFF'));
                text = text[end..];
            }
        }

        private sealed record Result(string Path, Status Status, List<string> Sections);
    }
}
