using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using AgentPanel.Core;
using UnityEditor;
using UnityEditor.PackageManager;
using UnityEditor.SceneManagement;
using UnityEngine;
using UnityEngine.Rendering;
using UnityEngine.SceneManagement;
using PackageInfo = UnityEditor.PackageManager.PackageInfo;

namespace AgentPanel.Editor
{
    internal sealed class UnityAssets : IAssets
    {
        public string ProjectFolder => UnityEditorAdapter.ProjectPath;

        public IEnumerable<(string Name, string Version, string Source)> Packages =>
            PackageInfo.GetAllRegisteredPackages().Select(one => (one.name, one.version, one.source.ToString()));

        // The editor's own windows and inspectors are ScriptableObjects too.
        public IEnumerable<Type> ScriptableTypes => TypeCache.GetTypesDerivedFrom<ScriptableObject>()
            .Where(type => !type.IsSubclassOf(typeof(EditorWindow)) && !type.IsSubclassOf(typeof(UnityEditor.Editor)))
            .Where(type => type.Namespace?.StartsWith("UnityEditor", StringComparison.Ordinal) != true);

        public string? EmbeddedFolder(string packageName) => PackageInfo.GetAllRegisteredPackages()
            .FirstOrDefault(one => one.name == packageName && one.source == PackageSource.Embedded)?.resolvedPath;

        public string? TypeAt(string path) =>
            AssetDatabase.IsValidFolder(path) ? IAssets.Folder : AssetDatabase.GetMainAssetTypeAtPath(path)?.Name;

        public IEnumerable<string> Search(string filter, string folder) =>
            AssetDatabase.FindAssets(filter, new[] { folder }).Select(guid => AssetDatabase.GUIDToAssetPath(guid));

        public IEnumerable<string> AllPaths() => AssetDatabase.GetAllAssetPaths();

        public IEnumerable<string> DependenciesOf(string path) => AssetDatabase.GetDependencies(path, recursive: false);

        public void CreateFolder(string parent, string name)
        {
            AssetDatabase.CreateFolder(parent, name);
            Require(AssetDatabase.IsValidFolder($"{parent}/{name}"), $"create {parent}/{name}");
        }

        public void ImportFolder(string path)
        {
            AssetDatabase.ImportAsset(path);
            Require(AssetDatabase.IsValidFolder(path), "import " + path);
        }

        public void Reimport(string path) =>
            AssetDatabase.ImportAsset(path, ImportAssetOptions.ForceUpdate | ImportAssetOptions.ImportRecursive);

        public bool IsUnsaved(string path) => AssetDatabase.IsMainAssetAtPathLoaded(path)
            && AssetDatabase.LoadMainAssetAtPath(path) is var main && AssetDatabase.IsNativeAsset(main)
            && AssetDatabase.LoadAllAssetRepresentationsAtPath(path).Append(main).Any(EditorUtility.IsDirty);

        public void SaveIfUnsaved(string path)
        {
            if (IsUnsaved(path))
            {
                AssetDatabase.SaveAssetIfDirty(AssetDatabase.LoadMainAssetAtPath(path));
            }
        }

        public void CreateMaterial(string path, string? shader)
        {
            var pipeline = GraphicsSettings.currentRenderPipeline;
            var usual = shader == null && pipeline != null ? pipeline.defaultShader : null;
            Create(new Material(usual != null ? usual : MaterialSheet.FindShader(shader ?? "Standard")), path);
        }

        public void CreateScriptable(string path, Type type) => Create(ScriptableObject.CreateInstance(type), path);

        /// <summary>The scene is made beside the open ones, so that none of them is closed.</summary>
        public void CreateScene(string path)
        {
            var active = SceneManager.GetActiveScene();
            var scene = EditorSceneManager.NewScene(NewSceneSetup.DefaultGameObjects, NewSceneMode.Additive);
            try
            {
                Require(EditorSceneManager.SaveScene(scene, path), "save " + path);
            }
            finally
            {
                SceneManager.SetActiveScene(active);
                EditorSceneManager.CloseScene(scene, removeScene: true);
            }
        }

        public void Copy(string from, string to) => Require(AssetDatabase.CopyAsset(from, to), "copy " + from);

        public void Move(string from, string to)
        {
            if (AssetDatabase.MoveAsset(from, to) is { Length: > 0 } problem)
            {
                throw new IOException(problem);
            }
        }

        public void Trash(string path) => Require(AssetDatabase.MoveAssetToTrash(path), "trash " + path);

        // These three prefab calls pass UserAction, with which Unity records them for Undo and opens no dialog.
        public void SavePrefab(INode node, string path)
        {
            PrefabUtility.SaveAsPrefabAssetAndConnect(
                UnityItem.Unwrap(node), path, InteractionMode.UserAction, out var saved);
            Require(saved, "save " + path);
        }

        public void ApplyPrefab(INode instance) =>
            PrefabUtility.ApplyPrefabInstance(UnityItem.Unwrap(instance), InteractionMode.UserAction);

        public void RevertPrefab(INode instance) =>
            PrefabUtility.RevertPrefabInstance(UnityItem.Unwrap(instance), InteractionMode.UserAction);

        public void OpenScene(string path, bool additive) =>
            EditorSceneManager.OpenScene(path, additive ? OpenSceneMode.Additive : OpenSceneMode.Single);

        public void SaveScene(IScene scene, string path) =>
            Require(EditorSceneManager.SaveScene(((UnityScene)scene).Scene, path), "save " + path);

        private static void Create(UnityEngine.Object asset, string path)
        {
            AssetDatabase.CreateAsset(asset, path);
            Require(AssetDatabase.GetAssetPath(asset) is { Length: > 0 }, "create " + path);
        }

        private static void Require(bool done, string what)
        {
            if (!done)
            {
                throw new IOException($"Unity could not {what}. The Console may say why.");
            }
        }
    }
}
