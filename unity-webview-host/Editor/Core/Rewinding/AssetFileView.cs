using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>
    /// The project's asset files, as a rewind changes them. In a rehearsal it only records what it would do.
    /// </summary>
    internal sealed class AssetFileView
    {
        private readonly IAssets _assets;
        private readonly AssetPaths _paths;
        private readonly SavedCopies _copies;
        private readonly bool _pretends;

        // Maps a file's real path to the hash that it would have, or to null if it would be gone.
        private readonly Dictionary<string, string?> _pretended = new();
        private readonly List<(string From, string To)> _pretendedMoves = new();

        public AssetFileView(IAssets assets, AssetPaths paths, SavedCopies copies, bool pretends) =>
            (_assets, _paths, _copies, _pretends) = (assets, paths, copies, pretends);

        public static bool IsWithin(string path, string asset) => path == asset + ".meta"
            || (path + "/").StartsWith(asset + "/", StringComparison.Ordinal);

        /// <summary>Where Unity has the asset that would be at this path.</summary>
        public string Actual(string path) => Enumerable.Reverse(_pretendedMoves).Aggregate(path, (at, move) =>
            IsWithin(at, move.To) ? move.From + at[move.To.Length..]
            : IsWithin(at, move.From) ? move.To + at[move.From.Length..]
            : at);

        public bool IsPromised(string path) => _pretended.GetValueOrDefault(Actual(path)) != null;

        /// <summary>
        /// Whether a rehearsal has changed the file at this real path, so that its references cannot be read from disk.
        /// </summary>
        public bool IsPretended(string actual) => _pretended.ContainsKey(actual);

        /// <summary>As in <see cref="AssetListing"/>.</summary>
        public List<string> Entries(string path)
        {
            var actual = Actual(path);
            var moved = _pretendedMoves.Select(move => move.To).Where(to => IsWithin(to, path));
            return AssetListing.Entries(_paths.Check(actual))
                .Concat(_pretended.Keys.Where(one => IsWithin(one, actual)).Select(one => one[actual.Length..]))
                .Concat(moved.Select(to => to[path.Length..]))
                .Distinct().Where(entry => Exists(path + entry)).ToList();
        }

        public string? HashOf(string path) => _pretended.TryGetValue(Actual(path), out var hash) ? hash
            : OnDisk(Actual(path)) is var onDisk && File.Exists(onDisk) ? SavedCopies.HashOfFile(onDisk)
            : Directory.Exists(onDisk) ? AssetListing.Folder
            : null;

        public bool Has(string path, JObject listing) => Entries(path) is var entries && entries.Count == listing.Count
            && entries.All(entry => HashOf(path + entry) == (string?)listing[entry]);

        public bool IsUnsaved(string path) => _assets.IsUnsaved(Actual(path));

        /// <returns>False, with nothing written, if a copy is gone.</returns>
        public bool Write(string path, JObject listing)
        {
            var entries = listing.Properties().Select(entry => (entry.Name, Hash: (string)entry.Value!))
                .Select(entry => (entry.Name, entry.Hash, Copy: _copies.PathOf(entry.Hash))).ToList();
            if (entries.Any(entry => entry.Hash != AssetListing.Folder && entry.Copy == null))
            {
                return false;
            }

            foreach (var (name, hash, copy) in entries)
            {
                var onDisk = OnDisk(path + name);
                if (_pretends)
                {
                    _pretended[Actual(path + name)] = hash;
                    continue;
                }

                Directory.CreateDirectory(copy == null ? onDisk : Path.GetDirectoryName(onDisk)!);
                if (copy != null)
                {
                    Replace(onDisk, copy);
                }
            }

            if (!_pretends)
            {
                _assets.Reimport(path);
            }

            return true;
        }

        public void Trash(string path)
        {
            if (_pretends)
            {
                Entries(path).ForEach(entry => _pretended[Actual(path + entry)] = null);
            }
            else
            {
                _assets.Trash(path);
            }
        }

        public void Move(string from, string to)
        {
            if (_pretends)
            {
                _pretendedMoves.Add((from, to));
            }
            else
            {
                _assets.Move(from, to);
            }
        }

        /// <summary>
        /// In one step, so that a crash leaves no half of a file. Unity ignores a name that begins with a dot.
        /// </summary>
        private static void Replace(string path, string copy)
        {
            var temporary = Path.Combine(Path.GetDirectoryName(path)!, $".{Path.GetFileName(path)}.agent-panel");
            File.Copy(copy, temporary, overwrite: true);
            try
            {
                if (File.Exists(path))
                {
                    File.Replace(temporary, path, destinationBackupFileName: null);
                }
                else
                {
                    File.Move(temporary, path);
                }
            }
            finally
            {
                File.Delete(temporary);
            }
        }

        private bool Exists(string path) => _pretended.TryGetValue(Actual(path), out var hash)
            ? hash != null
            : OnDisk(Actual(path)) is var onDisk && (File.Exists(onDisk) || Directory.Exists(onDisk));

        private string OnDisk(string path) => _paths.Locate(path);
    }
}
