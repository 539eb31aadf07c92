using System;
using System.Collections.Generic;
using System.Linq;

namespace AgentPanel.Core
{
    /// <summary>Walks over objects, and what can be told from them.</summary>
    internal static class Items
    {
        public static INode? Node(this IItem item) => item as INode ?? (item as IPart)?.Owner;

        /// <summary>By the short or full name of its type, or of a base type.</summary>
        public static bool Is(this IItem item, string typeName) =>
            item.Type.WithBases().Any(type => type.IsNamed(typeName));

        public static IEnumerable<Type> WithBases(this Type type)
        {
            for (var next = type; next != null; next = next.BaseType)
            {
                yield return next;
            }
        }

        public static bool IsNamed(this Type type, string name) =>
            name.Equals(type.Name, StringComparison.OrdinalIgnoreCase) || name == type.FullName;

        /// <summary>In the Hierarchy window's order. It does not recurse, since nothing limits the depth.</summary>
        public static IEnumerable<(INode Node, int Depth)> Walk(IEnumerable<INode> roots, int levels = int.MaxValue)
        {
            var waiting = new Stack<(INode Node, int Depth)>(roots.Reverse().Select(root => (root, 0)));
            while (waiting.TryPop(out var next))
            {
                yield return next;
                var children = next.Depth + 1 < levels ? next.Node.Children : Array.Empty<INode>();
                for (var index = children.Count - 1; index >= 0; index--)
                {
                    waiting.Push((children[index], next.Depth + 1));
                }
            }
        }

        public static IEnumerable<INode> AllNodes(this IObjectSource source) =>
            Walk(source.Scenes.SelectMany(scene => scene.Roots)).Select(found => found.Node);

        public static IEnumerable<INode> WithDescendants(this INode node) =>
            Walk(new[] { node }).Select(found => found.Node);

        public static IEnumerable<IItem> WithComponents(this INode node) => node.Components.Prepend<IItem>(node);

        /// <summary>The node first, the root last.</summary>
        public static IEnumerable<INode> WithAncestors(this INode node)
        {
            for (var next = node; next != null; next = next.Parent)
            {
                yield return next;
            }
        }

        /// <summary>Its type, with its place among its namesakes if it has any: <c>BoxCollider[1]</c>.</summary>
        public static string Label(this IPart part)
        {
            var same = part.Owner.Components.Where(other => other.Type.Name == part.Type.Name).ToList();
            return same.Count > 1 ? $"{part.Type.Name}[{same.FindIndex(one => one.Id == part.Id)}]" : part.Type.Name;
        }

        public static int SiblingIndex(this INode node) =>
            (node.Parent?.Children ?? node.Scene!.Roots).TakeWhile(other => other.Id != node.Id).Count();

        public static string ComponentList(this INode node) => string.Join(", ", node.Components
            .Select(part => part.Type.Name).Concat(Enumerable.Repeat("Missing script", node.MissingScripts)));

        public static T Read<T>(this IItem item, Func<IProperty, T> read)
        {
            using var sheet = item.OpenProperties();
            return read(sheet.Root);
        }
    }
}
