using System;
using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>
    /// Describes an object so that it is found again after a rename, a move or a restart, and no other in its place.
    /// An object that a rewind has made anew is the successor of the one that was deleted.
    /// </summary>
    internal sealed class Identities
    {
        private const int MaxSuccessors = 20_000;
        private readonly IWorld _world;
        private readonly string _epoch;
        private readonly SavedCopies _copies;
        private JObject? _successors;
        private bool _hasNewSuccessors;

        /// <param name="source">The world, or a rehearsal of it.</param>
        public Identities(IWorld world, IObjectSource source, string epoch, SavedCopies copies) =>
            (_world, Source, _epoch, _copies) = (world, source, epoch, copies);

        public IObjectSource Source { get; }

        private JObject Successors => _successors ??= _copies.ReadSuccessors();

        public JObject Describe(IItem item)
        {
            var identity = new JObject { ["epoch"] = _epoch, ["id"] = item.Id };
            if (item.Asset != "")
            {
                identity["asset"] = item.Asset;
            }
            else if (item.Node()?.Scene is { } scene)
            {
                identity["scene"] = scene.Path;
            }

            if (LastingIdOf(item) is { } lasting)
            {
                identity["lasting"] = lasting;
            }

            return identity;
        }

        /// <summary>
        /// An object with no lasting id is also described by its path, unless another object has the same path.
        /// </summary>
        public JObject DescribeWithPath(IItem item)
        {
            var (identity, addresses) = (Describe(item), new Addresses(Source));
            if (identity["lasting"] == null && item.Node() is { } node && addresses.AmongNamesakes(node) == null)
            {
                (identity["path"], identity["component"]) = (addresses.PathOf(node), (item as IPart)?.Label());
            }

            return identity;
        }

        /// <summary>Equal for one object in every run of the editor, where that is possible.</summary>
        public string KeyOf(IItem item) => LastingIdOf(item) ?? _epoch + item.Id;

        public IItem? Find(JToken identity) => Lineage(identity)
            .Select(one => ById(one) ?? ByLastingId(one) ?? ByPath(one)).FirstOrDefault(item => item != null);

        /// <summary>Whether the identity means this item. This is much quicker than searching for the object.</summary>
        public bool Is(JToken identity, IItem item) => Lineage(identity).Any(one =>
            ById(one) is { } known ? known.Id == item.Id
            : (string?)one["lasting"] is { } lasting ? lasting == LastingIdOf(item)
            : ByPath(one)?.Id == item.Id);

        /// <summary>Whether Undo or a rewind has brought back a deleted object. This avoids a search too.</summary>
        public bool IsBack(JToken identity) =>
            ById(identity) != null || (Successors[KeyOf(identity)] is { } next && Find(next) != null);

        public bool IsInClosedScene(JToken identity) =>
            (string?)identity["scene"] is { Length: > 0 } path && Source.Scenes.All(scene => scene.Path != path);

        public void Succeed(JToken identity, IItem successor)
        {
            var next = Describe(successor);
            if (KeyOf(identity) != KeyOf(next))
            {
                Successors.Remove(KeyOf(identity));
                (Successors[KeyOf(identity)], _hasNewSuccessors) = (next, true);
            }
        }

        /// <summary>
        /// Unity gives other lasting ids to objects that become a prefab instance, or cease to be one.
        /// </summary>
        public void FollowThrough(INode root, Action change)
        {
            var before = root.WithDescendants().SelectMany(Items.WithComponents).Select(Describe).ToList();
            change();
            foreach (var identity in before)
            {
                if (ById(identity) is { } item)
                {
                    Succeed(identity, item);
                }
            }
        }

        public void SaveSuccessors()
        {
            if (_hasNewSuccessors)
            {
                _copies.WriteSuccessors(new JObject(Successors.Properties().TakeLast(MaxSuccessors)));
            }
        }

        private static string KeyOf(JToken identity) =>
            (string?)identity["lasting"] ?? $"{identity["epoch"]}{identity["id"]}";

        private string? LastingIdOf(IItem item) =>
            (item is DraftItem ? _world.Find(item.Id) : item) is { } real ? _world.LastingIdOf(real) : null;

        private IEnumerable<JToken> Lineage(JToken identity)
        {
            var seen = new HashSet<string>();
            for (var next = identity; next != null && seen.Add(KeyOf(next)); next = Successors[KeyOf(next)])
            {
                yield return next;
            }
        }

        private IItem? ById(JToken identity) =>
            (string?)identity["epoch"] == _epoch ? Source.Find((string)identity["id"]!) : null;

        private IItem? ByLastingId(JToken identity) =>
            (string?)identity["lasting"] is { } lasting && _world.FindLasting(lasting) is { } real
                // Unity's own assets, such as the cube's mesh, are found by this id alone.
                ? Source.Find(real.Id) ?? (real.Node() == null ? Over(real) : null)
                : null;

        private IItem Over(IItem real) => Source is Rehearsal rehearsal ? rehearsal.Over(real) : real;

        private IItem? ByPath(JToken identity)
        {
            if ((string?)identity["path"] is not { } path || IsInClosedScene(identity))
            {
                return null;
            }

            try
            {
                var addresses = new Addresses(Source);
                var node = addresses.ResolveNode(path);
                return (string?)identity["component"] is { } label ? addresses.Component(node, label) : node;
            }
            catch (RefusalException)
            {
                return null;
            }
        }
    }
}
