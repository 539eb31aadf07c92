using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;

namespace AgentPanel.Core
{
    /// <summary>
    /// A scene as it was before a snippet. Unity tells only of changes that were recorded for Undo, and code often
    /// records none, so the rest is found by comparing.
    /// </summary>
    internal sealed class SceneSurvey
    {
        private const int MaxObjects = 10_000;

        // This many are read whatever the time limit, since just after a reload the JIT compiler uses up that time.
        private const int AlwaysRead = 100;
        private const int MaxCompared = 2000;

        // A reference is compared by its id, between marks that no other value's text has.
        private static readonly Regex Reference = new("\0([^\0]*)\0?");

        private readonly IWorld _world;
        private readonly Addresses _addresses;
        private readonly Dictionary<string, Earlier> _nodes = new();
        private readonly Dictionary<string, Dictionary<string, string>> _values = new();

        /// <param name="hasTime">Whether more values may be read.</param>
        public SceneSurvey(IWorld world, IScene scene, Func<bool> hasTime)
        {
            (_world, _addresses, Scene) = (world, new Addresses(world), scene);
            var nodes = Nodes().Take(MaxObjects + 1).ToList();
            SawObjects = nodes.Count <= MaxObjects;
            SawValues = SawObjects;
            foreach (var node in SawObjects ? nodes : new())
            {
                var parts = node.Components;
                _nodes[node.Id] = new Earlier(node, parts);
                SawValues = SawValues && (_nodes.Count <= AlwaysRead || hasTime());
                foreach (var item in SawValues ? parts.Prepend<IItem>(node) : Array.Empty<IItem>())
                {
                    _values[item.Id] = ValuesOf(item);
                }
            }
        }

        public IScene Scene { get; }
        public bool SawObjects { get; }
        public bool SawValues { get; }

        /// <summary>Whether the item is in this scene now, and was not before.</summary>
        public bool IsNew(IItem item) => SawObjects && item.Node() is { } node && node.Scene?.Path == Scene.Path
            && item.Asset == "" && (!_nodes.TryGetValue(node.Id, out var earlier)
                || (item is IPart && !earlier.Parts.ContainsKey(item.Id)));

        /// <summary>
        /// Objects that came or went with their parent are not listed. <c>Item</c> is set where values have changed.
        /// </summary>
        public IEnumerable<(SceneChange Change, IItem? Item)> Changes()
        {
            var gone = _nodes.Keys.ToHashSet();
            foreach (var node in SawObjects ? Nodes() : Array.Empty<INode>())
            {
                if (gone.Remove(node.Id))
                {
                    foreach (var change in ChangesOf(node, _nodes[node.Id]))
                    {
                        yield return change;
                    }
                }
                else if (node.Parent is not { } parent || _nodes.ContainsKey(parent.Id))
                {
                    yield return (Change("create", _addresses.PathOf(node), "", null, node.ComponentList()), null);
                }
            }

            foreach (var id in _nodes.Keys.Where(id => gone.Contains(id) && !gone.Contains(_nodes[id].Parent ?? "")))
            {
                yield return (Change("delete", EarlierPath(id), "", string.Join(", ", _nodes[id].Parts.Values), null),
                    null);
            }
        }

        public static SceneChange Change(string action, string path, string property, string? old, string? now) => new()
        {
            Action = action,
            Object = path,
            Property = property,
            OldValue = old == null ? null : Texts.Cut(old, SceneChange.MaxValue),
            NewValue = now == null ? null : Texts.Cut(now, SceneChange.MaxValue),
        };

        private static Dictionary<string, string> ValuesOf(IItem item) => item.Read(root => root.Fields
            .GroupBy(field => field.Name)
            .ToDictionary(named => named.Key, named => ValueText.Of(named.First(), to => $"\0{to.Id}\0", MaxCompared)));

        private IEnumerable<INode> Nodes() => Items.Walk(Scene.Roots).Select(found => found.Node);

        private IEnumerable<(SceneChange, IItem?)> ChangesOf(INode node, Earlier earlier)
        {
            SceneChange Of(string action, string property, string? old, string? now) =>
                Change(action, _addresses.PathOf(node), property, old, now);

            if (node.Name != earlier.Name)
            {
                yield return (Of("rename", "", earlier.Name, node.Name), node);
            }

            var isMoved = node.Parent?.Id != earlier.Parent;
            if (isMoved)
            {
                var (from, to) = (earlier.Parent, node.Parent);
                yield return (Of(
                    "reparent", "", from == null ? Scene.Name : EarlierPath(from),
                    to == null ? Scene.Name : _addresses.PathOf(to)), null);
            }

            var parts = node.Components;
            foreach (var part in earlier.Parts.Where(part => parts.All(now => now.Id != part.Key)))
            {
                yield return (Of("removeComponent", part.Value, null, null), null);
            }

            foreach (var part in parts.Where(part => !earlier.Parts.ContainsKey(part.Id)))
            {
                yield return (Of("addComponent", part.Type.Name, null, null), null);
            }

            // A new parent gives its Transform other values.
            foreach (var item in parts.Skip(isMoved ? 1 : 0).Prepend<IItem>(node))
            {
                var before = _values.GetValueOrDefault(item.Id);
                foreach (var (name, now) in before == null ? new() : ValuesOf(item))
                {
                    if (before!.TryGetValue(name, out var old) && old != now)
                    {
                        yield return (Of("set", PropertyOwners.Title(item, name), Shown(old), Shown(now)), item);
                    }
                }
            }
        }

        private string Shown(string value) =>
            Reference.Replace(value, found => _world.Find(found.Groups[1].Value)?.Name ?? "Missing");

        private string EarlierPath(string id)
        {
            var names = new Stack<string>();
            for (var next = _nodes[id]; next != null; next = _nodes.GetValueOrDefault(next.Parent ?? ""))
            {
                names.Push(next.Name);
            }

            return string.Join("/", names);
        }

        private sealed class Earlier
        {
            public Earlier(INode node, IEnumerable<IPart> parts) => (Name, Parent, Parts) =
                (node.Name, node.Parent?.Id, parts.ToDictionary(part => part.Id, part => part.Type.Name));

            public string Name { get; }
            public string? Parent { get; }

            /// <summary>By id, the name of each component's type.</summary>
            public Dictionary<string, string> Parts { get; }
        }
    }
}
