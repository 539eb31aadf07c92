using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;

namespace AgentPanel.Core
{
    /// <summary>
    /// Converts between objects and their addresses: <c>Player/Gun</c>, <c>Level2:Player</c>, <c>#1234</c>,
    /// <c>Assets/Red.mat</c>, <c>Assets/Coin.prefab/Sparkle</c>, <c>$earlier/Child</c>. It never guesses.
    /// </summary>
    internal sealed class Addresses
    {
        private static readonly Regex LikeIdOrAsset = new("^([#$]|(Assets|Packages|ProjectSettings)(/|$))");
        private readonly IObjectSource _source;
        private readonly IReadOnlyDictionary<string, IItem> _named;

        public Addresses(IObjectSource source, IReadOnlyDictionary<string, IItem>? named = null) =>
            (_source, _named) = (source, named ?? new Dictionary<string, IItem>());

        /// <summary>A component has its object's path.</summary>
        public string PathOf(IItem item)
        {
            if (item.Node() is not { } node)
            {
                var all = item.Asset == "" ? Array.Empty<IItem>() : _source.AssetsAt(item.Asset);
                return all.Count == 0 ? item.Name : all[0].Id == item.Id ? item.Asset : $"{item.Asset}/{item.Name}";
            }

            var names = node.WithAncestors().Select(one => one.Name).Reverse();
            if (node.Asset != "")
            {
                return string.Join("/", names.Skip(1).Prepend(node.Asset));
            }

            var path = (_source.Scenes.Count > 1 ? node.Scene?.Name + ":" : "") + string.Join("/", names);
            return LikeIdOrAsset.IsMatch(path) ? "/" + path : path;
        }

        /// <summary>Its place among the objects that have its path. Null if it is the only one.</summary>
        public (int Number, int Of)? AmongNamesakes(INode node)
        {
            var all = Matches(PathOf(node), typeName: null).OfType<INode>().ToList();
            var index = all.FindIndex(one => one.Id == node.Id);
            return all.Count > 1 && index >= 0 ? (index + 1, all.Count) : null;
        }

        public string WithId(IItem item) =>
            $"{PathOf(item)} ({(item is INode ? "" : item.Type.Name + " ")}{item.Id})";

        public List<IItem> All(string address) => Matches(address, typeName: null);

        public IItem Resolve(string address) => One(address, Matches(address, typeName: null));

        /// <summary>The open scene that <c>Level2:</c> or a path names. Null for any other address.</summary>
        public IScene? SceneAt(string address) =>
            _source.Scenes.FirstOrDefault(scene => address == scene.Name + ":" || address == scene.Path);

        public INode ResolveNode(string address) => Resolve(address).Node()
            ?? throw new RefusalException($"{address} is not a GameObject.");

        /// <summary>For a reference: the object, or its one component or sub-asset, of that type.</summary>
        public IItem ResolveAs(string address, string typeName)
        {
            var item = One(address, Matches(address, typeName));
            if (item.Is(typeName))
            {
                return item;
            }

            var fitting = item.Node()?.WithComponents().Where(one => one.Is(typeName)).ToList() ?? new();
            return fitting.Count > 0 ? One(address, fitting) : throw new RefusalException(
                $"A {typeName} is needed, but {address} "
                + (item is INode node ? $"has only {node.ComponentList()}." : $"is a {item.Type.Name}."));
        }

        /// <param name="name">A type, a label such as <c>BoxCollider[1]</c>, or an id.</param>
        public IPart Component(INode node, string name)
        {
            var found = ComponentsNamed(node, name);
            return found.Count == 1 ? found[0] : throw new RefusalException(found.Count == 0
                ? $"{PathOf(node)} has no {name}. It has: {node.ComponentList()}."
                : $"{PathOf(node)} has several of {name}. Name one: {Candidates.List(found, Items.Label)}.");
        }

        public static List<IPart> ComponentsNamed(INode node, string name)
        {
            var parts = node.Components;
            var exact = parts.Where(part => part.Id == name || part.Type.IsNamed(name) || part.Label() == name
                || part.Label() + "[0]" == name).ToList();
            return exact.Count > 0 ? exact : parts.Where(part => part.Is(name)).ToList();
        }

