using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using AgentPanel.Core;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;
using UnityEngine.SceneManagement;
using Object = UnityEngine.Object;

namespace AgentPanel.Editor
{
    /// <summary>Made anew for each call, since it remembers which scenes are open.</summary>
    internal sealed class UnityWorld : IWorld
    {
        private readonly PrefabStage? _stage;
        private List<UnityScene>? _scenes;

        public UnityWorld() => _stage = PrefabStageUtility.GetCurrentPrefabStage();

        /// <summary>A world in which this is the only scene.</summary>
        public UnityWorld(Scene only) => _scenes = new() { new UnityScene(this, only) };

        /// <summary>The path of each prefab whose contents a transaction has loaded.</summary>
        public Dictionary<Scene, string> OpenedPrefabs { get; } = new();

        public GameObject? StageRoot => _stage != null ? _stage.prefabContentsRoot : null;
        public bool StageIsInContext => _stage != null && _stage.mode == PrefabStage.Mode.InContext;
        public bool Playing => EditorApplication.isPlaying;
        public IReadOnlyList<IScene> Scenes => OpenScenes;
        public IEnumerable<Type> ComponentTypes => TypeCache.GetTypesDerivedFrom<Component>();

        public IReadOnlyList<IItem> Selection
        {
            get => Wrap(UnityEditor.Selection.objects);
            set => UnityEditor.Selection.objects = value.Select(UnityItem.Unwrap).ToArray();
        }

        private List<UnityScene> OpenScenes => _scenes ??= FindScenes().ToList();

        public IItem? Wrap(Object? target) => target == null ? null : target switch
        {
            GameObject node => new UnityNode(this, node),
            Component part => new UnityPart(this, part),
            _ => new UnityItem(this, target),
        };

        public List<IItem> Wrap(IEnumerable<Object> targets) => targets.Select(Wrap).OfType<IItem>().ToList();

        public IScene? SceneOf(GameObject node) => OpenScenes.Find(open => open.Scene == node.scene);

        /// <summary>Ids also lead to the editor's own windows and hidden objects, which no tool should reach.</summary>
        public IItem? Find(string id) => Wrap(ObjectIds.Find(id)) is { } item
            && (item.Asset != "" || item.Node()?.Scene != null || (Playing && UnityItem.Unwrap(item) is Material))
            ? item
            : UnitySettings.Find(this, id);

        public string? LastingIdOf(IItem item) => item is UnitySettings ? item.Id
            : (item.Asset != "" || item.Node()?.Scene is { IsPrefab: false, Path: not "" })
            && GlobalObjectId.GetGlobalObjectIdSlow(UnityItem.Unwrap(item)) is { targetObjectId: not 0 } id
                ? id.ToString()
                : null;

        public IItem? FindLasting(string id) => id.StartsWith('#') ? UnitySettings.Find(this, id)
            : GlobalObjectId.TryParse(id, out var parsed)
            ? Wrap(GlobalObjectId.GlobalObjectIdentifierToObjectSlow(parsed))
            : null;

        public IReadOnlyList<IItem> AssetsAt(string path) => SettingFiles.Holds(path)
            ? UnitySettings.At(this, path) is { } settings ? new[] { settings } : Array.Empty<IItem>()
            : AssetDatabase.LoadMainAssetAtPath(path) is var main && main != null
                ? Wrap(AssetDatabase.LoadAllAssetRepresentationsAtPath(path).Prepend(main))
                : Array.Empty<IItem>();

        public IEnumerable<Type> Requirements(Type component) => RequirementsOf(component);

        public static IEnumerable<Type> RequirementsOf(Type component) => component
            .GetCustomAttributes<RequireComponent>(inherit: true)
            .SelectMany(required => new[] { required.m_Type0, required.m_Type1, required.m_Type2 }).OfType<Type>();

        public IReadOnlyList<INode> InstancesOf(string prefab) =>
            InstanceRoots(prefab).Select(root => new UnityNode(this, root)).ToList();

        public IEnumerable<IItem> CounterpartsOf(IItem source)
        {
            var (original, path) = (UnityItem.Unwrap(source), source.Asset);
            return InstancesOf(path).SelectMany(Items.WithDescendants).SelectMany(Items.WithComponents).Where(item =>
                PrefabUtility.GetCorrespondingObjectFromSourceAtPath(UnityItem.Unwrap(item), path) == original);
        }

        public IEnumerable<IItem> SourcesOf(IItem item)
        {
            for (var next = Find(item.Id); next?.Node() != null;)
            {
                next = Wrap(PrefabUtility.GetCorrespondingObjectFromSource(UnityItem.Unwrap(next)));
                if (next != null)
                {
                    yield return next;
                }
            }
        }

        public IEnumerable<(string Property, string Id)> ReferencesIn(IItem item) =>
            SerializedSheet.ReferencesIn(UnityItem.Unwrap(item));

        public IEnumerable<(string Name, string Value)> RuntimeFields(IPart part) =>
            UnityItem.Unwrap(part) is MonoBehaviour script
                ? ScriptFields.Unserialized(script, part.Read(root => root.Fields.Select(one => one.Name).ToHashSet()))
                : Enumerable.Empty<(string, string)>();

        // Unity counts a prefab as imported too, but saves changes to it back into its file.
        public bool IsImported(string asset) => !asset.EndsWith(".prefab", StringComparison.Ordinal)
            && (AssetDatabase.LoadMainAssetAtPath(asset) is var main
                && (main == null || !AssetDatabase.IsNativeAsset(main)));

        public IScratch OpenScratch() => new UnityScratch(this);

        public ITransaction Begin(string undoName) => new UnityTransaction(this, new UndoStep(undoName));

        private static GameObject[] InstanceRoots(string prefab) =>
            AssetDatabase.LoadMainAssetAtPath(prefab) is GameObject root
                ? Array.FindAll(
                    PrefabUtility.FindAllInstancesOfPrefab(root), one => !EditorSceneManager.IsPreviewScene(one.scene))
                : Array.Empty<GameObject>();

        private IEnumerable<UnityScene> FindScenes()
        {
            if (_stage != null)
            {
                yield return new UnityScene(this, _stage.scene, _stage.assetPath);
            }

            var active = SceneManager.GetActiveScene();
            var scenes = Enumerable.Range(0, SceneManager.sceneCount).Select(SceneManager.GetSceneAt)
                .Where(scene => scene.isLoaded).OrderBy(scene => scene != active);
            // No public API lists the DontDestroyOnLoad scene, so it is found through its objects.
            var lasting = (Playing ? Resources.FindObjectsOfTypeAll<Transform>() : Array.Empty<Transform>())
                .Where(one => one.parent == null).Select(root => root.gameObject.scene)
                .Where(scene => scene.IsValid() && scene.name == "DontDestroyOnLoad").Take(1);
            foreach (var scene in scenes.Concat(lasting))
            {
                yield return new UnityScene(this, scene);
            }
        }
    }
}
