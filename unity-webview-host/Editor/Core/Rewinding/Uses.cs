using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;

namespace AgentPanel.Core
{
    /// <summary>
    /// What refers to what, in the open scenes and among the assets. Each is read once, when first needed.
    /// </summary>
    internal sealed class Uses
    {
        private const int SearchMs = 3000;
        private readonly IWorld _world;
        private ILookup<string, (string Owner, string Property)>? _inScenes;
        private ILookup<string, string>? _inAssets;

        public Uses(IWorld world) => _world = world;

        /// <summary>False once a search has run out of time.</summary>
        public bool Complete { get; private set; } = true;

        /// <summary>The components that still refer to one of these, and are not among them.</summary>
        public IEnumerable<(IPart Owner, string Property, IItem Target)> InScenes(
            IObjectSource source, IEnumerable<IItem> targets)
        {
            // The first component is the Transform, which refers only to its parent and children.
            _inScenes ??= InTime(_world.AllNodes().SelectMany(node => node.Components.Skip(1)))
                .SelectMany(part => _world.ReferencesIn(part)
                    .Select(found => (found.Id, Use: (part.Id, found.Property))))
                .ToLookup(one => one.Id, one => one.Use);
            var all = targets.ToList();
            var ids = all.Select(target => target.Id).ToHashSet();
            foreach (var target in all)
            {
                foreach (var (id, property) in _inScenes[target.Id])
                {
                    if (!ids.Contains(id) && source.Find(id) is IPart owner && Refers(owner, property, target))
                    {
                        yield return (owner, property, target);
                    }
                }
            }
        }

        /// <summary>The saved files that referred to it. Those of open scenes are left out.</summary>
        public IEnumerable<string> InAssets(IAssets assets, string path)
        {
            _inAssets ??= InTime(Editable(assets))
                .SelectMany(user => assets.DependenciesOf(user).Select(used => (used, user)))
                .ToLookup(one => one.used, one => one.user);
            return _inAssets[path].Where(user => user != path && _world.Scenes.All(scene => scene.Path != user));
        }

        private static IEnumerable<string> Editable(IAssets assets)
        {
            var folders = assets.Packages.Where(one => assets.EmbeddedFolder(one.Name) != null)
                .Select(one => "Packages/" + one.Name).Prepend("Assets").ToList();
            return assets.AllPaths().Where(path => folders.Any(folder => AssetFileView.IsWithin(path, folder)));
        }

        private static bool Refers(IPart owner, string property, IItem target)
        {
            try
            {
                return PropertyPaths.IsBookkeeping(property)
                    || owner.Read(root => PropertyPaths.Existing(root, property).Property.Reference?.Id) == target.Id;
            }
            catch (RefusalException)
            {
                // Its list has become shorter.
                return false;
            }
        }

        private IEnumerable<T> InTime<T>(IEnumerable<T> all)
        {
            var watch = Stopwatch.StartNew();
            return all.TakeWhile(_ => watch.ElapsedMilliseconds < SearchMs || (Complete = false));
        }
    }
}
