using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using Newtonsoft.Json.Linq;
using UnityEngine;
using UnityEngine.Scripting.APIUpdating;
using UnityEngine.Serialization;
using Object = UnityEngine.Object;

namespace Simulation
{
    /// <summary>
    /// Unity's rules for what is serialized, with JSON as the form. Its owner says how references look.
    /// </summary>
    internal sealed class Serializer
    {
        /// <summary>In a [SerializeReference] value: its class.</summary>
        public const string ClassKey = "$class";

        private const BindingFlags Declared =
            BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

        private static readonly Dictionary<Type, FieldInfo[]> Fields = new();
        private static readonly Dictionary<FieldInfo, string[]> Names = new();
        private readonly Func<Object, JToken?> _write;
        private readonly Func<JToken, Type, Object?> _read;

        public Serializer(Func<Object, JToken?> write, Func<JToken, Type, Object?> read) =>
            (_write, _read) = (write, read);

        /// <summary>A reference is an id. One to a destroyed object keeps its id, and so is Missing.</summary>
        public static Serializer ById { get; } =
            new(target => target.Id, (id, type) => World.Now.Reference((int)id, type));

        public static FieldInfo[] FieldsOf(Type type) =>
            Fields.TryGetValue(type, out var known) ? known : Fields[type] =
            (type.BaseType == null ? Array.Empty<FieldInfo>() : FieldsOf(type.BaseType))
            .Concat(type.GetFields(Declared).Where(IsSerialized)).ToArray();

        public static Type? ElementOf(Type type) => type.IsArray ? type.GetElementType()
            : type.IsGenericType && type.GetGenericTypeDefinition() == typeof(List<>) ? type.GenericTypeArguments[0]
            : null;

        /// <summary>With its fields' initial values, and known to nothing yet.</summary>
        public static Object Blank(Type type) =>
            type == typeof(GameObject) ? new GameObject(ById)
            : type == typeof(Material) ? new Material(ById)
            : typeof(Texture).IsAssignableFrom(type) ? new Texture2D(id: 0)
            : (Object)Activator.CreateInstance(type, nonPublic: true)!;

        public JObject Write(object target) => new(FieldsOf(target.GetType()).Select(field =>
            new JProperty(field.Name, Write(field.GetValue(target), field.FieldType, IsManaged(field)))));

        /// <summary>A field that the data lacks, or has in another shape, keeps its value.</summary>
        public void Read(object target, JObject data)
        {
            foreach (var field in FieldsOf(target.GetType()))
            {
                try
                {
                    if (NamesOf(field).Select(name => data[name]).FirstOrDefault(one => one != null) is { } value)
                    {
                        field.SetValue(target, Read(value, field.FieldType));
                    }
                }
                catch (Exception error) when (error is InvalidCastException or FormatException or ArgumentException)
                {
                    // The script has changed the field's type.
                }
            }
        }

        /// <summary>What a field that was stored under this name is called today.</summary>
        public static string PresentName(Type type, string stored) =>
            FieldsOf(type).FirstOrDefault(field => NamesOf(field).Contains(stored))?.Name ?? stored;

        public static bool IsManaged(FieldInfo field) => field.IsDefined(typeof(SerializeReference));

        public JToken Write(object? value, Type type, bool managed = false)
        {
            if (typeof(Object).IsAssignableFrom(type))
            {
                return (value is Object target ? _write(target) : null) ?? JValue.CreateNull();
            }

            if (ElementOf(type) is { } element)
            {
                var all = ((IEnumerable?)value ?? Array.Empty<object>()).Cast<object?>();
                return new JArray(all.Select(one => Write(one, element, managed)));
            }

            if (managed)
            {
                return value == null
                    ? JValue.CreateNull()
                    : new JObject(new JProperty(ClassKey, value.GetType().FullName), Write(value).Properties());
            }

            value ??= type == typeof(string) ? "" : Activator.CreateInstance(type, nonPublic: true)!;
            return type.IsEnum || type == typeof(char) ? new JValue(Convert.ToInt64(value, null))
                : type.IsPrimitive || type == typeof(string) ? new JValue(value)
                : Write(value);
        }

        public object? Read(JToken value, Type type)
        {
            if (value.Type == JTokenType.Null)
            {
                return null;
            }

            if (typeof(Object).IsAssignableFrom(type))
            {
                return _read(value, type);
            }

            if (ElementOf(type) is { } element)
            {
                var all = Array.CreateInstance(element, ((JArray)value).Count);
                for (var index = 0; index < all.Length; index++)
                {
                    all.SetValue(Read(value[index]!, element), index);
                }

                return type.IsArray ? all : Activator.CreateInstance(type, all);
            }

            if (value is not JObject data)
            {
                return type.IsEnum ? Enum.ToObject(type, (long)value) : Convert.ChangeType(
                    ((JValue)value).Value, type, null);
            }

            var made = Activator.CreateInstance(ClassOf(data) ?? type, nonPublic: true)!;
            Read(made, data);
            return made;
        }

        public static Type? ClassOf(JToken value) =>
            (string?)(value as JObject)?[ClassKey] is { } name ? ClassNamed(name) : null;

        public static Type? ClassNamed(string stored) => World.Now.TypeNamed(stored)
            ?? World.AllTypes.FirstOrDefault(type => MovedFromAttribute.FormerNameOf(type) == stored);

        private static string[] NamesOf(FieldInfo field) => Names.TryGetValue(field, out var known)
            ? known
            : Names[field] = field.GetCustomAttributes<FormerlySerializedAsAttribute>()
                .Select(former => former.oldName).Prepend(field.Name).ToArray();

        private static bool IsSerialized(FieldInfo field) => IsManaged(field) || (CanHold(field.FieldType)
            && (field.IsDefined(typeof(SerializeField))
                || field is { IsPublic: true, IsInitOnly: false, IsNotSerialized: false }));

        private static bool CanHold(Type type) => ElementOf(type) is { } element
            ? ElementOf(element) == null && CanHold(element)
            : type.IsPrimitive || type.IsEnum || type == typeof(string) || typeof(Object).IsAssignableFrom(type)
                || type.Namespace == "UnityEngine"
                || (type.IsSerializable && !type.IsAbstract && type.Namespace?.Split('.')[0] != "System");
    }
}
