using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Text;

namespace Simulation
{
    /// <summary>
    /// Compiles the project's scripts with Roslyn. Results are kept by content, as Unity's build system does.
    /// </summary>
    [Serializable]
    internal sealed class ScriptCompiler
    {
        private const string Log = "errors.txt";
        private readonly string _dotnet;
        private readonly string _compiler;
        private readonly string _cache;

        /// <param name="optionsFile">One compiler argument a line, for every assembly.</param>
        public ScriptCompiler(string dotnet, string compiler, string optionsFile)
        {
            (_dotnet, _compiler, Options) = (dotnet, compiler, File.ReadAllLines(optionsFile));
            _cache = Path.Combine(Path.GetDirectoryName(optionsFile)!, "ScriptCache");
        }

        public string[] Options { get; }

        public IEnumerable<string> Defines => Values("-define:").Append("UNITY_INCLUDE_TESTS");

        /// <summary>The stand-in for Unity's API.</summary>
        public string Engine => Values("-reference:")
            .First(path => Path.GetFileName(path) == typeof(ScriptCompiler).Assembly.GetName().Name + ".dll");

        public ScriptProject ReadProject() => new(Defines.ToList());

        public IEnumerable<string> LibrariesOf(ProjectAssembly assembly) =>
            assembly.NoEngine ? Values("-reference:").Except(new[] { Engine }) : Values("-reference:");

        /// <summary>Mono 6.8 cannot read symbols that are embedded in an assembly.</summary>
        public static string SymbolsOf(string assembly) => Path.ChangeExtension(assembly, ".pdb");

        /// <summary>
        /// The error lines of each assembly that was tried. One is not tried while a dependency fails.
        /// </summary>
        public List<(string Output, string[] Errors)> Compile()
        {
            var results = new List<(string, string[])>();
            var built = new Dictionary<string, string>();
            foreach (var assembly in ReadProject().Assemblies.Where(one => one.References.All(built.ContainsKey)))
            {
                var folder = Build(assembly, assembly.References.Select(name => built[name]));
                var errors = File.ReadAllLines(Path.Combine(folder, Log));
                results.Add((assembly.Output, errors));
                if (errors.Length == 0)
                {
                    built[assembly.Name] = Path.Combine(folder, assembly.Name + ".dll");
                    Directory.CreateDirectory(Path.GetDirectoryName(assembly.Output)!);
                    File.Copy(built[assembly.Name], assembly.Output, overwrite: true);
                    File.SetLastWriteTimeUtc(assembly.Output, DateTime.UtcNow);
                    File.Copy(SymbolsOf(built[assembly.Name]), SymbolsOf(assembly.Output), overwrite: true);
                }
            }

            return results;
        }

        private IEnumerable<string> Values(string option) => Options
            .Where(line => line.StartsWith(option, StringComparison.Ordinal))
            .SelectMany(line => line[option.Length..].Trim('"').Split(';'));

        private string Build(ProjectAssembly assembly, IEnumerable<string> references)
        {
            var arguments = Options.Where(line => !line.StartsWith("-reference:", StringComparison.Ordinal))
                .Concat(Defines.Concat(assembly.Defines).Select(symbol => $"-define:{symbol}"))
                .Concat(LibrariesOf(assembly).Concat(references).Select(path => $"-reference:\"{path}\""))
                .Concat(assembly.ResponseFiles.SelectMany(File.ReadAllLines))
                .Concat(assembly.Sources.Select(path => $"\"{path}\""))
                .Append(assembly.Unsafe ? "-unsafe -debug:portable" : "-debug:portable")
                .ToList();
            var content = arguments.Concat(assembly.Sources.Select(File.ReadAllText)).Append(assembly.Name);
            var folder = Path.Combine(_cache, ScriptProject.Hash(content));
            if (!File.Exists(Path.Combine(folder, Log)))
            {
                Directory.CreateDirectory(folder);
                arguments.Add($"-out:\"{Path.Combine(folder, assembly.Name)}.dll\"");
                var project = Directory.GetCurrentDirectory().Replace(",", ",,").Replace("=", "==");
                arguments.Add($"-pathmap:\"{project}=.\"");
                File.WriteAllLines(Path.Combine(folder, "scripts.rsp"), arguments);
                File.WriteAllLines(Path.Combine(folder, Log), Run(Path.Combine(folder, "scripts.rsp")));
            }

            return folder;
        }

        private string[] Run(string responseFile)
        {
            var arguments = $"exec \"{_compiler}\" -noconfig -utf8output -preferreduilang:en-US \"@{responseFile}\"";
            using var process = Process.Start(new ProcessStartInfo(_dotnet, arguments)
            {
                UseShellExecute = false,
                RedirectStandardOutput = true,
                StandardOutputEncoding = Encoding.UTF8,
            })!;
            var output = process.StandardOutput.ReadToEnd();
            process.WaitForExit();
            var errors = output.Split('\n').Where(line => line.Contains("error CS")).Select(line => line.Trim())
                .ToArray();
            return process.ExitCode == 0 || errors.Length > 0
                ? errors
                : throw new IOException($"The compiler exited with code {process.ExitCode}: {output}");
        }
    }
}
