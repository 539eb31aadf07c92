using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using AgentPanel.Core;
using UnityEditor;
using UnityEngine;
using UnityEngine.SceneManagement;
using Object = UnityEngine.Object;

namespace AgentPanel.Editor
{
    /// <summary>Changes to an opened prefab stay out of Undo, whose records would outlive its objects.</summary>
    internal sealed class UnityTransaction : ITransaction
    {
        private readonly UnityWorld _world;
        private readonly UndoStep _step;
        private readonly Dictionary<string, GameObject> _opened = new();
        private readonly HashSet<string> _changedAssets = new();
        private readonly Dictionary<string, UnitySettings> _changedSettings = new();
        private bool _committed;

        public UnityTransaction(UnityWorld world, UndoStep step) => (_world, _step) = (world, step);

        public INode OpenPrefab(string path)
        {
            var root = _opened[path] = PrefabUtility.LoadPrefabContents(path);
            _world.OpenedPrefabs[root.scene] = path;
            return new UnityNode(_world, root);
        }

        public INode Create(string? primitive, INode? parent, IScene? scene = null)
        {
            var made = primitive == null
                ? new GameObject()
                : GameObject.CreatePrimitive(Enum.Parse<PrimitiveType>(primitive));
            SceneManager.MoveGameObjectToScene(made, SceneUnder(parent, scene));
            return Adopt(made, parent);
        }

        public INode Instantiate(INode prefab, INode? parent, IScene? scene = null) => Adopt(
            (GameObject)PrefabUtility.InstantiatePrefab(UnityItem.Unwrap(prefab), SceneUnder(parent, scene)), parent);

        public INode Duplicate(INode node)
        {
            var original = UnityItem.Unwrap(node);
            if (node.WithDescendants().Any(one => one.Prefab != null))
            {
                return new UnityNode(_world, DuplicateKeepingPrefabLinks(original));
            }

            var copy = Object.Instantiate(original, original.transform.parent);
            if (node.Parent == null)
            {
                SceneManager.MoveGameObjectToScene(copy, original.scene);
            }

            return Adopt(copy, node.Parent);
        }

        public void Rename(INode node, string name)
        {
            var target = UnityItem.Unwrap(node);
            if (IsUndoable(node))
            {
                Undo.RecordObject(target, _step.Name);
            }

            target.name = name;
            KeepAsOverride(target);
            Undo.FlushUndoRecordObjects();
        }

        public void Reparent(INode node, INode? parent)
        {
            var (moved, above) = (UnityItem.Unwrap(node).transform, TransformOf(parent));
            if (IsUndoable(node))
            {
                Undo.SetTransformParent(moved, above, _step.Name);
            }
            else
            {
                moved.SetParent(above, worldPositionStays: true);
            }
        }

        public void SetSiblingIndex(INode node, int index)
        {
            if (IsUndoable(node))
            {
                Undo.SetSiblingIndex(UnityItem.Unwrap(node).transform, index, _step.Name);
            }
            else
            {
                UnityItem.Unwrap(node).transform.SetSiblingIndex(index);
            }
        }

        public void MoveToScene(INode root, IScene scene) =>
            Undo.MoveGameObjectToScene(UnityItem.Unwrap(root), ((UnityScene)scene).Scene, _step.Name);

        public void Unpack(INode instance) => PrefabUtility.UnpackPrefabInstance(
            UnityItem.Unwrap(instance), PrefabUnpackMode.OutermostRoot, InteractionMode.UserAction);

        public void Delete(INode node) => Destroy(node);

        public void RemoveComponent(IPart part) => Destroy(part);

        public IReadOnlyList<IPart> AddComponent(INode node, Type type) => UnityScratch.Added(node, () =>
            _ = IsUndoable(node)
                ? Undo.AddComponent(UnityItem.Unwrap(node), type)
                : UnityItem.Unwrap(node).AddComponent(type));

