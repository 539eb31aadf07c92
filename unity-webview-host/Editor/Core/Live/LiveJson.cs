using System;
using System.Collections;
using System.Globalization;
using System.Linq;
using System.Reflection;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>
    /// Converts between live values and JSON. It reads only fields, and runs none of the game's code.
    /// </summary>
    internal static class LiveJson
    {
        private const int MaxElements = 50;
        private const int MaxDepth = 3;
        private const BindingFlags Fields = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;

        public static bool IsPlainCollection(Type type) =>
            type.IsArray
                || (GetterSafety.IsIn(type, "System.Collections") && typeof(IEnumerable).IsAssignableFrom(type));

        /// <summary>The fields of a vector or a colour, in order. Empty for any other type.</summary>
        public static FieldInfo[] Axes(Type type)
        {
            var fields = type.IsValueType ? type.GetFields(Fields) : Array.Empty<FieldInfo>();
            return string.Concat(
                fields.Select(field => Candidates.Plain(field.Name))) is "xy" or "xyz" or "xyzw" or "rgba"
                ? fields
                : Array.Empty<FieldInfo>();
        }

        public static JToken Of(object? value, ILiveObjects objects, int depth = 0)
        {
            JToken Inner(object? inner) => Of(inner, objects, depth + 1);
            return value switch
            {
                null => JValue.CreateNull(),
                _ when objects.IsGone(value) => JValue.CreateNull(),
                _ when objects.NameOf(value) is { } name => name,
                bool flag => flag,
                string or char or Enum => value.ToString(),
                float or double or decimal => Number(Convert.ToDouble(value, CultureInfo.InvariantCulture)),
                IConvertible when value.GetType().IsPrimitive => new JValue(value),
                _ when Axes(value.GetType()) is { Length: > 0 } axes =>
                    new JArray(axes.Select(axis => Inner(axis.GetValue(value)))),
                _ when depth >= MaxDepth => $"<{value.GetType().Name}>",
                IDictionary map when IsPlainCollection(map.GetType()) => ObjectOf(map.Keys.Cast<object>()
                    .Take(MaxElements).Select(key => (Inner(key).ToString(), Inner(map[key]))).ToArray()),
                IEnumerable many when IsPlainCollection(many.GetType()) => Elements(many, Inner),
                _ when GetterSafety.IsIn(value.GetType(), "System") => $"<{value.GetType().Name}>",
                _ => ObjectOf(value.GetType().GetFields(Fields).Take(MaxElements)
                    .Select(field => (LiveMembers.NameOf(field), Inner(field.GetValue(value)))).ToArray()),
            };
        }

        /// <summary>
        /// Rounds to a float's precision, so that 0.1f is 0.1. JSON has no NaN or infinity, so those become text.
        /// </summary>
        public static JToken Number(double value) => double.IsFinite(value)
            ? double.Parse(
            value.ToString(value % 1 == 0 ? "R" : "G7", CultureInfo.InvariantCulture), CultureInfo.InvariantCulture)
            : value.ToString(CultureInfo.InvariantCulture);

        public static object? Parse(JToken json, Type type)
        {
            try
            {
                return json switch
                {
                    JValue { Value: null } when !type.IsValueType => null,
                    JValue { Value: { } name } when type.IsEnum => Enum.Parse(type, $"{name}", ignoreCase: true),
                    JValue { Value: double number } when number % 1 != 0 && type != typeof(float)
                        && type != typeof(double)
                        => throw new FormatException(),
                    JValue { Value: { } plain } => Convert.ChangeType(plain, type, CultureInfo.InvariantCulture),
                    JArray parts when Axes(type) is { Length: > 0 } axes && axes.Length == parts.Count =>
                        Vector(type, axes, parts),
                    _ => throw new FormatException(),
                };
            }
            catch (Exception error) when (
                error is FormatException or InvalidCastException or OverflowException or ArgumentException)
            {
                var choices = type.IsEnum ? $" It has: {string.Join(", ", Enum.GetNames(type))}." : "";
                throw new RefusalException($"{Json.Write(json)} is no {type.Name}.{choices}");
            }
        }

        private static object Vector(Type type, FieldInfo[] axes, JArray parts)
        {
            var vector = Activator.CreateInstance(type)!;
            for (var at = 0; at < axes.Length; at++)
            {
                axes[at].SetValue(vector, Parse(parts[at], axes[at].FieldType));
            }

            return vector;
        }

        private static JArray Elements(IEnumerable many, Func<object?, JToken> inner)
        {
            var first = many.Cast<object?>().Take(MaxElements + 1).ToList();
            return new JArray(first.Select((one, at) => at < MaxElements ? inner(one) : "…"));
        }

        private static JObject ObjectOf((string Name, JToken Value)[] fields)
        {
            var json = new JObject();
            Array.ForEach(fields, field => json[field.Name] = field.Value);
            return json;
        }
    }
}
