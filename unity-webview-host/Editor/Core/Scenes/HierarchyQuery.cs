using System;
using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>Gives <c>HierarchyPage</c> of src/bridge/scene-queries.ts.</summary>
    internal static class HierarchyQuery
    {
        private const int DefaultLevels = 3;
        private const int MaxText = 500;

        public static JObject Run(IWorld world, JObject args)
        {
            var addresses = new Addresses(world);
            var (name, component) = ((string?)args["name"], (string?)args["component"]);
            var fits = Filter(world, name, component);
            var levels = (int?)args["depth"] ?? (name == null && component == null ? DefaultLevels : int.MaxValue);
            var matches = Items.Walk(Roots(world, addresses, (string?)args["root"]), levels)
                .Select(found => found.Node).Where(fits);
            var page = Page.Of(matches, args, node => new JObject
            {
                ["path"] = Texts.Cut(addresses.PathOf(node), MaxText),
                ["id"] = node.Id,
                ["components"] = Texts.Cut(node.ComponentList(), MaxText),
                ["children"] = node.Children.Count,
                ["active"] = node.Active,
                ["prefab"] = node.Prefab,
            });
            page["scenes"] = new JArray(world.Scenes.Select(scene => new JObject
            {
                ["name"] = scene.Name,
                ["path"] = scene.Path,
                ["dirty"] = scene.Dirty,
                ["isPrefab"] = scene.IsPrefab,
            }));
            page["playing"] = world.Playing;
            return page;
        }

        public static IEnumerable<INode> Roots(IObjectSource source, Addresses addresses, string? root) => root == null
            ? source.Scenes.SelectMany(scene => scene.Roots)
            : addresses.SceneAt(root)?.Roots ?? new[] { addresses.ResolveNode(root) };

        public static Func<INode, bool> Filter(IWorld world, string? name, string? component)
        {
            if (component != null && !world.ComponentTypes.Any(type => type.IsNamed(component)))
            {
                throw new RefusalException($"There is no component type \"{component}\"."
                    + Candidates.Nearest(component, world.ComponentTypes.Select(type => type.Name)));
            }

            return node =>
                HasName(node, name) && (component == null || node.Components.Any(part => part.Is(component)));
        }

        public static bool HasName(IItem item, string? part) =>
            part == null || item.Name.Contains(part, StringComparison.OrdinalIgnoreCase);
    }
}
