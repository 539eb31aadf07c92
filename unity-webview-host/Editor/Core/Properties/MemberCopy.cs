using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Reflection;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>
    /// An object's public settings as properties, under the names of the scripting API. What is written is kept
    /// aside until <see cref="WriteBack"/>.
    /// </summary>
    internal sealed class MemberCopy
    {
        private readonly List<Func<bool>> _writeBacks = new();

        /// <param name="check">Takes a member's name and a new value, and throws if that will not do.</param>
        public MemberCopy(object target, Action<string, object>? check = null)
        {
            const BindingFlags Public = BindingFlags.Instance | BindingFlags.Public;
            var properties = target.GetType().GetProperties(Public)
                .Where(one => one.GetGetMethod() != null && one.GetSetMethod() != null && IsOffered(one))
                .Select(one => Member(
                    one.Name, one.PropertyType, () => one.GetValue(target), value => one.SetValue(target, value),
                    check));
            var fields = target.GetType().GetFields(Public).Where(IsOffered).Select(one => Member(
                one.Name, one.FieldType, () => one.GetValue(target), value => one.SetValue(target, value), check));
            Fields = properties.Concat(fields).OfType<IProperty>().ToList();
        }

        public IReadOnlyList<IProperty> Fields { get; }

        /// <returns>Whether anything had been written.</returns>
        public bool WriteBack() => _writeBacks.Aggregate(false, (any, writeBack) => writeBack() || any);

        private static bool IsOffered(MemberInfo member) =>
            member.DeclaringType!.FullName != "UnityEngine.Object" && member.Name != "Item"
            && !member.IsDefined(typeof(ObsoleteAttribute));

        private VirtualProperty? Member(
            string name, Type type, Func<object?> get, Action<object> set, Action<string, object>? check)
        {
            object? written = null;
            if (KindOf(type) is not { } kind)
            {
                return null;
            }

            MemberCopy? inner = null;
            _writeBacks.Add(() =>
            {
                var changed = kind == PropertyKind.Group ? inner?.WriteBack() == true : written != null;
                if (changed)
                {
                    set(written!);
                }

                return changed;
            });
            if (kind == PropertyKind.Group)
            {
                return VirtualProperty.Group(name, type.Name, () => (inner ??= new(written = get()!, check)).Fields);
            }

            var choices = type.GetFields(BindingFlags.Static | BindingFlags.Public)
                .Where(one => type.IsEnum && !one.IsDefined(typeof(ObsoleteAttribute))).ToList();
            var leaf = VirtualProperty.Leaf(name, kind, () => ToJson(written ?? get(), choices), value =>
            {
                var typed = FromJson(name, type, value);
                check?.Invoke(name, typed);
                written = typed;
            });
            leaf.Choices = choices.ConvertAll(one => one.Name);
            return leaf;
        }

        private static PropertyKind? KindOf(Type type) => type.IsEnum ? PropertyKind.Choice : type.Name switch
        {
            "Boolean" => PropertyKind.Boolean,
            "Int32" or "UInt32" => PropertyKind.WholeNumber,
            "Single" => PropertyKind.Number,
            "String" => PropertyKind.Text,
            "Vector2" or "Vector3" or "Vector4" or "AudioImporterSampleSettings" => PropertyKind.Group,
            _ => null,
        };

        private static JToken ToJson(object? value, List<FieldInfo> choices) => value switch
        {
            Enum when choices.Find(one => value.Equals(one.GetValue(null))) is { } choice => choice.Name,
            Enum or int or uint => Convert.ToInt64(value, CultureInfo.InvariantCulture),
            float number => Numbers.Of(number),
            _ => new JValue(value ?? ""),
        };

        private static object FromJson(string name, Type type, JToken value)
        {
            try
            {
                return type.IsEnum
                    ? Enum.Parse(type, (string)value!)
                    : Convert.ChangeType(((JValue)value).Value, type, CultureInfo.InvariantCulture)!;
            }
            catch (OverflowException)
            {
                throw new RefusalException($"{value} is out of range for {name}.");
            }
        }
    }
}
