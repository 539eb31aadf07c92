using System;
using System.Collections.Generic;
using System.Linq;
using AgentPanel.Core;
using UnityEditor;
using UnityEngine;
using UnityEngine.SceneManagement;
using Object = UnityEngine.Object;

namespace AgentPanel.Editor
{
    internal class UnityItem : IItem
    {
        public UnityItem(UnityWorld world, Object target) => (World, Target) = (world, target);

        public Object Target { get; }
        public string Id => ObjectIds.Of(Target);
        public string Name => Target.name;
        public Type Type => Target.GetType();
        public virtual string Asset => AssetDatabase.GetAssetPath(Target) ?? "";
        public bool FollowsPrefab => Target is GameObject or Component && PrefabUtility.IsPartOfPrefabInstance(Target);

        protected UnityWorld World { get; }

        public static Object Unwrap(IItem item) =>
            (item as UnityItem)?.Target
                ?? throw new RefusalException($"{item.Asset} holds settings, and is no object.");

        public static GameObject Unwrap(INode node) => (GameObject)((UnityItem)node).Target;

        public IPropertySheet OpenProperties() => OpenSheet();

        public IUnitySheet OpenSheet() =>
            Target is Material material ? new MaterialSheet(World, material) : new SerializedSheet(World, Target);
    }

    internal sealed class UnityNode : UnityItem, INode
    {
        private readonly GameObject _object;

        public UnityNode(UnityWorld world, GameObject target) : base(world, target) => _object = target;

        public override string Asset => World.OpenedPrefabs.GetValueOrDefault(_object.scene) ?? base.Asset;
        public IScene? Scene => World.SceneOf(_object);
        public bool Active => _object.activeSelf;
        public int MissingScripts => _object.GetComponents<Component>().Count(component => component == null);

        // Prefab Mode may put its root under a canvas of its own, which is no part of the prefab.
        public INode? Parent => _object.transform.parent is var parent && parent != null && _object != World.StageRoot
            ? new UnityNode(World, parent.gameObject)
            : null;

        public IReadOnlyList<INode> Children => Enumerable.Range(0, _object.transform.childCount)
            .Select(index => new UnityNode(World, _object.transform.GetChild(index).gameObject)).ToList();

        public IReadOnlyList<IPart> Components => _object.GetComponents<Component>()
            .Where(component => component != null).Select(component => new UnityPart(World, component)).ToList();

        public string? Prefab => PrefabUtility.IsAnyPrefabInstanceRoot(_object)
            ? PrefabUtility.GetPrefabAssetPathOfNearestInstanceRoot(_object) ?? ""
            : null;

        public bool PlacedByPrefab =>
            PrefabUtility.IsPartOfPrefabInstance(_object) && !PrefabUtility.IsOutermostPrefabInstanceRoot(_object);
    }

    internal sealed class UnityPart : UnityItem, IPart
    {
        public UnityPart(UnityWorld world, Component target) : base(world, target) =>
            Owner = new UnityNode(world, target.gameObject);

        public INode Owner { get; }
        public override string Asset => Owner.Asset;
    }

    internal sealed class UnityScene : IScene
    {
        private readonly UnityWorld _world;
        private readonly string? _prefab;

        /// <param name="prefab">The path of the prefab, if this is Prefab Mode's scene.</param>
        public UnityScene(UnityWorld world, Scene scene, string? prefab = null) =>
            (_world, Scene, _prefab) = (world, scene, prefab);

        public Scene Scene { get; }
        public string Path => _prefab ?? Scene.path ?? "";
        public bool Dirty => Scene.isDirty;
        public bool IsPrefab => _prefab != null;
        public bool IsInContext => IsPrefab && _world.StageIsInContext;

        public string Name =>
            _prefab != null ? ProjectPaths.NameOf(_prefab) : string.IsNullOrEmpty(Scene.name) ? "Untitled" : Scene.name;

        public IReadOnlyList<INode> Roots => (IsPrefab ? new[] { _world.StageRoot! } : Scene.GetRootGameObjects())
            .Select(root => new UnityNode(_world, root)).ToList();
    }
}
