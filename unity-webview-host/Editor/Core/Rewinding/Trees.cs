using System;
using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>
    /// Copies of an object with its components and children, and whether the object is still like one.
    /// </summary>
    internal static class Trees
    {
        private const int MaxObjects = 2000;

        /// <summary>Null if it is too large. Each property is read, while the editor stands still.</summary>
        public static JObject? Copy(IObjectSource source, ObjectTable table, INode root, Func<bool> outOfTime)
        {
            if (root.WithDescendants().Skip(MaxObjects).Any())
            {
                return null;
            }

            var copies = new Dictionary<string, JObject>();
            foreach (var node in root.WithDescendants())
            {
                if (outOfTime())
                {
                    return null;
                }

                var copy = copies[node.Id] = CopyNode(source, table, node);
                if (node.Id != root.Id)
                {
                    ((JArray)copies[node.Parent!.Id]["children"]!).Add(copy);
                }
            }

            return copies[root.Id];
        }

        public static JObject CopyValues(ObjectTable table, IItem item) => item.Read(root => new JObject
        {
            ["object"] = table.NameOf(item),
            ["type"] = item.Type.FullName,
            ["values"] = table.ValueOf(root),
            // An instance's own place counts as no override, and is never the prefab's.
            ["overrides"] = !item.FollowsPrefab || IsPlaceOfInstance(item) ? null
                : new JArray(root.Fields.Where(field => field.Overridden).Select(field => field.Name)),
        });

        /// <summary>Stands for the objects and components that a prefab has.</summary>
        public static string ShapeOf(IObjectSource source, string prefab) => SavedCopies.HashOfText(string.Join(
            "\n",
            Items.Walk(source.AssetsAt(prefab).Take(1).OfType<INode>())
                .Select(one => $"{one.Depth} {one.Node.Name} {one.Node.ComponentList()}")));

        public static bool Followed(JToken copy) => copy["overrides"] is JArray;

        /// <summary>
        /// Whether the node still matches its copy. Values that an instance inherits from its prefab may differ.
        /// </summary>
        /// <param name="excused">The ids of components that the caller has judged itself.</param>
        public static bool IsLike(KnownObjects known, INode node, JToken copy, ISet<string> excused)
        {
            var parts = node.Components.ToList();
            var partCopies = copy["parts"]!.ToList();
            if (excused.Contains(parts[0].Id))
            {
                parts.RemoveAt(0);
                partCopies.RemoveAt(0);
            }

            return node.Name == (string?)copy["name"]
                && node.MissingScripts == (int)copy["missingScripts"]!
                && (node.Prefab == null) == ((string?)copy["prefab"] == null)
                && HasValues(known, node, copy)
                && AllAlike(known, parts, partCopies, (part, its) => HasValues(known, part, its))
                && AllAlike(
                    known, node.Children, copy["children"]!, (child, its) => IsLike(known, child, its, excused));
        }

        public static bool HasValues(KnownObjects known, IItem item, JToken copy) => item.Read(root =>
        {
            var (values, overrides) = ((JObject)copy["values"]!, copy["overrides"] as JArray);
            var follows = item.FollowsPrefab && !IsPlaceOfInstance(item);
            return root.Fields.GroupBy(field => field.Name).Select(named => named.First()).All(field =>
                (follows && !field.Overridden && overrides?.Any(name => (string?)name == field.Name) != true)
                || values[field.Name] is not { } value || known.Holds(field, value));
        });

        private static JObject CopyNode(IObjectSource source, ObjectTable table, INode node)
        {
            var copy = CopyValues(table, node);
            (copy["name"], copy["missingScripts"], copy["prefab"]) = (node.Name, node.MissingScripts, node.Prefab);
            if (node.Prefab is { Length: > 0 } path && source.AssetsAt(path) is { Count: > 0 } assets)
            {
                (copy["source"], copy["shape"]) = (table.NameOf(assets[0]), ShapeOf(source, path));
            }

            copy["placed"] = node.PlacedByPrefab;
            copy["parts"] = new JArray(node.Components.Select(part => CopyValues(table, part)));
            copy["children"] = new JArray();
            return copy;
        }

        private static bool IsPlaceOfInstance(IItem item) =>
            item is IPart { Owner: { PlacedByPrefab: false } owner } && owner.Components[0].Id == item.Id;

        private static bool IsPrefabsOwn(IItem item) => item is INode node
            ? node.PlacedByPrefab && node.Components.All(IsPrefabsOwn) && node.Children.All(IsPrefabsOwn)
            : item.FollowsPrefab && item.Read(root => !root.Fields.Any(field => field.Overridden));

        private static bool AllAlike<T>(
            KnownObjects known, IEnumerable<T> items, IEnumerable<JToken> copies, Func<T, JToken, bool> isLike)
            where T : IItem
        {
            var left = copies.ToList();
            foreach (var item in items)
            {
                var copy = left.Find(one => known.Is(one["object"]!, item));
                if (copy == null ? !IsPrefabsOwn(item) : !(left.Remove(copy) && isLike(item, copy)))
                {
                    return false;
                }
            }

            return left.All(copy => (bool?)copy["placed"] ?? Followed(copy));
        }
    }
}
