using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using AgentPanel.Core;
using Newtonsoft.Json.Linq;
using UnityEditor;
using UnityEditor.Compilation;
using UnityEngine;
using PackageInfo = UnityEditor.PackageManager.PackageInfo;
using Sources = UnityEditor.Compilation.CompilationPipeline.PrecompiledAssemblySources;

namespace AgentPanel.Editor
{
    /// <summary>The <c>scriptLayout</c> query: <c>ScriptLayout</c> of src/bridge/editor-messages.ts.</summary>
    internal static class UnityScriptLayout
    {
        public static void AddTo(EditorServices services) => services.Methods.Queries["scriptLayout"] = _ => Read();

        public static JObject Read()
        {
            var assets = AssetDatabase.GetAllAssetPaths();
            IEnumerable<string> Files(string extension) => CompilerArguments
                .OnDisk(assets.Where(path => path.EndsWith(extension, StringComparison.OrdinalIgnoreCase)))
                .Where(File.Exists).OrderBy(path => path, StringComparer.Ordinal);

            var assemblies = CompilationPipeline.GetAssemblies(AssembliesType.Editor);
            var settings = assemblies.Select(one => one.compilerOptions).FirstOrDefault() ?? new();
            var plugins = CompilationPipeline.GetPrecompiledAssemblyPaths(Sources.UserAssembly);
            var libraries = assemblies.SelectMany(one => one.compiledAssemblyReferences).Union(plugins).ToList();
            var places = libraries.Select((path, place) => (path, place))
                .ToDictionary(one => one.path, one => one.place);
            var versions = new JObject { ["Unity"] = Application.unityVersion };
            foreach (var package in PackageInfo.GetAllRegisteredPackages())
            {
                versions[package.name] = package.version;
            }

            return new JObject
            {
                ["scripts"] = new JArray(Files(".cs")),
                ["definitions"] = new JArray(Files(".asmdef").Concat(Files(".asmref")).Select(Definition)),
                ["responseFiles"] = new JArray(Files(".rsp").Select(path => ResponseFile(path, settings))),
                ["assemblies"] = new JArray(assemblies.Select(one => Describe(one, places))),
                ["libraries"] = Libraries(libraries, plugins),
                ["versions"] = versions,
                ["platforms"] = new JArray(CompilationPipeline.GetAssemblyDefinitionPlatforms().Select(one => one.Name)),
                ["allowUnsafeCode"] = PlayerSettings.allowUnsafeCode,
            };
        }

        private static JObject Definition(string path) => new()
        {
            ["path"] = path,
            ["text"] = File.ReadAllText(path),
            ["meta"] = File.Exists(path + ".meta") ? File.ReadAllText(path + ".meta") : null,
        };

        private static JObject ResponseFile(string path, ScriptCompilerOptions settings)
        {
            var file = CompilerArguments.Read(path, settings);
            return new JObject
            {
                ["path"] = path,
                ["defines"] = new JArray(file.Defines.AsEnumerable()),
                ["references"] = new JArray(file.FullPathReferences.AsEnumerable()),
                ["options"] = new JArray(CompilerArguments.Of(file)),
            };
        }

        private static JObject Describe(Assembly assembly, Dictionary<string, int> libraries) => new()
        {
            ["name"] = assembly.name,
            ["output"] = assembly.outputPath,
            ["editorOnly"] = assembly.flags.HasFlag(AssemblyFlags.EditorAssembly),
            ["dependencies"] = new JArray(assembly.assemblyReferences.Select(other => other.name).Distinct()),
            ["libraries"] = new JArray(assembly.compiledAssemblyReferences.Distinct().Select(path => libraries[path])),
            ["defines"] = new JArray(assembly.defines.Where(symbol => !string.IsNullOrEmpty(symbol)).Distinct()),
            ["unsafe"] = assembly.compilerOptions.AllowUnsafeCode,
            ["analyzers"] = new JArray(CompilerArguments.OnDisk(assembly.compilerOptions.RoslynAnalyzerDllPaths)),
            ["options"] = new JArray(CompilerArguments.Of(assembly.compilerOptions)),
        };

        // Matches libraries by file name, which Unity keeps unique. Its lists may spell the same folder differently.
        private static JArray Libraries(IEnumerable<string> all, IEnumerable<string> plugins)
        {
            var pluginNames = plugins.Select(Path.GetFileName).ToHashSet();
            var engineNames = CompilationPipeline.GetPrecompiledAssemblyPaths(Sources.UnityEngine | Sources.UnityEditor)
                .Select(Path.GetFileName).Append("UnityEngine.dll").Append("UnityEditor.dll").ToHashSet();
            return new JArray(all.Select(path => new JObject
            {
                ["path"] = path,
                ["kind"] = pluginNames.Contains(Path.GetFileName(path)) ? "plugin"
                    : engineNames.Contains(Path.GetFileName(path)) ? "engine" : "other",
            }));
        }
    }
}
