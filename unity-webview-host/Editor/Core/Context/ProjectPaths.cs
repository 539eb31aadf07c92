using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;

namespace AgentPanel.Core
{
    /// <summary>Turns the paths in answers, in stack traces and from the system into asset paths.</summary>
    internal static class ProjectPaths
    {
        private static readonly Regex CachedPackage = new("^Library/PackageCache/([^/@]+)@[^/]*/");

        public static bool IsAsset(string path) => path.StartsWith("Assets/", StringComparison.Ordinal)
            || path.StartsWith("Packages/", StringComparison.Ordinal);

        public static string NameOf(string path) => path[(path.LastIndexOf('/') + 1)..];

        /// <summary>A path outside the project stays absolute.</summary>
        public static string Relative(string path, string projectFolder)
        {
            var (plain, root) = (path.Replace('\\', '/').TrimEnd('/'), projectFolder.Replace('\\', '/') + "/");
            plain = plain.StartsWith(root, StringComparison.OrdinalIgnoreCase) ? plain[root.Length..]
                : plain.StartsWith("./", StringComparison.Ordinal) ? plain[2..]
                : plain;
            return CachedPackage.Replace(plain, "Packages/$1/");
        }

        /// <summary>
        /// A partial path is resolved if only one file ends with it, or only one file in Assets does.
        /// </summary>
        public static IEnumerable<string?> Locate(IEnumerable<string> names, IAssets assets)
        {
            var byName = new Lazy<ILookup<string, string>>(() => assets.AllPaths().Where(IsAsset).ToLookup(NameOf));
            return names.Select(name => Relative(name, assets.ProjectFolder)).Select(path =>
            {
                if (IsAsset(path))
                {
                    return !path.Contains("/..") && assets.TypeAt(path) != null ? path : null;
                }

                var found = byName.Value[NameOf(path)]
                    .Where(one => one.EndsWith("/" + path, StringComparison.Ordinal)).ToList();
                found = found.Count > 1 ? found.FindAll(one => one[0] == 'A') : found;
                return found.Count == 1 ? found[0] : null;
            });
        }
    }
}
