using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEditor;
using UnityEngine;
using UnityEngine.SceneManagement;
using Object = UnityEngine.Object;

namespace Simulation
{
    /// <summary>The engine's objects in this domain. They are read in when they are first needed.</summary>
    internal sealed class World
    {
        private static World? _now;

        // A destroyed object stays known, so that Undo can bring it back for all who refer to it.
        private readonly Dictionary<int, Object> _destroyed = new();
        private Dictionary<string, Type>? _types;

        /// <summary>Editor code that is loaded besides the project's own.</summary>
        public static List<Assembly> Packages { get; } = new();

        public static IEnumerable<Type> AllTypes => Packages.Prepend(typeof(World).Assembly)
            .SelectMany(assembly => assembly.GetTypes()).Concat(Compiling.ProjectTypes);

        public static World Now
        {
            get
            {
                Native.RequireMainThread();
                if (_now == null)
                {
                    _now = new World();
                    WorldStore.Open(Native.State.SavedWorld);
                }

                return _now;
            }
        }

        public Dictionary<int, Object> Objects { get; } = new();
        public List<SceneData> Scenes { get; } = new();
        public SceneData ActiveScene { get; set; } = null!;
        public AssetFiles Assets { get; } = new();
        public Dictionary<string, Object> Settings { get; } = new();
        public UndoHistory History { get; set; } = new();
        public int[] Selected { get; set; } = Array.Empty<int>();
        public UnityEditor.SceneManagement.PrefabStage? Stage { get; set; }
        public bool HierarchyChanged { get; set; }
        public bool AssetObjectChanged { get; set; }
        public bool ProjectChanged { get; set; }

        public static void Forget() => _now = null;

        public static void SaveForReload() =>
            Native.State.SavedWorld = _now == null ? Native.State.SavedWorld : WorldStore.Write();

        /// <summary>As in Unity, these events come a tick late, and once for many changes.</summary>
        public static void RaiseChanges()
        {
            if (_now is { HierarchyChanged: true })
            {
                var ofAsset = _now.AssetObjectChanged;
                (_now.HierarchyChanged, _now.AssetObjectChanged) = (false, false);
                EditorApplication.RaiseHierarchyChanged();
                ObjectChangeEvents.Raise(ofAsset);
            }

            if (_now is { ProjectChanged: true })
            {
                _now.ProjectChanged = false;
                EditorApplication.RaiseProjectChanged();
            }
        }

        public static SceneData? SceneOf(Object target) =>
            (target as GameObject ?? (target as Component)?.gameObject)?.scene.Data;

        public T Add<T>(T target, int id = 0) where T : Object
        {
            (target.Id, target.Destroyed) = (id != 0 ? id : ++Native.State.LastObjectId, false);
            Objects[target.Id] = target;
            return target;
        }

        public void Remove(Object target)
        {
            Objects.Remove(target.Id);
            (_destroyed[target.Id], target.Destroyed, HierarchyChanged) = (target, true, true);
        }

        /// <summary>The object of that id as it is, or alive again, or new.</summary>
        public Object Revive(int id, Type type) => Add(
            (Objects.GetValueOrDefault(id) ?? _destroyed.GetValueOrDefault(id)) is { } known && known.GetType() == type
                ? known
                : Serializer.Blank(type),
            id);

        public Object? Reference(int id, Type type)
        {
            var known = Objects.GetValueOrDefault(id) ?? _destroyed.GetValueOrDefault(id);
            if (known is null && !type.IsAbstract)
            {
                known = _destroyed[id] = Serializer.Blank(type);
                (known.Id, known.Destroyed) = (id, true);
            }

            return type.IsInstanceOfType(known) ? known : null;
        }

        public Type? TypeNamed(string name) => typeof(World).Assembly.GetType(name)
            ?? (_types ??= AllTypes.GroupBy(type => type.FullName!).ToDictionary(all => all.Key, all => all.First()))
                .GetValueOrDefault(name);

        /// <summary>The enabled components of active objects in open scenes.</summary>
        public IEnumerable<T> Running<T>() where T : Component => Objects.Values.OfType<T>().Where(IsRunning);

        public static bool IsRunning(Component part) => part != null && (part as Behaviour)?.enabled != false
            && part.gameObject.activeInHierarchy && SceneOf(part) is { IsPreview: false };
    }
}