        public void Change(IItem item, Action<IProperty> write)
        {
            var settings = item as UnitySettings;
            using var sheet = settings?.OpenSheet() ?? ((UnityItem)item).OpenSheet();
            write(sheet.Root);
            sheet.Apply(IsUndoable(item) ? _step.Name : null);
            if (settings != null)
            {
                _changedSettings[item.Asset] = settings;
            }
            else if (item.Asset != "" && IsUndoable(item))
            {
                _changedAssets.Add(item.Asset);
            }
        }

        public void Commit()
        {
            Undo.FlushUndoRecordObjects();
            if (_opened.Count + _changedAssets.Count + _changedSettings.Count > 0)
            {
                // Importing a prefab reloads its variants and outer prefabs, so all are written before any is imported.
                AssetDatabase.StartAssetEditing();
                try
                {
                    SaveFiles();
                }
                finally
                {
                    AssetDatabase.StopAssetEditing();
                }
            }

            _step.Keep();
            _committed = true;
        }

        public void Dispose()
        {
            if (!_committed)
            {
                _step.TakeBack();
            }

            foreach (var root in _opened.Values)
            {
                _world.OpenedPrefabs.Remove(root.scene);
                PrefabUtility.UnloadPrefabContents(root);
            }
        }

        private void SaveFiles()
        {
            foreach (var (path, root) in _opened)
            {
                PrefabUtility.SaveAsPrefabAsset(root, path, out var saved);
                RequireSaved(saved, path);
            }

            foreach (var path in _changedAssets)
            {
                var main = AssetDatabase.LoadMainAssetAtPath(path);
                if (main is GameObject prefab)
                {
                    PrefabUtility.SavePrefabAsset(prefab, out var saved);
                    RequireSaved(saved, path);
                }
                else
                {
                    EditorUtility.SetDirty(main);
                    AssetDatabase.SaveAssetIfDirty(main);
                }
            }

            foreach (var settings in _changedSettings.Values)
            {
                settings.Save();
            }
        }

        private bool IsUndoable(IItem item) => item is not UnitySettings && !_opened.ContainsKey(item.Asset);

        private Scene SceneUnder(INode? parent, IScene? scene) =>
            parent == null ? ((UnityScene)(scene ?? _world.Scenes[0])).Scene : UnityItem.Unwrap(parent).scene;

        private UnityNode Adopt(GameObject made, INode? parent)
        {
            made.transform.SetParent(TransformOf(parent), worldPositionStays: false);
            var node = new UnityNode(_world, made);
            if (IsUndoable(node))
            {
                Undo.RegisterCreatedObjectUndo(made, _step.Name);
            }

            return node;
        }

        private void Destroy(IItem item)
        {
            var target = UnityItem.Unwrap(item);
            if (IsUndoable(item))
            {
                Undo.DestroyObjectImmediate(target);
            }
            else
            {
                Object.DestroyImmediate(target);
            }

            if (target != null)
            {
                throw new RefusalException("Unity did not remove it. The Console says why.");
            }
        }

        /// <summary>In 2022.3 only the editor's own command does this. It acts on the selection, with Undo.</summary>
        private static GameObject DuplicateKeepingPrefabLinks(GameObject original)
        {
            var selected = Selection.objects;
            Selection.objects = new Object[] { original };
            Unsupported.DuplicateGameObjectsUsingPasteboard();
            var copy = Selection.activeObject as GameObject;
            Selection.objects = selected;
            return copy != null && copy != original ? copy : throw new RefusalException("Unity did not duplicate it.");
        }

        private static void KeepAsOverride(Object target)
        {
            if (PrefabUtility.IsPartOfPrefabInstance(target))
            {
                PrefabUtility.RecordPrefabInstancePropertyModifications(target);
            }
        }

        private static Transform TransformOf(INode? node) => node == null ? null! : UnityItem.Unwrap(node).transform;

        private void RequireSaved(bool saved, string path)
        {
            var before = _opened.Keys.Concat(_changedAssets).TakeWhile(other => other != path).ToList();
            if (!saved)
            {
                throw new IOException($"Unity could not save {path}; the Console says why. The edit was taken back"
                    + (before.Count > 0 ? $", but for files already saved: {string.Join(", ", before)}." : "."));
            }
        }
    }
}
