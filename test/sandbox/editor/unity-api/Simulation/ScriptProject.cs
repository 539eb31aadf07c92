using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Security.Cryptography;
using System.Text;
using System.Text.RegularExpressions;
using Newtonsoft.Json.Linq;

namespace Simulation
{
    internal sealed class ProjectAssembly
    {
        private string? _output;

        public string Name { get; set; } = "";
        public string Folder { get; set; } = "Assets/";
        public string? Guid { get; set; }
        public bool Unsafe { get; set; }
        public bool AutoReferenced { get; set; }
        public bool EditorOnly { get; set; }
        public bool NoEngine { get; set; }
        public bool Compiled { get; set; } = true;
        public List<string> Defines { get; } = new();
        public List<string> References { get; } = new();
        public List<string> Sources { get; } = new();

        public string Output
        {
            get => _output ?? $"Library/ScriptAssemblies/{Name}.dll";
            set => _output = value;
        }

        public string[] ResponseFiles =>
            new[] { Folder + "csc.rsp", "Assets/csc.rsp" }.Where(File.Exists).Take(1).ToArray();
    }

    /// <summary>
    /// How Unity sorts the scripts of Assets and of embedded packages into assemblies. It has no first pass, and
    /// a version define holds whenever the manifest names its package.
    /// </summary>
    internal sealed class ScriptProject
    {
        private static readonly string[] Roots = { "Assets", "Packages" };
        private readonly List<ProjectAssembly> _defined;
        private readonly List<(string Folder, ProjectAssembly? Assembly)> _folders;
        private readonly ProjectAssembly _main = new() { Name = "Assembly-CSharp" };
        private readonly ProjectAssembly _editor = new() { Name = "Assembly-CSharp-Editor", EditorOnly = true };

        public ScriptProject(IReadOnlyList<string> defines)
        {
            _defined = Files(".asmdef").Select(path => ReadDefinition(path, defines)).ToList();
            _folders = _defined.Select(one => (Folder: one.Folder, Assembly: (ProjectAssembly?)one))
                .Concat(Files(".asmref").Select(path =>
                    (Folder: FolderOf(path), Assembly: Find((string?)ReadJson(path)["reference"]))))
                .Where(one => one.Assembly != null).OrderByDescending(one => one.Folder.Length).ToList();
            foreach (var references in _defined.Select(one => one.References))
            {
                var names = references.Select(reference => Find(reference)?.Name ?? "").ToList();
                references.Clear();
                references.AddRange(names);
            }

            _main.References.AddRange(_defined.Where(one => one.AutoReferenced).Select(one => one.Name));
            _editor.References.AddRange(_main.References.Append(_main.Name));
            foreach (var script in Files(".cs"))
            {
                OwnerOf(script)?.Sources.Add(script);
            }

            var all = _defined.Append(_main).Append(_editor).Where(one => one.Compiled && one.Sources.Count > 0)
                .ToList();
            all.ForEach(one => one.References.RemoveAll(name => all.All(other => other.Name != name)));
            while (all.Find(one => one.References.All(name => Assemblies.Any(done => done.Name == name))) is { } next)
            {
                Assemblies.Add(next);
                all.Remove(next);
            }
        }

        /// <summary>Those that have scripts. Dependencies come first.</summary>
        public List<ProjectAssembly> Assemblies { get; } = new();

        public static string Fingerprint() =>
            Hash(Files(".cs", ".asmdef", ".asmref", ".rsp").SelectMany(path => new[] { path, File.ReadAllText(path) }));

        public static string Hash(IEnumerable<string> parts)
        {
            using var sha = SHA256.Create();
            var hash = sha.ComputeHash(Encoding.UTF8.GetBytes(string.Join("\0", parts)));
            return BitConverter.ToString(hash, 0, 12).Replace("-", "");
        }

        public ProjectAssembly? OwnerOf(string script) =>
            _folders.Find(one => script.StartsWith(one.Folder, StringComparison.Ordinal)).Assembly
            ?? (!script.StartsWith("Assets/", StringComparison.Ordinal) ? null : script.Contains(
                "/Editor/") ? _editor : _main);

        /// <summary>Unity skips hidden names and those that end in a tilde.</summary>
        private static IEnumerable<string> Files(params string[] extensions) => Roots
            .Where(Directory.Exists)
            .SelectMany(root => Directory.GetFiles(root, "*", SearchOption.AllDirectories))
            .Where(path => extensions.Contains(Path.GetExtension(path)))
            .Where(path => !path.Split('/').Any(name => name.StartsWith('.') || name.EndsWith('~')))
            .OrderBy(path => path, StringComparer.Ordinal);

        private static string FolderOf(string path) => Path.GetDirectoryName(path) + "/";

        private static JObject ReadJson(string path) => JObject.Parse(File.ReadAllText(path));

        private static bool IsInstalled(string package) => package == "Unity"
            || (File.Exists("Packages/manifest.json")
                && ReadJson("Packages/manifest.json")["dependencies"]?[package] != null);

        private static ProjectAssembly ReadDefinition(string path, IEnumerable<string> defines)
        {
            var definition = ReadJson(path);
            List<string> Texts(string key) => definition[key]?.ToObject<List<string>>() ?? new();
            var (included, meta) = (Texts("includePlatforms"), path + ".meta");
            var assembly = new ProjectAssembly
            {
                Name = (string?)definition["name"] ?? "",
                Folder = FolderOf(path),
                Guid = File.Exists(meta) ? Regex.Match(File.ReadAllText(meta), @"guid: (\w+)").Groups[1].Value : null,
                Unsafe = (bool?)definition["allowUnsafeCode"] ?? false,
                AutoReferenced = Texts("optionalUnityReferences").Count == 0
                    && ((bool?)definition["autoReferenced"] ?? true),
                EditorOnly = included.Count == 1 && included[0] == "Editor",
                NoEngine = (bool?)definition["noEngineReferences"] ?? false,
            };
            assembly.References.AddRange(Texts("references"));
            assembly.Defines.AddRange((definition["versionDefines"] ?? new JArray())
                .Where(one => IsInstalled((string)one["name"]!)).Select(one => (string)one["define"]!));
            bool Holds(string term) => defines.Concat(assembly.Defines).Contains(term.TrimStart('!')) != (term[0] == '!');
            assembly.Compiled = (included.Count == 0 || included.Contains("Editor"))
                && !Texts("excludePlatforms").Contains("Editor")
                && Texts("defineConstraints").All(one => one.Split("||").Select(term => term.Trim()).Any(Holds));
            return assembly;
        }

        private ProjectAssembly? Find(string? reference) =>
            _defined.Find(one => reference == one.Name || reference == $"GUID:{one.Guid}");
    }
}
