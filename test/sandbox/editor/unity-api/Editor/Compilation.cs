using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using Simulation;

namespace UnityEditor
{
    public enum ApiCompatibilityLevel
    {
        NET_Standard = 6,
    }

    public class BuildPipeline
    {
        public static bool isBuildingPlayer { get; private set; }

        /// <summary>A build compiles the scripts for the player, with the events of any other compile.</summary>
        internal static void CompileForPlayer(params string[] errors)
        {
            isBuildingPlayer = true;
            Compilation.CompilationPipeline.RaiseStarted();
            Compilation.CompilationPipeline.RaiseFinished(new() { ("Assembly-CSharp.dll", errors) });
            isBuildingPlayer = false;
        }
    }

    public class FileUtil
    {
        // An embedded package's folder has the package's name here.
        public static string GetLogicalPath(string path) => Native.OnMainThread(path);

        public static string GetPhysicalPath(string path) => Native.OnMainThread(path);
    }
}

namespace UnityEditor.Compilation
{
    public enum AssembliesType
    {
        Editor = 0,
    }

    public enum CompilerMessageType
    {
        Error = 0,
    }

    public struct CompilerMessage
    {
        public string message;
        public string file;
        public int line;
        public int column;
        public CompilerMessageType type;
    }

    public class ScriptCompilerOptions
    {
        public string RoslynAnalyzerRulesetPath { get; set; } = null!;
        public string[] RoslynAnalyzerDllPaths { get; set; } = Array.Empty<string>();
        public string[] RoslynAdditionalFilePaths { get; set; } = null!;
        public string AnalyzerConfigPath { get; set; } = null!;
        public bool AllowUnsafeCode { get; set; }
        public string[] AdditionalCompilerArguments { get; set; } = Array.Empty<string>();
        public ApiCompatibilityLevel ApiCompatibilityLevel { get; set; } = ApiCompatibilityLevel.NET_Standard;
        public string[] ResponseFiles { get; set; } = Array.Empty<string>();
        public string LanguageVersion { get; internal set; } = "9.0";
    }

    public class ResponseFileData
    {
        public string[] Defines = Array.Empty<string>();
        public string[] FullPathReferences = Array.Empty<string>();
        public string[] OtherArguments = Array.Empty<string>();
        public bool Unsafe;
    }

    public class Assembly
    {
        internal Assembly(ProjectAssembly source, IEnumerable<Assembly> earlier)
        {
            IEnumerable<string> Values(string option) => Native.State.Compiler.Options
                .Where(line => line.StartsWith(option, StringComparison.Ordinal))
                .SelectMany(line => line[option.Length..].Trim('"').Split(';'));

            (name, outputPath, sourceFiles) = (source.Name, source.Output, source.Sources.ToArray());
            defines = Values("-define:").ToArray();
            assemblyReferences = earlier.Where(other => source.References.Contains(other.name)).ToArray();
            allReferences = assemblyReferences.Select(other => other.outputPath).Concat(Values("-reference:"))
                .ToArray();
            compilerOptions = new() { AllowUnsafeCode = source.Unsafe, ResponseFiles = source.ResponseFiles };
        }

        public string name { get; }
        public string outputPath { get; }
        public string[] sourceFiles { get; }
        public string[] defines { get; }
        public Assembly[] assemblyReferences { get; }
        public string[] allReferences { get; }
        public ScriptCompilerOptions compilerOptions { get; }
    }

    public static class CompilationPipeline
    {
        public static event Action<object>? compilationStarted;
        public static event Action<object>? compilationFinished;
        public static event Action<string, CompilerMessage[]>? assemblyCompilationFinished;

        public static void RequestScriptCompilation() => Native.State.CompileRequested = true;

        public static string GetAssemblyNameFromScriptPath(string sourceFilePath) =>
            new ScriptProject().OwnerOf(sourceFilePath) is { } owner ? owner.Name + ".dll" : null!;

        public static Assembly[] GetAssemblies(AssembliesType assembliesType)
        {
            var all = new List<Assembly>();
            new ScriptProject().Assemblies.ForEach(source => all.Add(new Assembly(source, all)));
            return all.ToArray();
        }

        public static string[] GetSystemAssemblyDirectories(ApiCompatibilityLevel apiCompatibilityLevel) =>
            Array.Empty<string>();

        public static ResponseFileData ParseResponseFile(
            string relativePath, string projectDirectory, string[] systemReferenceDirectories) =>
            new() { OtherArguments = File.ReadAllLines(relativePath) };

        internal static void RaiseStarted() => Native.Call(() => compilationStarted?.Invoke(new object()));

        internal static void RaiseFinished(List<(string Output, string[] Errors)> results)
        {
            foreach (var (output, errors) in results)
            {
                Native.Call(() => assemblyCompilationFinished?.Invoke(output, errors.Select(Parse).ToArray()));
            }

            Native.Call(() => compilationFinished?.Invoke(new object()));
        }

        private static CompilerMessage Parse(string line)
        {
            var place = Regex.Match(line, @"^(.*?)\((\d+),(\d+)\): ").Groups;
            int Number(int group) => int.Parse("0" + place[group].Value, CultureInfo.InvariantCulture);
            return new CompilerMessage { message = line, file = place[1].Value, line = Number(2), column = Number(3) };
        }
    }
}
