using System;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>Completes "@" from the project's files and the open scenes' objects.</summary>
    internal static class Mentions
    {
        private const int Shown = 20;
        private const int NoMatch = int.MaxValue;
        private const StringComparison AnyCase = StringComparison.OrdinalIgnoreCase;

        public static JArray For(string text, IWorld world, IAssets assets)
        {
            var addresses = new Addresses(world);
            // Building a path means walking to the root, so it is done only for objects whose name matches.
            var lastName = text[(text.LastIndexOf('/') + 1)..];
            var objects = world.AllNodes().Select(node => (Node: node, Rank: Rank(lastName, node.Name, "")))
                .Where(found => found.Rank != NoMatch).OrderBy(found => found.Rank)
                .Select(found => (found.Rank, found.Node, Path: addresses.PathOf(found.Node)))
                .Where(found => lastName == text || found.Path.Contains(text, AnyCase))
                .Take(Shown)
                .Select(found => (found.Rank, Row: Row("object", found.Node.Name, found.Path, found.Node.Id)));
            var files = assets.AllPaths().Where(ProjectPaths.IsAsset)
                .Select(path => (Path: path, Rank: Rank(text, ProjectPaths.NameOf(path), path)))
                .Where(found => found.Rank != NoMatch)
                .Select(found => (found.Path, Rank: found.Rank + (found.Path[0] == 'P' ? 10 : 0)))
                .OrderBy(found => found.Rank).ThenBy(found => found.Path.Length)
                .ThenBy(found => found.Path, StringComparer.Ordinal).Take(Shown)
                .Select(found =>
                    (found.Rank, Row: Row("asset", ProjectPaths.NameOf(found.Path), found.Path, found.Path)));

            // Files and objects of equal rank alternate, so that neither kind crowds the other out.
            return new JArray(files.Select((found, place) => (found.Rank, place, found.Row))
                .Concat(objects.Select((found, place) => (found.Rank, place, found.Row)))
                .OrderBy(found => (found.Rank, found.place)).Take(Shown).Select(found => found.Row));
        }

        private static int Rank(string text, string name, string path) =>
            name.StartsWith(text, AnyCase) ? name.Length == text.Length || name[text.Length] == '.' ? 0 : 1
            : name.Contains(text, AnyCase) ? 2
            : path.Contains(text, AnyCase) ? 3
            : HasInOrder(name, text) ? 4
            : NoMatch;

        private static bool HasInOrder(string name, string letters)
        {
            var found = 0;
            for (var at = 0; at < name.Length && found < letters.Length; at++)
            {
                found += char.ToUpperInvariant(name[at]) == char.ToUpperInvariant(letters[found]) ? 1 : 0;
            }

            return found == letters.Length;
        }

        private static JObject Row(string kind, string label, string path, string id) =>
            new() { ["kind"] = kind, ["label"] = label, ["path"] = path, ["id"] = id };
    }
}
