using System;
using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>Gives <c>UnsavedScenes</c> of src/bridge/scene-queries.ts.</summary>
    internal sealed class UnsavedQuery
    {
        /// <summary>Unity's own limit is 10, but managed references can form a cycle.</summary>
        private const int MaxDepth = 24;

        private readonly Func<bool> _outOfTime;
        private bool _complete = true;

        public UnsavedQuery(Func<bool> outOfTime) => _outOfTime = outOfTime;

        public JObject Run(IWorld world, JObject args)
        {
            var classes = args["classes"]!.ToObject<HashSet<string>>()!;
            var words = args["words"]!.ToObject<List<string>>()!;
            var keys = args["fields"]!.ToObject<HashSet<string>>()!;
            bool IsWanted(IProperty field) => words.Count > 0 || keys.Contains(field.Name);
            var scenes = new JArray();
            foreach (var scene in world.Scenes.Where(scene => scene.Dirty))
            {
                // What Play mode shows is the running game, and not what the user has yet to save.
                var roots = world.Playing ? Array.Empty<INode>() : scene.Roots;
                var parts = Items.Walk(roots).SelectMany(found => found.Node.Components)
                    .Where(part => words.Count > 0 ? part.Is("UnityEngine.MonoBehaviour") : IsAmong(classes, part));
                var objects = InTime(parts).Select(part => (Part: part, Fields: StoredFields(part, IsWanted)))
                    .Where(one => IsAmong(classes, one.Part) || Mentions(one.Fields, words))
                    .Select(one => new JObject
                    {
                        ["name"] = one.Part.Owner.Name,
                        ["class"] = one.Part.Type.FullName,
                        ["isInstance"] = one.Part.FollowsPrefab,
                        ["fields"] = one.Fields,
                    });
                scenes.Add(new JObject { ["path"] = scene.Path, ["objects"] = new JArray(objects) });
            }

            return new JObject { ["scenes"] = scenes, ["playing"] = world.Playing, ["complete"] = _complete };
        }

        private static bool IsAmong(HashSet<string> classes, IPart part) => classes.Contains(part.Type.FullName!);

        private static bool Mentions(JObject fields, List<string> words) => fields.Descendants()
            .Any(one => one is JValue { Value: string text } && words.Contains(text));

        private IEnumerable<T> InTime<T>(IEnumerable<T> all) => all.TakeWhile(_ => _complete &= !_outOfTime());

        /// <summary>Of a prefab instance, the scene stores only the overrides.</summary>
        private JObject StoredFields(IPart part, Func<IProperty, bool> isWanted) => part.Read(root =>
            Group(root.Fields.Where(isWanted).Where(field => !part.FollowsPrefab || field.Overridden), 0));

        private JObject Group(IEnumerable<IProperty> fields, int depth)
        {
            var group = new JObject();
            foreach (var field in InTime(fields))
            {
                group[field.Name] = Value(field, depth + 1);
            }

            return group;
        }

        private JToken Value(IProperty property, int depth) => property.Kind switch
        {
            _ when depth > MaxDepth => JValue.CreateNull(),
            PropertyKind.Group => Group(property.Fields, depth),
            PropertyKind.List => new JArray(
                InTime(Enumerable.Range(0, property.Count)).Select(index => Value(property.At(index), depth + 1))),
            PropertyKind.Reference => property.Reference is { } item
                ? new JObject { ["$name"] = item.Name, ["$target"] = item.Type.FullName }
                : JValue.CreateNull(),
            PropertyKind.Opaque => $"<{property.TypeName}>",
            _ => property.Value,
        };
    }
}
