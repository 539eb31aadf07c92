using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>
    /// Lists an asset's files by what follows the asset's path: "" for the asset itself, ".meta" or "/Inner.mat".
    /// </summary>
    internal static class AssetListing
    {
        /// <summary>A folder has this instead of a hash.</summary>
        public const string Folder = "";

        /// <summary>Copying more than this would freeze the editor for too long.</summary>
        private const long MaxBytes = 256L * 1024 * 1024;

        public static IEnumerable<string> Entries(string onDisk) => new[] { onDisk, onDisk + ".meta" }
            .Concat(Directory.Exists(onDisk)
                ? Directory.GetFileSystemEntries(onDisk, "*", SearchOption.AllDirectories)
                : Array.Empty<string>())
            .Where(entry => File.Exists(entry) || Directory.Exists(entry))
            .Select(entry => entry[onDisk.Length..].Replace('\\', '/'));

        /// <summary>Null if it is too large.</summary>
        /// <param name="hashOf">Takes a file's path.</param>
        public static JObject? Take(string onDisk, Func<string, string> hashOf)
        {
            var entries = Entries(onDisk).OrderBy(entry => entry, StringComparer.Ordinal).ToList();
            var files = entries.Where(entry => File.Exists(onDisk + entry)).ToHashSet();
            return files.Sum(entry => new FileInfo(onDisk + entry).Length) > MaxBytes ? null : new JObject(
                entries.Select(entry => new JProperty(entry, files.Contains(entry) ? hashOf(onDisk + entry) : Folder)));
        }

        /// <summary>The paths of the assets in it, for which Unity has objects.</summary>
        public static IEnumerable<string> AssetsIn(string path, JObject listing) => listing.Properties()
            .Where(entry => (string?)entry.Value != Folder && !entry.Name.EndsWith(".meta", StringComparison.Ordinal))
            .Select(entry => path + entry.Name);
    }
}
