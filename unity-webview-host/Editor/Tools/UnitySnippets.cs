using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using AgentPanel.Core;
using Newtonsoft.Json.Linq;
using UnityEditor;
using UnityEditor.Compilation;
using UnityEditor.SceneManagement;
using UnityEngine;
using Object = UnityEngine.Object;
using Sources = UnityEditor.Compilation.CompilationPipeline.PrecompiledAssemblySources;

namespace AgentPanel.Editor
{
    internal sealed class UnitySnippets : ISnippetEditor
    {
        private static readonly string[] Models = { "AgentPanel.Editor", "Assembly-CSharp-Editor" };
        private readonly Func<UnityWorld> _world;

        public UnitySnippets(Func<UnityWorld> world) => _world = world;

        public static void AddTo(EditorServices services)
        {
            var copies = new SceneCopies(UnityEditorAdapter.ProjectPath);
            var call = new SnippetCall(
                new UnitySnippets(() => new UnityWorld()), new UnityMenus(), copies, services.IsRunningCallCancelled);
            // Listing the assemblies is slow, and only a reload changes those that are loaded.
            JObject? settings = null;
            services.Methods.Queries["snippetPlan"] = _ => new JObject(settings ??= CompilerSettings())
            {
                ["domain"] = call.Domain,
                ["playing"] = EditorApplication.isPlaying,
            };
            services.Methods.Commands["runSnippet"] = call.Run;
            if (copies.Rescue() is { } folder)
            {
                Debug.LogWarning(new Wording(services.ReadFacts().Language).ScenesRescued(folder));
            }
        }

        /// <summary>
        /// A snippet refers to every script assembly, to the plugins that the project's own scripts use, and to the
        /// system libraries of one editor assembly. Adding those of the game's assemblies would define each type twice.
        /// </summary>
        public static JObject CompilerSettings()
        {
            var all = CompilationPipeline.GetAssemblies(AssembliesType.Editor);
            var model = all.Where(one => one.flags.HasFlag(AssemblyFlags.EditorAssembly))
                .OrderByDescending(one => Array.IndexOf(Models, one.name)).First();
            var pluginNames = CompilationPipeline.GetPrecompiledAssemblyPaths(Sources.UserAssembly)
                .Select(Path.GetFileName).ToHashSet();
            var plugins = all
                .Where(one => one.sourceFiles.Any(path => path.StartsWith("Assets/", StringComparison.Ordinal)))
                .SelectMany(one => one.compiledAssemblyReferences)
                .Where(path => pluginNames.Contains(Path.GetFileName(path)));
            var references = CompilerArguments
                .OnDisk(model.compiledAssemblyReferences.Concat(plugins).Concat(all.Select(one => one.outputPath)))
                .GroupBy(Path.GetFileName).Select(named => named.First()).Where(File.Exists);
            return new JObject
            {
                ["compiler"] = AssemblyPlan.CompilerOf(new UnityScripts().FindToolchain()),
                ["references"] = new JArray(references),
                ["options"] = new JArray(
                    "-langversion:" + model.compilerOptions.LanguageVersion,
                    "-define:" + string.Join(";", model.defines.Where(symbol => !string.IsNullOrEmpty(symbol)))),
            };
        }

        public IWorld OpenWorld() => _world();

        public List<(IItem Target, string Path, string Old, string New)> AsUndoStep(string name, Action action)
        {
            var (heard, step) = (new List<UndoPropertyModification>(), new UndoStep(name));
            UndoPropertyModification[] Hear(UndoPropertyModification[] modifications)
            {
                heard.AddRange(modifications);
                return modifications;
            }

            Undo.postprocessModifications += Hear;
            try
            {
                action();
            }
            finally
            {
                step.Keep();
                Undo.postprocessModifications -= Hear;
            }

            var world = _world();
            return heard.Where(one => one.currentValue?.target != null)
                .Select(one => (world.Wrap(one.currentValue.target)!, one.currentValue.propertyPath,
                    TextOf(one.previousValue), TextOf(one.currentValue)))
                .ToList();
        }

        public string? NameOf(object value) => value is not Object target ? null
            : _world() is var world && world.Wrap(target) is { } item ? new Addresses(world).WithId(item) : "null";

        public bool IsOpen(IScene scene) => ((UnityScene)scene).Scene is var open && open.IsValid() && open.isLoaded;

        public bool SaveCopy(IScene scene, string path) =>
            EditorSceneManager.SaveScene(((UnityScene)scene).Scene, path, saveAsCopy: true);

        public void MarkUnsaved(IScene scene) => EditorSceneManager.MarkSceneDirty(((UnityScene)scene).Scene);

        public void KeepOverrides(IItem instance) =>
            PrefabUtility.RecordPrefabInstancePropertyModifications(UnityItem.Unwrap(instance));

        private static string TextOf(PropertyModification? side) =>
            side?.objectReference != null ? side.objectReference.name : side?.value ?? "";
    }
}
