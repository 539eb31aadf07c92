using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;

namespace AgentPanel.Core
{
    /// <summary>Which files the scene tools may touch. Code goes through the script gate, never through them.</summary>
    internal sealed class AssetPaths
    {
        private const RegexOptions AnyCase = RegexOptions.IgnoreCase | RegexOptions.CultureInvariant;
        private const string Code = @"\.(cs|asmdef|asmref|rsp|dll|so|dylib|bundle)(/|$)";

        // Unity skips hidden names, and Windows drops a last dot or space, so "A.cs." would be a script.
        private const string OddName = @"^$|^[. ]|[. ~]$|\.meta$|[\\:*?""<>|\p{Cc}]";

        public AssetPaths(IAssets assets) => Assets = assets;

        public IAssets Assets { get; }

        /// <summary>Throws unless it may be written.</summary>
        /// <returns>Where it is on disk.</returns>
        public string Check(string path)
        {
            var (root, names) = Split(path) ?? throw new RefusalException(
                $"{path} is not inside Assets/ or an embedded package, so it cannot be changed.");
            if (names.Any(name => Regex.IsMatch(name, OddName, AnyCase)))
            {
                throw new RefusalException($"Unity would not import \"{path}\". Use plain names, with / between them.");
            }

            if (Regex.IsMatch(string.Join("/", names), Code, AnyCase) || IsManifest(path, names))
            {
                throw CodeRefusal($"{path} is code, or decides what is compiled");
            }

            foreach (var name in names)
            {
                root = Path.Combine(root, name);
                if (Exists(root) && IsLink(root))
                {
                    throw new RefusalException($"{path} goes through a link, which may lead out of the project.");
                }
            }

            return root;
        }

        /// <summary>The same, for all that it holds too.</summary>
        /// <returns>Its files, as what follows its own path: one empty string for a file.</returns>
        public List<string> CheckWithContents(string path)
        {
            var place = Check(path);
            var inside = Contents(place).Select(entry => entry[place.Length..].Replace('\\', '/')).ToList();
            if (inside.Find(entry => Regex.IsMatch(entry, Code, AnyCase) || IsLink(place + entry)) is { } code)
            {
                throw CodeRefusal($"{path} holds {path}{code}");
            }

            var files = inside.FindAll(entry =>
                File.Exists(place + entry) && !entry.EndsWith(".meta", StringComparison.Ordinal));
            return files.Count > 0 ? files : new() { "" };
        }

        public bool IsTaken(string path) => Exists(Check(path));

        /// <summary>From the project's folder. An embedded package's folder need not have the package's name.</summary>
        public string FileOf(string path) =>
            Path.GetRelativePath(Assets.ProjectFolder, Check(path)).Replace('\\', '/');

        /// <summary>Where it is on disk, for the .meta file or the contents of a path that has been checked.</summary>
        public string Locate(string path) => Split(path) is var (root, names)
            ? names.Aggregate(root, Path.Combine)
            : Check(path);

        /// <summary>The reverse of <see cref="FileOf"/>. Null for a file that is no asset.</summary>
        public string? AssetOf(string file) => file.Split('/') switch
        {
            { Length: > 1 } names when names[0] == "Assets" => file,
            { Length: > 2 } names when names[0] == "Packages" => Assets.Packages
                .Where(one => Path.GetFileName(Assets.EmbeddedFolder(one.Name)) == names[1])
                .Select(one => string.Join("/", names.Skip(2).Prepend("Packages/" + one.Name))).FirstOrDefault(),
            _ => null,
        };

        private (string Root, string[] Names)? Split(string path) => path.Split('/') switch
        {
            { Length: > 1 } names when names[0] == "Assets" =>
                (Path.Combine(Assets.ProjectFolder, "Assets"), names[1..]),
            { Length: > 2 } names when names[0] == "Packages" && Assets.EmbeddedFolder(names[1]) is { } folder =>
                (folder, names[2..]),
            _ => null,
        };

        private static bool IsManifest(string path, string[] names) =>
            path.StartsWith("Packages/", StringComparison.Ordinal) && names.Length == 1
            && names[0].Equals("package.json", StringComparison.OrdinalIgnoreCase);

        private static IEnumerable<string> Contents(string folder) => Directory.Exists(folder) && !IsLink(folder)
            ? Directory.GetFileSystemEntries(folder).OrderBy(entry => entry, StringComparer.Ordinal)
                .SelectMany(entry => Contents(entry).Prepend(entry))
            : Array.Empty<string>();

        private static bool Exists(string place) => File.Exists(place) || Directory.Exists(place);

        private static bool IsLink(string place) => (File.GetAttributes(place) & FileAttributes.ReparsePoint) != 0;

        private static RefusalException CodeRefusal(string why) => new(
            $"{why}. Scripts are written, moved and deleted with uap_scripts_commit; for other code, ask the user.");
    }
}
