using System;
using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Simulation
{
    /// <summary>
    /// Copies hierarchies, and keeps instances in step with their prefabs. Overrides are whole fields. A nested
    /// prefab or a variant is an instance inside an asset. An instance cannot override by leaving something out.
    /// </summary>
    internal static class Prefabs
    {
        private static readonly string[] Structure = { "m_Component", "m_Children" };
        private static readonly string[] OwnAtRoot = { "m_Name", "m_Father", "m_LocalPosition", "m_LocalRotation" };

        public static Object? SourceOf(Object target) =>
            target.m_CorrespondingSourceObject is { } source && source != null ? source : null;

        public static IEnumerable<Object> SourcesOf(Object target) =>
            SourceOf(target) is { } source ? SourcesOf(source).Prepend(source) : Array.Empty<Object>();

        /// <summary>Of an outermost instance.</summary>
        public static bool IsInstanceRoot(GameObject node) =>
            SourceOf(node) is GameObject source && source.transform.parent == null;

        /// <summary>A copy that is in no scene yet.</summary>
        public static GameObject Clone(GameObject root, bool keepLinks = false) =>
            (GameObject)CopyOnto(root, new Dictionary<Object, Object>(), keepLinks)[root];

        /// <summary>Makes the copies like the originals, and adds to them what they lack.</summary>
        public static Dictionary<Object, Object> CopyOnto(
            GameObject root, Dictionary<Object, Object> copies, bool keepLinks = false)
        {
            var originals = root.Everything.ToList();
            originals.ForEach(one => _ = copies.ContainsKey(one) || copies.TryAdd(one, NewLike(one)));
            var mapping = Mapping(copies);
            foreach (var original in originals)
            {
                var record = Records.Of(original, 0, mapping);
                if (!keepLinks)
                {
                    record["fields"]!["m_CorrespondingSourceObject"] = null;
                    record.Remove("overrides");
                }

                Records.Fill(copies[original], record, mapping);
            }

            ((Transform)copies[root.transform]).m_Father = null;
            return copies;
        }

        public static void Link(Object instance, Object source) =>
            (instance.m_CorrespondingSourceObject, instance.Overrides) = (source, null);

        public static void NoteOverrides(Object target, IEnumerable<string> fields)
        {
            if (SourceOf(target) != null)
            {
                target.Overrides = (target.Overrides ?? new()).Concat(fields).ToHashSet();
            }
        }

        public static IEnumerable<GameObject> InstanceRoots() =>
            World.Now.Objects.Values.OfType<GameObject>().Where(IsInstanceRoot).ToList();

        public static Dictionary<Object, Object> BySource(GameObject instance) => instance.Everything
            .Where(one => SourceOf(one) != null && RootOf(one) == instance).ToDictionary(one => SourceOf(one)!);

        public static GameObject? RootOf(Object target) =>
            (target as GameObject ?? ((Component)target).gameObject) is var node
            && IsInstanceRoot(node) ? node : node.transform.parent is { } above ? RootOf(above) : null;

        public static void UpdateInstances()
        {
            // A base comes before what follows it.
            foreach (var instance in InstanceRoots()
                .OrderBy(root => root.Everything.Max(one => SourcesOf(one).Count())))
            {
                Update(instance);
            }
        }

        private static void Update(GameObject instance)
        {
            foreach (var gone in instance.Everything.Where(one => one.m_CorrespondingSourceObject is { IsAlive: false }
                && RootOf(one) == instance && one is not Transform).Reverse().ToList())
            {
                gone.Release();
            }

            var (copies, sources) = (BySource(instance), ((GameObject)SourceOf(instance)!).Everything.ToList());
            sources.Where(source => !copies.ContainsKey(source)).ToList()
                .ForEach(source => Link(copies[source] = NewLike(source), source));
            var mapping = Mapping(copies);
            foreach (var source in sources)
            {
                var (copy, fields) = (copies[source], mapping.Write(source));
                var own = mapping.Write(copy);
                foreach (var list in Structure.Where(fields.ContainsKey))
                {
                    fields[list] = new JArray(fields[list]!.Concat(own[list]!).Select(id => (int)id).Distinct());
                }

                var atRoot = source == sources[0] || source == sources[1];
                (copy.Overrides ?? new()).Concat(atRoot ? OwnAtRoot : Array.Empty<string>())
                    .Append("m_CorrespondingSourceObject").ToList().ForEach(name => fields.Remove(name));
                mapping.Read(copy, fields);
            }
        }

        private static Object NewLike(Object original) => World.Now.Add(Serializer.Blank(original.GetType()));

        private static Serializer Mapping(Dictionary<Object, Object> copies) => new(
            target => (copies.GetValueOrDefault(target) ?? target).Id, (id, type) =>
                World.Now.Reference((int)id, type));
    }
}
