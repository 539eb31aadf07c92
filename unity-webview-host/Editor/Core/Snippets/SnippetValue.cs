using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>What a snippet returned, as text or JSON. It reads no more of a value than it shows.</summary>
    internal sealed class SnippetValue
    {
        public const int MaxLength = 12_000;
        public const int MaxElements = 200;
        private const int MaxDepth = 4;
        private const string LeftOut = "…";

        private readonly Func<object, string?> _nameOf;
        private int _room = MaxLength;

        private SnippetValue(Func<object, string?> nameOf) => _nameOf = nameOf;

        /// <param name="nameOf">Null for anything but an engine object.</param>
        public static string Describe(object value, Func<object, string?> nameOf)
        {
            var json = new SnippetValue(nameOf).Of(value, 0);
            var text = json is JValue { Value: string plain } ? plain : Json.Write(json);
            return text.Length <= MaxLength ? text : $"{Texts.Cut(text, MaxLength)} [Cut. Return less at a time.]";
        }

        /// <summary>An anonymous object or a pair has only properties, and none of them does any work.</summary>
        private static IEnumerable<(string Name, object? Value)> MembersOf(object value, Type type) =>
            IsPlainData(type)
                ? type.GetProperties().Select(property => (property.Name, (object?)property.GetValue(value)))
                : type.GetFields(BindingFlags.Instance | BindingFlags.Public)
                    .Select(field => (field.Name, (object?)field.GetValue(value)));

        private static bool IsPlainData(Type type) => type.IsGenericType
            && (type.Name.Contains("AnonymousType") || type.GetGenericTypeDefinition() == typeof(KeyValuePair<,>));

        private static bool DescribesItself(Type type) => !IsPlainData(type)
            && type.GetMethod(nameof(ToString), Type.EmptyTypes)!.DeclaringType is var owner
            && owner != typeof(object) && owner != typeof(ValueType);

        private JToken Of(object? value, int depth)
        {
            var json = Read(value, depth);
            _room -= json is JValue leaf ? $"{leaf.Value}".Length + 1 : 2;
            return json;
        }

        private JToken Read(object? value, int depth) => value switch
        {
            null => JValue.CreateNull(),
            _ when _nameOf(value) is { } name => name,
            string text => Texts.Cut(text, MaxLength + 1),
            char or Enum or IntPtr or UIntPtr => value.ToString(),
            float number => LiveJson.Number(number),
            _ when value.GetType().IsPrimitive || value is decimal => new JValue(value),
            _ when LiveJson.Axes(value.GetType()) is { Length: > 0 } axes =>
                Elements(axes.Select(axis => axis.GetValue(value)), depth),
            JToken json => json,
            _ when depth >= MaxDepth => $"<{value.GetType().Name}>",
            IDictionary map => Members(
                map.Keys.Cast<object>().Select(key => (Describe(key, _nameOf), (object?)map[key])), depth),
            IEnumerable many => Elements(many.Cast<object?>(), depth),
            ITuple tuple => Elements(Enumerable.Range(0, tuple.Length).Select(index => tuple[index]), depth),
            _ when DescribesItself(value.GetType()) => Convert.ToString(value, CultureInfo.InvariantCulture),
            _ => Members(MembersOf(value, value.GetType()), depth) is { Count: > 0 } members
                ? members
                : $"<{value.GetType().Name}>",
        };

        private JArray Elements(IEnumerable<object?> many, int depth)
        {
            var list = new JArray();
            foreach (var one in many)
            {
                if (list.Count == MaxElements || _room < 0)
                {
                    list.Add(LeftOut);
                    break;
                }

                list.Add(Of(one, depth + 1));
            }

            return list;
        }

        private JObject Members(IEnumerable<(string Name, object? Value)> members, int depth)
        {
            var json = new JObject();
            foreach (var ((name, value), place) in members.Select((member, place) => (member, place)))
            {
                if (place == MaxElements || _room < 0)
                {
                    json[LeftOut] = LeftOut;
                    break;
                }

                json[name] = Of(value, depth + 1);
            }

            return json;
        }
    }
}
