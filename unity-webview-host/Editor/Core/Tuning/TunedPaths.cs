using System;
using System.Globalization;
using System.Linq;
using System.Text.RegularExpressions;

namespace AgentPanel.Core
{
    /// <summary>
    /// Undo names the smallest part that changed. This finds the value that a person would say was changed: one axis
    /// of a position, since the game may move the others, but a whole colour, rotation, listener or resized list.
    /// </summary>
    internal static class TunedPaths
    {
        private const string Weights = "m_BlendShapeWeights";
        private static readonly Regex Step = new(@"\[(?<index>[0-9]{1,9})\]|[^.\[]+");

        /// <summary>Null for what is no value, such as a name or a parent.</summary>
        public static string? ValueAt(IProperty root, string undoPath)
        {
            var steps = Step.Matches(PropertyPaths.Shorten(undoPath)).Cast<Match>().ToList();
            if (steps.Count == 0 || PropertyPaths.IsBookkeeping(steps[0].Value))
            {
                return null;
            }

            if (steps[0].Value == Weights && FieldOf(root, "blendShapes") is { } shapes)
            {
                return IndexOf(steps[^1]) is { } at && shapes.Fields.ElementAtOrDefault(at) is { } shape
                    ? PropertyPaths.Join(shapes.Name, shape.Name)
                    : null;
            }

            var (property, path) = (root, "");
            foreach (var step in steps)
            {
                if (property.Kind == PropertyKind.List && IndexOf(step) is { } index && index < property.Count)
                {
                    (property, path) = (property.At(index), $"{path}[{index}]");
                }
                else if (property is { Kind: PropertyKind.Group, TypeName: not ("Color" or "Quaternion") }
                    && !Listeners.IsCall(property) && FieldOf(property, step.Value) is { } field)
                {
                    (property, path) = (field, PropertyPaths.Join(path, field.Name));
                }
                else
                {
                    break;
                }
            }

            return path == "" ? null : path;
        }

        public static bool Covers(string whole, string path) => path.StartsWith(whole, StringComparison.Ordinal)
            && (path.Length == whole.Length || (path[whole.Length] is '.' or '[' && !IsShape(whole)));

        // One shape's name may be another's with ".001" after it.
        private static bool IsShape(string path) => path.StartsWith("blendShapes.", StringComparison.Ordinal);

        private static int? IndexOf(Match step) => step.Groups["index"] is { Success: true } index
            ? int.Parse(index.Value, CultureInfo.InvariantCulture)
            : null;

        private static IProperty? FieldOf(IProperty group, string name) =>
            group.Fields.FirstOrDefault(one => one.Name == (name == "m_TagString" ? "tag" : name));
    }
}
