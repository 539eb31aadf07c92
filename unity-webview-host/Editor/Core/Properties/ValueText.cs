using System;
using System.Linq;
using System.Text;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>A property's value as short text. It reads no more of a large value than it shows.</summary>
    internal static class ValueText
    {
        public static string Of(IProperty property, Func<IItem, string> nameOf, int max)
        {
            var text = new StringBuilder();
            Append(text, property, nameOf, max);
            var count = text.Length > max && property.Kind == PropertyKind.List ? $" ({property.Count} elements)" : "";
            return Texts.Cut(text.ToString(), max) + count;
        }

        public static string Tuple(double[] numbers) => $"({string.Join(", ", numbers.Select(Numbers.Text))})";

        private static void Append(StringBuilder text, IProperty property, Func<IItem, string> nameOf, int max)
        {
            property = Listeners.CallsOf(property) ?? property;
            if (property.Kind == PropertyKind.List)
            {
                text.Append('[');
                for (var index = 0; index < property.Count && text.Length <= max; index++)
                {
                    Append(text.Append(index > 0 ? ", " : ""), property.At(index), nameOf, max);
                }

                text.Append(']');
            }
            else if (property.Kind != PropertyKind.Group)
            {
                text.Append(Leaf(property, nameOf));
            }
            else if (Vector(property) is { } vector)
            {
                text.Append(vector);
            }
            else if (Listeners.IsCall(property))
            {
                text.Append(Listeners.Text(property, nameOf, max));
            }
            else
            {
                var separator = "";
                text.Append('{');
                foreach (var field in property.Fields.TakeWhile(_ => text.Length <= max))
                {
                    Append(text.Append(separator).Append(field.Name).Append(": "), field, nameOf, max);
                    separator = ", ";
                }

                text.Append('}');
            }
        }

        private static string? Vector(IProperty group)
        {
            var fields = group.Fields;
            if (string.Concat(fields.Select(field => field.Name)) is not ("xy" or "xyz" or "xyzw" or "rgba")
                || fields.Any(field => field.Kind is not (PropertyKind.Number or PropertyKind.WholeNumber)))
            {
                return null;
            }

            var numbers = fields.Select(field => (double)field.Value).ToArray();
            var (prefix, shown) = group.TypeName switch
            {
                "Quaternion" => ("Euler ", Numbers.Euler(numbers)),
                "Color" => ("RGBA ", Array.ConvertAll(numbers, channel => Math.Round(channel, 3))),
                _ => ("", numbers),
            };
            return prefix + Tuple(shown);
        }

        private static string Leaf(IProperty property, Func<IItem, string> nameOf) => property.Kind switch
        {
            PropertyKind.Reference when property.Reference is { } item => nameOf(item),
            PropertyKind.Reference => $"{(property.IsMissing ? "Missing" : "None")} ({property.TypeName})",
            PropertyKind.Opaque => $"<{property.TypeName}>",
            _ when Layers.AreIn(property) => Layers.Text(property),
            PropertyKind.Number => Numbers.Text((double)property.Value),
            PropertyKind.Choice when property.Value is { Type: JTokenType.String } name => (string)name!,
            _ => Json.Write(property.Value),
        };
    }
}
