using System;
using System.Linq;
using Simulation;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    public struct UndoRedoInfo
    {
        public string undoName;
        public int undoGroup;
        internal bool Forward;

        /// <summary>Redo is only counted here.</summary>
        public readonly bool isRedo => Forward;
    }

    public enum ObjectChangeKind : ushort
    {
        ChangeScene = 1,
        ChangeAssetObjectProperties = 10,
    }

    /// <summary>One event stands for all changes of a tick.</summary>
    public struct ObjectChangeEventStream
    {
        internal ObjectChangeKind Kind;

        public readonly int length => 1;

        public readonly ObjectChangeKind GetEventType(int eventIdx) => Kind;
    }

    public static class ObjectChangeEvents
    {
        public delegate void ObjectChangeEventsHandler(ref ObjectChangeEventStream stream);

        public static event ObjectChangeEventsHandler? changesPublished;

        internal static void Raise(bool ofAsset) => Native.Call(() =>
        {
            var kind = ofAsset ? ObjectChangeKind.ChangeAssetObjectProperties : ObjectChangeKind.ChangeScene;
            var stream = new ObjectChangeEventStream { Kind = kind };
            changesPublished?.Invoke(ref stream);
        });
    }

    public class Undo
    {
        public delegate void UndoRedoEventCallback(in UndoRedoInfo undo);

        public static UndoRedoEventCallback? undoRedoEvent;

        public delegate UndoPropertyModification[] PostprocessModifications(UndoPropertyModification[] modifications);

        public static PostprocessModifications? postprocessModifications;

        /// <summary>Just after a tool's effect, and before anything can have been reported.</summary>
        internal static Action? StepCollapsed { get; set; }

        private static UndoHistory History => World.Now.History;

        public static void IncrementCurrentGroup() => History.NextGroup();

        public static int GetCurrentGroup() => History.Group;

        public static void SetCurrentGroupName(string name) => History.NameGroup(name);

        public static void CollapseUndoOperations(int groupIndex)
        {
            History.Collapse(groupIndex);
            StepCollapsed?.Invoke();
        }

        public static void RevertAllDownToGroup(int group) => History.RevertDownTo(group);

        public static void PerformUndo()
        {
            if (History.Steps.LastOrDefault() is { } name)
            {
                var undone = new UndoRedoInfo { undoName = name, undoGroup = History.LastGroup };
                History.UndoStep();
                Native.Call(() => undoRedoEvent?.Invoke(undone));
            }
        }

        /// <summary>Records are complete at once here, and only the telling waits.</summary>
        public static void FlushUndoRecordObjects()
        {
            var recorded = History.Untold.Where(one => one.Key != null).ToList();
            History.Untold.Clear();
            recorded.ForEach(one => Modifications.Raise(one.Key, one.Value, Serializer.ById.Write(one.Key)));
        }

        public static void RecordObject(Object objectToUndo, string name)
        {
            History.Record(name, objectToUndo);
            History.Untold.TryAdd(objectToUndo, Serializer.ById.Write(objectToUndo));
        }

        public static void RegisterFullObjectHierarchyUndo(Object objectToUndo, string name) =>
            History.Record(name, AssetFiles.Contents(objectToUndo).ToArray());

        public static void RegisterCreatedObjectUndo(Object objectToUndo, string name) =>
            History.RecordCreated(name, objectToUndo);

        public static Component AddComponent(GameObject gameObject, Type type)
        {
            var before = NotInAsset(gameObject).m_Component.Count;
            var added = gameObject.AddComponent(type);
            gameObject.m_Component.Skip(before).ToList().ForEach(one => History.RecordCreated("Add Component", one));
            return added;
        }

        public static void DestroyObjectImmediate(Object objectToUndo)
        {
            var holder = NotInAsset(objectToUndo) is GameObject node ? node.transform.Holder : ((Component)objectToUndo)
                .gameObject;
            History.Record("Delete", AssetFiles.Contents(objectToUndo).Append(holder).ToArray());
            objectToUndo.Release();
        }

        public static void SetTransformParent(Transform transform, Transform newParent, string name)
        {
            History.Record(name, NotInAsset(transform), transform.Holder, (Object)newParent ?? transform.Root.Scene);
            transform.SetParent(newParent!, worldPositionStays: true);
        }

        public static void MoveGameObjectToScene(GameObject go, UnityEngine.SceneManagement.Scene scene, string name)
        {
            History.Record(name, go.transform, go.transform.Holder, scene.Data);
            go.transform.MoveUnder(null, scene.Data);
        }

        public static void SetSiblingIndex(Transform transform, int siblingIndex, string name)
        {
            History.Record(name, NotInAsset(transform), transform.Holder);
            transform.SetSiblingIndex(siblingIndex);
        }

        private static T NotInAsset<T>(T target) where T : Object => target.InFile == null
            ? target
            : throw new InvalidOperationException("The structure of a prefab asset cannot be changed in place.");
    }
}
