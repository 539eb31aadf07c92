using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>
    /// Layers and layer masks by name. Their values stay numbers, and their choices are the 32 layers' names.
    /// </summary>
    internal static class Layers
    {
        public const string Single = "Layer";
        public const string Mask = "LayerMask";
        public const int Count = 32;

        public static bool AreIn(IProperty property) =>
            property is { Kind: PropertyKind.WholeNumber, TypeName: Single or Mask };

        public static bool IsBuiltIn(int layer) => layer is 0 or 1 or 2 or 4 or 5;

        public static string Text(IProperty property)
        {
            var (number, names) = ((int)property.Value, property.Choices);
            var named = property.TypeName == Single ? names.ElementAtOrDefault(number) : number switch
            {
                0 => "Nothing",
                -1 => "Everything",
                _ => string.Join(", ", names.Where((name, layer) => name != "" && ((number >> layer) & 1) != 0)),
            };
            return string.IsNullOrEmpty(named) ? $"{number}" : $"{named} ({number})";
        }

        /// <param name="number">The value, if it is a whole number.</param>
        public static long Number(IProperty property, string path, JToken value, long? number)
        {
            if (property.TypeName == Single)
            {
                return number is >= 0 and < Count ? number.Value : Named(property.Choices, path, value);
            }

            if (number is >= int.MinValue and <= uint.MaxValue)
            {
                return unchecked((int)number.Value);
            }

            var names = property.Choices;
            var all = ValueWriter.Unquoted(value) as JArray ?? (value is JValue { Value: string text }
                && Candidates.Match(names, text) == null
                    ? new JArray(text.Split(',').Select(name => name.Trim()))
                    : new JArray(value));
            return all.Aggregate(0, (mask, one) => mask | Candidates.Plain($"{one}") switch
            {
                "nothing" => 0,
                "everything" => -1,
                _ => 1 << Named(names, path, one),
            });
        }

        private static int Named(IReadOnlyList<string> names, string path, JToken value) =>
            value is JValue { Value: string text } && Candidates.Match(names, text) is { Length: > 0 } name
                ? names.ToList().IndexOf(name)
                : throw new RefusalException($"{path} has no layer {Texts.Cut(Json.Write(value), 80)}. A layer is "
                    + "made by giving its name to an object's layer."
                    + Candidates.Nearest($"{value}", names.Where(one => one != "")));
    }
}
