using System.Linq;

namespace AgentPanel.Core
{
    /// <summary>What Unity would refuse, lose or ask about in a dialog. Each check throws.</summary>
    internal sealed class EditRules
    {
        private readonly IWorld _world;
        private readonly AssetPaths _paths;

        public EditRules(IWorld world, AssetPaths paths) => (_world, _paths) = (world, paths);

        public void CheckWritable(IItem item)
        {
            if (item.Asset is not { Length: > 0 } asset)
            {
                return;
            }

            if (SettingFiles.IsOfProject(asset))
            {
                // Saving them would store what the game has set, such as its time scale.
                Refuse(_world.Playing, "Stop Play mode first: project settings, tags and layers cannot change in it.");
                return;
            }

            if (SettingFiles.IsOfImport(asset))
            {
                _paths.Check(SettingFiles.Imported(asset));
                return;
            }

            _paths.Check(asset);
            Refuse(_world.IsImported(asset), $"{asset} is imported, and Unity would not keep a change to it.");
            // Unity opens a dialog if a prefab changes on disk while Prefab Mode has unsaved changes.
            Refuse(
                _world.Scenes.Any(scene => scene.IsPrefab && scene.Path == asset),
                $"{asset} is open in Prefab Mode. Edit its objects there; uap_query_hierarchy lists them.");
        }

        public static void CheckNotPrefabRoot(INode node) => Refuse(
            node.Parent == null && (node.Asset != "" || node.Scene?.IsPrefab == true),
            $"{node.Name} is a prefab's root. Use uap_asset to move, copy or trash the prefab.");

        /// <param name="scene">The scene that it goes to if there is no parent. Null for its own scene.</param>
        /// <param name="asCopy">Only a copy goes there, and nothing refers to that copy.</param>
        public void CheckStaysLinked(IObjectSource source, INode node, INode? parent, IScene? scene, bool asCopy)
        {
            if ((parent?.Scene ?? scene ?? node.Scene) == node.Scene)
            {
                return;
            }

            Refuse(parent == null && PrefabOf(node) != "", "An object cannot move out of a prefab. Use instantiate.");
            var moving = node.WithDescendants().SelectMany(Items.WithComponents).ToList();
            var ids = moving.Select(item => item.Id).ToHashSet();
            var outward = moving.Select(item => _world.Find(item.Id)).OfType<IPart>()
                .SelectMany(part => _world.ReferencesIn(part)
                    .Where(use => !ids.Contains(use.Id) && source.Find(use.Id)?.Node()?.Scene == node.Scene)
                    .Select(use => (Owner: (IItem)part, use.Property)));
            var inward = new Uses(_world).InScenes(source, moving).Select(use => ((IItem)use.Owner, use.Property));
            foreach (var (owner, property) in asCopy ? outward : outward.Concat(inward))
            {
                throw new RefusalException($"{PropertyOwners.Title(owner, property)} of {owner.Name} would refer to "
                    + "another scene, and Unity saves no such reference. Clear it in an earlier call.");
            }
        }

        public static void CheckMove(INode node, INode? parent)
        {
            CheckNotPrefabRoot(node);
            Refuse(node.PlacedByPrefab, $"{node.Name} is inside a prefab instance. Move it in the prefab instead.");
            if (parent != null)
            {
                Refuse(parent.WithAncestors().Any(above => above.Id == node.Id), "It cannot be put under itself.");
                Refuse(
                    PrefabOf(parent) != PrefabOf(node),
                    "An object cannot move into or out of a prefab. Use instantiate, or uap_asset.");
            }
        }

        public void CheckInstantiate(INode prefab, INode? parent)
        {
            Refuse(prefab.Asset == "" || prefab.Parent != null, "It is not a prefab asset. Use duplicate instead.");
            var home = parent == null ? "" : PrefabOf(parent);
            Refuse(home == prefab.Asset, "A prefab cannot be put inside itself.");
            Refuse(
                home != "" && prefab.WithDescendants().SelectMany(_world.SourcesOf).Any(one => one.Asset == home),
                $"{prefab.Asset} holds {home} or is a variant of it, and a prefab cannot be put inside itself.");
        }

        public void CheckRemove(IPart part)
        {
            Refuse(part.Is("Transform"), "A Transform cannot be removed.");
            var others = part.Owner.Components.Where(other => other.Id != part.Id).ToList();
            var dependant = others.Find(other => _world.Requirements(other.Type).Any(needed =>
                needed.IsAssignableFrom(part.Type) && !others.Any(one => needed.IsAssignableFrom(one.Type))));
            Refuse(dependant != null, $"{dependant?.Type.Name} requires {part.Type.Name}. Remove that first.");
        }

        public static void CheckKept(IItem owner, string path)
        {
            Refuse(
                owner.Is("RectTransform") && path is "m_LocalPosition" or "m_LocalPosition.x" or "m_LocalPosition.y",
                "A RectTransform takes x and y from its anchors. Set m_AnchoredPosition, or m_LocalPosition.z.");
            Refuse(
                owner.Is("Transform") && owner.Node() is { Parent: null, Scene: { IsInContext: true } },
                "Prefab Mode shows this root where an instance is, and would not save a change to its Transform.");
        }

        public static void CheckReference(IItem owner, IItem target)
        {
            if (target.Asset != "" || target.Node() is not { } node)
            {
                return;
            }

            Refuse(owner.Asset != "", $"An asset cannot refer to {node.Name}, which is in a scene.");
            Refuse(
                owner.Node() is { } from && from.Scene != node.Scene,
                $"{node.Name} is in another scene, and Unity saves no reference between scenes.");
        }

        /// <summary>The prefab that it is a part of, as an asset or in Prefab Mode. Empty if there is none.</summary>
        public static string PrefabOf(IItem item) =>
            item.Node() is not { } node ? "" : node.Scene is { IsPrefab: true } stage ? stage.Path : node.Asset;

        public static bool IsLostWithPlay(IWorld world, IItem item) =>
            world.Playing && item.Asset == "" && PrefabOf(item) == "";

        public static void Refuse(bool when, string why)
        {
            if (when)
            {
                throw new RefusalException(why);
            }
        }
    }
}
