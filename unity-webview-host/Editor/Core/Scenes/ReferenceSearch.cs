using System;
using System.Collections.Generic;
using System.Linq;

namespace AgentPanel.Core
{
    /// <summary>
    /// Finds what refers to an object or asset, looking at one object or file in each step. The user may edit between
    /// steps, so the search holds only ids and paths, never objects.
    /// </summary>
    internal sealed class ReferenceSearch
    {
        private readonly IAssets _assets;
        private readonly HashSet<string> _ids;
        private readonly string _asset;
        private readonly bool _isWholeAsset;
        private readonly string _folder;
        private readonly Stack<string> _objects;
        private readonly List<string> _paths;
        private readonly List<(string Name, string Detail)> _inScenes = new();
        private readonly SortedSet<string> _inFiles = new(StringComparer.Ordinal);
        private int _nextPath;

        public ReferenceSearch(IWorld world, IAssets assets, string address, string? folder)
        {
            var addresses = new Addresses(world);
            var target = addresses.Resolve(address);
            (_assets, _asset, _folder) = (assets, target.Asset, (folder ?? "Assets") + "/");
            _isWholeAsset = _asset != "" && addresses.PathOf(target) == _asset && target is not IPart;
            _ids = (_isWholeAsset ? world.AssetsAt(_asset) : new[] { target })
                .SelectMany(one => (one as INode)?.WithComponents() ?? new[] { one })
                .Select(one => one.Id).ToHashSet();
            var roots = folder == null ? world.Scenes.SelectMany(scene => scene.Roots) : Array.Empty<INode>();
            _objects = new Stack<string>(roots.Reverse().Select(root => root.Id));
            _paths = _asset == "" ? new() : assets.AllPaths().ToList();
        }

        public int Done { get; private set; }

        /// <summary>The total grows as the search discovers children.</summary>
        public int Total => Done + _objects.Count + _paths.Count - _nextPath;

        public string Current { get; private set; } = "";

        public IEnumerable<(string Name, string Detail)> Found =>
            _inScenes.Concat(_inFiles.Select(path => (path, $"the saved file uses {_asset}")));

        /// <returns>False once nothing is left.</returns>
        public bool Step(IWorld world, Addresses addresses)
        {
            if (_objects.TryPop(out var id))
            {
                if (world.Find(id) is INode node)
                {
                    LookAt(node, world, addresses);
                }
            }
            else if (_nextPath < _paths.Count)
            {
                LookAt(_paths[_nextPath++]);
            }
            else
            {
                return false;
            }

            Done++;
            return true;
        }

        private void LookAt(INode node, IWorld world, Addresses addresses)
        {
            Current = node.Name;
            if (_isWholeAsset && node.Prefab == _asset)
            {
                _inScenes.Add((addresses.WithId(node), "prefab instance"));
            }

            // The first component is the Transform, which refers only to its parent and children.
            foreach (var part in node.Components.Skip(1))
            {
                foreach (var (property, _) in world.ReferencesIn(part).Where(found => _ids.Contains(found.Id)))
                {
                    _inScenes.Add((addresses.WithId(node), $"{part.Label()}.{property}"));
                }
            }

            foreach (var child in node.Children.Reverse())
            {
                _objects.Push(child.Id);
            }
        }

        private void LookAt(string path)
        {
            if (path != _asset && path.StartsWith(_folder, StringComparison.OrdinalIgnoreCase))
            {
                Current = path;
                if (_assets.DependenciesOf(path).Contains(_asset))
                {
                    _inFiles.Add(path);
                }
            }
        }
    }
}
