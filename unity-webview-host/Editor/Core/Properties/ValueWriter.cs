using System;
using System.Globalization;
using System.Linq;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>Writes JSON into a property, or says what the property takes.</summary>
    internal sealed class ValueWriter
    {
        public const string TypeField = "$type";
        private readonly Type? _owner;

        /// <param name="resolve">Takes an address, and the name of the type that is needed.</param>
        /// <param name="owner">The type of the object that is written to, which declares its events.</param>
        public ValueWriter(Func<string, string, IItem> resolve, Type? owner = null) =>
            (Resolve, _owner) = (resolve, owner);

        public static ValueWriter WithoutReferences { get; } =
            new((_, _) => throw new InvalidOperationException("It is no reference."));

        public Func<string, string, IItem> Resolve { get; }

        public void Write(IProperty property, string path, JToken value)
        {
            switch (property.Kind)
            {
                case PropertyKind.Group when Listeners.CallsOf(property) is { } calls:
                    WriteEvent(property, calls, path, Unquoted(value));
                    break;
                case PropertyKind.Group when Listeners.IsGiven(Unquoted(value)) && Listeners.IsCall(property):
                    var passed = ListenerMethods.PassedAt(_owner, path);
                    Listeners.Write(property, path, (JObject)Unquoted(value), this, passed);
                    break;
                case PropertyKind.Group:
                    WriteGroup(property, path, Unquoted(value));
                    break;
                case PropertyKind.List:
                    var elements = Unquoted(value) as JArray ?? throw Wrong(path, "an array", value);
                    property.Count = elements.Count;
                    for (var index = 0; index < elements.Count; index++)
                    {
                        Write(property.At(index), $"{path}[{index}]", elements[index]);
                    }

                    break;
                case PropertyKind.Reference:
                    property.Reference = value.Type switch
                    {
                        JTokenType.Null => null,
                        JTokenType.String => Resolve((string)value!, property.TypeName),
                        _ => throw Wrong(path, $"the path or id of a {property.TypeName}, or null", value),
                    };
                    break;
                default:
                    property.Value = Convert(property, path, value);
                    break;
            }
        }

        /// <summary>Models often send an array or an object as its JSON text.</summary>
        public static JToken Unquoted(JToken value)
        {
            try
            {
                return value is JValue { Value: string text } && Json.Parse($"{{\"value\":{text}}}") is { Count: 1 } one
                    && one["value"] is JContainer inner ? inner : value;
            }
            catch (JsonException)
            {
                return value;
            }
        }

        /// <summary>An array replaces the listeners. One listener alone is added to them.</summary>
        private void WriteEvent(IProperty group, IProperty calls, string path, JToken value)
        {
            var list = PropertyPaths.Join(path, Listeners.CallsPath);
            if (value is JArray all && all.Select(Unquoted).All(Listeners.IsGiven))
            {
                Write(calls, list, all);
            }
            else if (Listeners.IsGiven(value))
            {
                var index = calls.Count++;
                Write(calls.At(index), $"{list}[{index}]", value);
            }
            else if (value is JObject named
                && named.Properties().All(one => PropertyPaths.FieldAtStart(group, one.Name) != null))
            {
                WriteGroup(group, path, value);
            }
            else
            {
                throw Wrong(path, "listeners, each with \"target\", \"method\" and maybe \"argument\"", value);
            }
        }

        private void WriteGroup(IProperty group, string path, JToken value)
        {
            if (value is JObject named)
            {
                // A managed reference's type decides which other fields there are.
                foreach (var given in named.Properties().OrderBy(one => one.Name != TypeField))
                {
                    var (field, reached) = PropertyPaths.FieldAtStart(group, given.Name) == null
                        ? throw PropertyPaths.NoField(path, group, given.Name)
                        : PropertyPaths.Existing(group, given.Name);
                    Write(field, PropertyPaths.Join(path, reached), given.Value);
                }

                return;
            }

            var fields = group.Fields;
            if (InOrder(group.TypeName, value) is not { } values || values.Count != fields.Count)
            {
                var also = group.TypeName switch
                {
                    "Color" => ", or \"#RRGGBB\"",
                    "Quaternion" => ", or three Euler angles",
                    _ => "",
                };
                var names = Candidates.List(fields, field => field.Name);
                throw Wrong(path, $"an object with some of, or an array of all of, {names}{also}", value);
            }

            for (var index = 0; index < fields.Count; index++)
            {
                Write(fields[index], PropertyPaths.Join(path, fields[index].Name), values[index]);
            }
        }

        private static JArray? InOrder(string typeName, JToken value) => (typeName, value) switch
        {
            ("Color", JValue { Value: string text }) => Numbers.Colour(text) is { } rgba ? new JArray(rgba) : null,
            ("Color", JArray { Count: 3 } rgb) => new JArray(rgb.Append(1)),
            ("Quaternion", JArray { Count: 3 } euler) when euler.All(angle => Numbers.From(angle) != null) =>
                new JArray(Numbers.Quaternion(euler.Select(angle => (double)Numbers.From(angle)!).ToArray())),
            _ => value as JArray,
        };

        private static JToken Convert(IProperty property, string path, JToken value) => property.Kind switch
        {
            PropertyKind.Boolean =>
                bool.TryParse(value.ToString(), out var flag) ? flag : throw Wrong(path, "true or false", value),
            _ when Layers.AreIn(property) => Layers.Number(property, path, value, Whole(value)),
            PropertyKind.WholeNumber => Whole(value) ?? throw Wrong(path, "a whole number", value),
            PropertyKind.Number => Numbers.From(value) ?? throw Wrong(path, "a number", value),
            PropertyKind.Text => value.Type is JTokenType.String or JTokenType.Integer
                ? (string)value!
                : throw Wrong(path, "a string", value),
            PropertyKind.Choice => Choose(property, path, value),
            PropertyKind.Data => value,
            _ => throw new RefusalException($"{path} is a {property.TypeName}, which only a script can set."),
        };

        // Parses the number from its text, since a double cannot hold every long.
        private static long? Whole(JToken value) => value is JValue { Type: not JTokenType.Boolean } single
            && long.TryParse(
                single.ToString(CultureInfo.InvariantCulture), NumberStyles.AllowLeadingSign,
                CultureInfo.InvariantCulture, out var whole) ? whole : null;

        private static JToken Choose(IProperty property, string path, JToken value)
        {
            var (given, choices) = (value.Type == JTokenType.String ? (string)value! : "", property.Choices);
            var name = Candidates.Match(choices, given);
            return name != null ? name : value.Type == JTokenType.Integer ? value : throw new RefusalException(
                $"{path} has no choice {Texts.Cut(Json.Write(value), 80)}. For several flags, give their sum."
                + Candidates.Nearest(given, choices));
        }

        private static RefusalException Wrong(string path, string wanted, JToken value) =>
            new($"{path} takes {wanted}, not {Texts.Cut(Json.Write(value), 80)}.");
    }
}
