using System.Collections.Generic;
using System.Linq;
using Simulation;
using UnityEditor.SceneManagement;
using UnityEngine;
using UnityEngine.SceneManagement;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    public enum InteractionMode
    {
        AutomatedAction = 0,
        UserAction = 1,
    }

    public enum PrefabUnpackMode
    {
        OutermostRoot = 0,
    }

    /// <summary>What a scene saves for an instance. Here only saving a prefab makes one.</summary>
    internal sealed class PrefabInstance : Object
    {
    }

    public sealed class PrefabUtility
    {
        // For each loaded copy of a prefab: from its objects to the asset's, which keep their ids when it is saved.
        private static readonly Dictionary<GameObject, Dictionary<Object, Object>> Loaded = new();

        public static bool IsPartOfPrefabInstance(Object componentOrGameObject) =>
            Prefabs.SourceOf(componentOrGameObject) != null;

        public static bool IsAnyPrefabInstanceRoot(GameObject gameObject) => Prefabs.SourcesOf(gameObject).Any(IsRoot);

        public static bool IsOutermostPrefabInstanceRoot(GameObject gameObject) => Prefabs.IsInstanceRoot(gameObject);

        public static string GetPrefabAssetPathOfNearestInstanceRoot(Object instanceComponentOrGameObject) =>
            (Prefabs.SourcesOf(instanceComponentOrGameObject).FirstOrDefault(IsRoot)
                ?? Prefabs.SourceOf(instanceComponentOrGameObject)) is { } source
                    ? AssetDatabase.GetAssetPath(source) : "";

        public static TObject GetCorrespondingObjectFromSource<TObject>(TObject componentOrGameObject)
            where TObject : Object => (TObject)Prefabs.SourceOf(componentOrGameObject)!;

        public static TObject GetCorrespondingObjectFromSourceAtPath<TObject>(
            TObject componentOrGameObject, string assetPath)
            where TObject : Object => (TObject)Prefabs.SourcesOf(componentOrGameObject)
                .FirstOrDefault(source => AssetDatabase.GetAssetPath(source) == assetPath)!;

        public static GameObject[] FindAllInstancesOfPrefab(GameObject prefabRoot) =>
            World.Now.Objects.Values.OfType<GameObject>()
                .Where(one => one.InFile == null && Prefabs.SourcesOf(one).Contains(prefabRoot)).ToArray();

        public static void RecordPrefabInstancePropertyModifications(Object targetObject)
        {
            var source = Prefabs.SourceOf(targetObject)!;
            Prefabs.NoteOverrides(targetObject, Serializer.FieldsOf(source.GetType())
                .Where(field => field.FieldType.IsValueType || field.FieldType == typeof(string))
                .Where(field => !Equals(field.GetValue(source), field.GetValue(targetObject)))
                .Select(field => field.Name));
        }

        public static Object InstantiatePrefab(Object assetComponentOrGameObject, Scene destinationScene)
        {
            var copies = Prefabs.CopyOnto((GameObject)assetComponentOrGameObject, new());
            copies.ToList().ForEach(pair => Prefabs.Link(pair.Value, pair.Key));
            ((GameObject)copies[assetComponentOrGameObject]).transform.MoveUnder(null, destinationScene.Data);
            return copies[assetComponentOrGameObject];
        }

        public static GameObject LoadPrefabContents(string assetPath)
        {
            var asset = (GameObject)AssetDatabase.LoadMainAssetAtPath(assetPath);
            var copies = Prefabs.CopyOnto(asset, new(), keepLinks: true);
            var root = (GameObject)copies[asset];
            root.transform.MoveUnder(null, EditorSceneManager.NewPreviewScene().Data);
            Loaded[root] = copies.ToDictionary(pair => pair.Value, pair => pair.Key);
            return root;
        }

        public static void UnloadPrefabContents(GameObject contentsRoot)
        {
            Loaded.Remove(contentsRoot);
            EditorSceneManager.ClosePreviewScene(contentsRoot.scene);
        }

        public static GameObject SaveAsPrefabAsset(GameObject instanceRoot, string assetPath, out bool success)
        {
            var saved = Save(instanceRoot, Loaded.GetValueOrDefault(instanceRoot) ?? new(), assetPath, connect: false);
            success = true;
            return saved;
        }

        public static GameObject SaveAsPrefabAssetAndConnect(
            GameObject instanceRoot, string assetPath, InteractionMode action, out bool success)
        {
            var handle = World.Now.Add(new PrefabInstance());
            if (action == InteractionMode.UserAction)
            {
                Undo.RegisterFullObjectHierarchyUndo(instanceRoot, "Connect to Prefab");
                Undo.RegisterCreatedObjectUndo(handle, "Connect to Prefab");
            }

            success = true;
            return Save(instanceRoot, new(), assetPath, connect: true);
        }

        public static GameObject SavePrefabAsset(GameObject asset, out bool savedSuccessfully)
        {
            World.Now.Assets.Save(asset, AssetDatabase.GetAssetPath(asset));
            Prefabs.UpdateInstances();
            savedSuccessfully = true;
            return asset;
        }

        public static void ApplyPrefabInstance(GameObject instanceRoot, InteractionMode action)
        {
            if (action == InteractionMode.UserAction)
            {
                Undo.RegisterFullObjectHierarchyUndo(Prefabs.SourceOf(instanceRoot)!, "Apply instance to prefab");
                Undo.RegisterFullObjectHierarchyUndo(instanceRoot, "Apply instance to prefab");
            }

            Save(
                instanceRoot, Prefabs.BySource(instanceRoot).ToDictionary(pair => pair.Value, pair => pair.Key),
                GetPrefabAssetPathOfNearestInstanceRoot(instanceRoot), connect: true);
        }

        public static void RevertPrefabInstance(GameObject instanceRoot, InteractionMode action)
        {
            Undo.RegisterFullObjectHierarchyUndo(instanceRoot, "Revert Prefab Instance");
            instanceRoot.Everything.Where(one => Prefabs.SourceOf(one) == null && one is not Transform).Reverse()
                .ToList()
                .ForEach(added => added.Release());
            instanceRoot.Everything.ToList().ForEach(one => one.Overrides = null);
            Prefabs.UpdateInstances();
        }

        public static void UnpackPrefabInstance(
            GameObject instanceRoot, PrefabUnpackMode unpackMode, InteractionMode action)
        {
            Undo.RegisterFullObjectHierarchyUndo(instanceRoot, "Unpack Prefab instance");
            foreach (var one in Prefabs.BySource(instanceRoot).Values)
            {
                (one.m_CorrespondingSourceObject, one.Overrides) = (null, null);
            }
        }

        private static bool IsRoot(Object source) => source is GameObject node && node.transform.parent == null;

        private static GameObject Save(GameObject root, Dictionary<Object, Object> known, string path, bool connect)
        {
            var old = known.GetValueOrDefault(root) as GameObject;
            var (before, place) = (old?.Everything.ToList() ?? new(), old?.transform.m_LocalPosition);
            var links = before.ToDictionary(one => one, one => (one.m_CorrespondingSourceObject, one.Overrides));
            var copies = Prefabs.CopyOnto(root, known, keepLinks: true);
            // What is applied to a variant or a nested prefab becomes an override there.
            foreach (var applied in copies.Values.Where(copy =>
                ReferenceEquals(copy.m_CorrespondingSourceObject, copy)))
            {
                var fields = applied.Overrides ?? new();
                (applied.m_CorrespondingSourceObject, applied.Overrides) = links[applied];
                Prefabs.NoteOverrides(applied, fields);
            }

            var asset = (GameObject)copies[root];
            before.Except(asset.Everything).ToList().ForEach(World.Now.Remove);
            if (connect)
            {
                asset.transform.m_LocalPosition = place ?? asset.transform.m_LocalPosition;
                copies.ToList().ForEach(pair => Prefabs.Link(pair.Key, pair.Value));
                root.scene.Data!.m_Dirty = true;
            }

            World.Now.Assets.Save(asset, path);
            Prefabs.UpdateInstances();
            return asset;
        }
    }
}
