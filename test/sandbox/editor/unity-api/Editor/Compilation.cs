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

    [Flags]
    public enum AssemblyFlags
    {
        None = 0,
        EditorAssembly = 1,
    }

    public struct AssemblyDefinitionPlatform
    {
        public string Name { get; internal set; }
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
            var compiler = Native.State.Compiler;
            (name, outputPath, sourceFiles) = (source.Name, source.Output, source.Sources.ToArray());
            flags = source.EditorOnly ? AssemblyFlags.EditorAssembly : AssemblyFlags.None;
            defines = compiler.Defines.Concat(source.Defines).ToArray();
            assemblyReferences = earlier.Where(other => source.References.Contains(other.name)).ToArray();
            compiledAssemblyReferences = compiler.LibrariesOf(source).ToArray();
            allReferences = assemblyReferences.Select(other => other.outputPath).Concat(compiledAssemblyReferences)
                .ToArray();
            compilerOptions = new() { AllowUnsafeCode = source.Unsafe, ResponseFiles = source.ResponseFiles };
        }

        public string name { get; }
        public string outputPath { get; }
        public string[] sourceFiles { get; }
        public string[] defines { get; }
        public Assembly[] assemblyReferences { get; }
        public AssemblyFlags flags { get; }
        public string[] compiledAssemblyReferences { get; }
        public string[] allReferences { get; }
        public ScriptCompilerOptions compilerOptions { get; }
    }

    public static class CompilationPipeline
    {
        private static readonly string[] Platforms =
            { "Editor", "Android", "iOS", "LinuxStandalone64", "macOSStandalone", "WebGL", "WindowsStandalone64" };

        [Flags]
        public enum PrecompiledAssemblySources
        {
            UserAssembly = 1,
            UnityEngine = 2,
            UnityEditor = 4,
        }

        public static event Action<object>? compilationStarted;
        public static event Action<object>? compilationFinished;
        public static event Action<string, CompilerMessage[]>? assemblyCompilationFinished;

        public static void RequestScriptCompilation() => Native.State.CompileRequested = true;

        public static string GetAssemblyNameFromScriptPath(string sourceFilePath) =>
            Native.State.Compiler.ReadProject().OwnerOf(sourceFilePath) is { } owner ? owner.Name + ".dll" : null!;

        public static Assembly[] GetAssemblies(AssembliesType assembliesType)
        {
            // The stand-in holds the Test Framework too, so it is the output of both of its assemblies.
            var (compiler, all) = (Native.State.Compiler, new List<Assembly>());
            foreach (var (name, editorOnly) in new[] { ("UnityEngine", false), ("UnityEditor", true) })
            {
                var runner = new ProjectAssembly { Name = name + ".TestRunner", EditorOnly = editorOnly };
                runner.Output = compiler.Engine;
                all.Add(new Assembly(runner, all));
            }

            var project = new List<Assembly>();
            compiler.ReadProject().Assemblies.ForEach(source => project.Add(new Assembly(source, project)));
            return all.Concat(project).ToArray();
        }

        /// <summary>There are no plugins here.</summary>
        public static string[] GetPrecompiledAssemblyPaths(PrecompiledAssemblySources precompiledAssemblySources) =>
            precompiledAssemblySources == PrecompiledAssemblySources.UserAssembly
                ? Array.Empty<string>()
                : new[] { Native.State.Compiler.Engine };

        public static AssemblyDefinitionPlatform[] GetAssemblyDefinitionPlatforms() =>
            Platforms.Select(name => new AssemblyDefinitionPlatform { Name = name }).ToArray();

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
