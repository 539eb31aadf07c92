using System.Collections.Generic;
using System.Linq;

namespace AgentPanel.Core
{
    /// <summary>The world, with some prefab assets replaced by the copies that a transaction has opened.</summary>
    internal sealed class OpenedPrefabs : IObjectSource
    {
        private readonly IObjectSource _world;
        private readonly Dictionary<string, IItem> _copies = new();
        private readonly Dictionary<string, INode> _roots = new();

        public OpenedPrefabs(IObjectSource world, ITransaction transaction, IEnumerable<string> paths)
        {
            _world = world;
            foreach (var path in paths)
            {
                var (asset, copy) = ((INode)world.AssetsAt(path)[0], transaction.OpenPrefab(path));
                _roots[path] = copy;
                foreach (var (id, item) in Everything(asset).Zip(Everything(copy), (one, other) => (one.Id, other)))
                {
                    _copies[id] = item;
                }
            }
        }

        public IReadOnlyList<IScene> Scenes => _world.Scenes;

        public IItem? Find(string id) => _world.Find(_copies.GetValueOrDefault(id)?.Id ?? id);

        public IReadOnlyList<IItem> AssetsAt(string path) =>
            _world.AssetsAt(path).Select(item => _copies.GetValueOrDefault(item.Id) ?? item).ToList();

        /// <summary>After saving, maps the id of each object in a copy to the matching object in the asset.</summary>
        public Dictionary<string, IItem> SavedObjects() => _roots
            .SelectMany(root => Everything(root.Value)
                .Zip(Everything((INode)_world.AssetsAt(root.Key)[0]), (copy, saved) => (copy.Id, Saved: saved)))
            .ToDictionary(one => one.Id, one => one.Saved);

        private static IEnumerable<IItem> Everything(INode root) =>
            root.WithDescendants().SelectMany(Items.WithComponents);
    }
}