        private IItem One(string address, List<IItem> found) => found.Count switch
        {
            1 => found[0],
            0 => throw new RefusalException($"Nothing is at \"{address}\".{Suggest(address)}"),
            _ => throw new RefusalException(
                $"\"{address}\" is ambiguous. Use an id: {Candidates.List(found, WithId)}."),
        };

        private List<IItem> Matches(string address, string? typeName)
        {
            var (head, rest) = address.IndexOf('/') is >= 0 and var slash
                ? (address[..slash], address[(slash + 1)..])
                : (address, null);
            var start = head.StartsWith('#') ? _source.Find(head) : _named.GetValueOrDefault(head);
            if (start != null)
            {
                return rest == null ? new() { start } : Below(start.Node()?.Children, rest).ToList();
            }

            if (head == SettingFiles.Folder && SettingFiles.Named(rest ?? "") is { } settings)
            {
                return _source.AssetsAt(settings).ToList();
            }

            if (head is "Assets" or "Packages" && InAssets(address, typeName) is { Count: > 0 } assets)
            {
                return assets;
            }

            return _source.Scenes
                .SelectMany(scene => Readings(address, scene).SelectMany(path => Below(scene.Roots, path))).ToList();
        }

        /// <summary>What looks like a prefix may as well be the start of a name.</summary>
        private static IEnumerable<string> Readings(string address, IScene scene) =>
            new[] { "", "/", $"{scene.Name}:", $"/{scene.Name}:" }
                .Where(prefix => address.StartsWith(prefix, StringComparison.Ordinal))
                .Select(prefix => address[prefix.Length..]);

        private List<IItem> InAssets(string address, string? typeName)
        {
            var (all, inner) = SplitAsset(address);
            if (all.Count == 0)
            {
                return new();
            }

            var found = inner == null
                ? all.ToList()
                : Below((all[0] as INode)?.Children, inner).Concat(all.Skip(1).Where(one => one.Name == inner))
                    .ToList();
            var fitting = typeName == null ? new() : found.Where(one => one.Is(typeName)).ToList();
            return inner == null && (fitting.Count == 0 || fitting[0] == all[0]) ? new() { all[0] }
                : fitting.Count > 0 ? fitting : found;
        }

        /// <summary>The deepest file or folder that the address starts with, and what follows it.</summary>
        private (IReadOnlyList<IItem> All, string? Inner) SplitAsset(string address)
        {
            for (var end = address.Length; end > 0; end = address.LastIndexOf('/', end - 1))
            {
                if (_source.AssetsAt(address[..end]) is { Count: > 0 } all)
                {
                    return (all, end == address.Length ? null : address[(end + 1)..]);
                }
            }

            return (Array.Empty<IItem>(), null);
        }

        /// <summary>Compares whole names rather than splitting the path, since a name may hold a slash.</summary>
        private static IEnumerable<IItem> Below(IEnumerable<INode>? nodes, string path)
        {
            foreach (var node in nodes ?? Array.Empty<INode>())
            {
                var name = node.Name;
                if (name == path)
                {
                    yield return node;
                }
                else if (path.StartsWith(name + "/", StringComparison.Ordinal))
                {
                    foreach (var found in Below(node.Children, path[(name.Length + 1)..]))
                    {
                        yield return found;
                    }
                }
            }
        }

        private string Suggest(string address)
        {
            var (head, name) = (address.Split('/')[0], address[(address.LastIndexOf('/') + 1)..]);
            if (head.StartsWith('#') && _source.Find(head) == null)
            {
                return " The object is gone, or the id is from before its scene was opened. Look it up again.";
            }

            if (head.StartsWith('$') && !_named.ContainsKey(head))
            {
                return $" No earlier step has \"as\": \"{head[1..]}\".{Candidates.Nearest(head, _named.Keys)}";
            }

            if (head == SettingFiles.Folder)
            {
                return Candidates.Nearest(address, SettingFiles.Addresses);
            }

            IEnumerable<IItem> near = _source.AllNodes();
            if (head is "Assets" or "Packages")
            {
                var all = SplitAsset(address).All;
                near = all.Count > 0 && all[0] is INode root ? root.WithDescendants().Concat(all.Skip(1)) : all.Skip(1);
            }

            return Candidates.Nearest(name, near, item => item.Name, WithId) is { Length: > 0 } nearest
                ? nearest
                : " uap_find lists assets.";
        }
    }
}
