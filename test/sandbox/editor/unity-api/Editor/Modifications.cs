using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;
using Simulation;
using UnityEngine;

namespace UnityEditor
{
    public sealed class PropertyModification
    {
        public Object target = null!;
        public string propertyPath = "";
        public string value = "";

        /// <summary>Here a reference is its id, in <see cref="value"/>.</summary>
        public Object objectReference = null!;
    }

    public struct UndoPropertyModification
    {
        public PropertyModification previousValue;
        public PropertyModification currentValue;
    }

    /// <summary>As in Unity, Undo tells of each smallest part that differs.</summary>
    internal static class Modifications
    {
        public static void Raise(Object target, JObject before, JObject after)
        {
            PropertyModification Side(string path, string value) =>
                new() { target = target, propertyPath = path, value = value };
            if (Undo.postprocessModifications is { } listeners)
            {
                var old = Parts(before, "").ToDictionary(part => part.Path, part => part.Value);
                Native.Call(() => listeners(Parts(after, "")
                    .Where(part => old.GetValueOrDefault(part.Path) != part.Value)
                    .Select(part => new UndoPropertyModification
                    {
                        previousValue = Side(part.Path, old.GetValueOrDefault(part.Path, "")),
                        currentValue = Side(part.Path, part.Value),
                    }).ToArray()));
            }
        }

        private static IEnumerable<(string Path, string Value)> Parts(JToken value, string path) => value switch
        {
            JObject fields => fields.Properties()
                .SelectMany(field => Parts(field.Value, path == "" ? field.Name : $"{path}.{field.Name}")),
            JArray list => list.SelectMany((element, index) => Parts(element, $"{path}.Array.data[{index}]"))
                .Prepend(($"{path}.Array.size", $"{list.Count}")),
            _ => new[] { (path, value.ToString()) },
        };
    }
}
