using System;
using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;
using Simulation;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    public enum SerializedPropertyType
    {
        Generic = -1,
        Integer = 0,
        Boolean = 1,
        Float = 2,
        String = 3,
        Color = 4,
        ObjectReference = 5,
        LayerMask = 6,
        Enum = 7,
        Vector2 = 8,
        Vector3 = 9,
        Vector4 = 10,
        Rect = 11,
        Character = 13,
        AnimationCurve = 14,
        Bounds = 15,
        Gradient = 16,
        Quaternion = 17,
        Vector2Int = 20,
        Vector3Int = 21,
        RectInt = 22,
        BoundsInt = 23,
        ManagedReference = 24,
    }

    /// <summary>A cursor in a <see cref="SerializedObject"/>. A list's children are just its elements here.</summary>
    public class SerializedProperty
    {
        private readonly SerializedObject _owner;
        private Place _at;

        internal SerializedProperty(SerializedObject owner) =>
            (_owner, _at) = (owner, new Place(null, "", owner.Target.GetType(), managed: false));

        public string name => _at.Key as string ?? "data";
        public string propertyPath => _at.Path;
        public int depth => _at.Depth;
        public bool isArray => Serializer.ElementOf(_at.Type) != null || _at.Type == typeof(string);
        public bool isDefaultOverride => Prefabs.SourceOf(_owner.Target) is Transform { parent: null }
            && propertyPath.Split('.')[0] is "m_LocalPosition" or "m_LocalRotation";

        public bool prefabOverride
        {
            get => _owner.Target.Overrides?.Contains(propertyPath.Split('.')[0]) == true;
            set => _ = value ? throw new NotSupportedException() : _owner.Following.Add(propertyPath.Split('.')[0]);
        }

        public string type => propertyType == SerializedPropertyType.ObjectReference
            ? $"PPtr<{(_owner.Target is MonoBehaviour ? "$" : "")}{_at.Type.Name}>"
            : _at.Type == typeof(double) ? "double" : _at.Type.Name;

        public SerializedPropertyType propertyType => _at.Type switch
        {
            var list when Serializer.ElementOf(list) != null || _at.Parent == null => SerializedPropertyType.Generic,
            _ when _at.Managed => SerializedPropertyType.ManagedReference,
            var target when typeof(Object).IsAssignableFrom(target) => SerializedPropertyType.ObjectReference,
            { IsEnum: true } => SerializedPropertyType.Enum,
            { Name: "Single" or "Double" } => SerializedPropertyType.Float,
            { Name: "Boolean" or "String" } or { Namespace: "UnityEngine" }
                when Enum.TryParse(_at.Type.Name, out SerializedPropertyType named) => named,
            { IsPrimitive: true } => SerializedPropertyType.Integer,
            _ => SerializedPropertyType.Generic,
        };

        public bool boolValue { get => Get<bool>(); set => Set(value); }
        public float floatValue { get => Get<float>(); set => Set(value); }
        public double doubleValue { get => Get<double>(); set => Set(value); }
        public string stringValue { get => Get<string>(); set => Set(value); }
        public Color colorValue { get => Get<Color>(); set => Set(value); }
        public AnimationCurve animationCurveValue { get => Get<AnimationCurve>(); set => Set(value); }
        public Gradient gradientValue { get => Get<Gradient>(); set => Set(value); }

        public int intValue
        {
            get => _at.Type == typeof(LayerMask) ? Get<LayerMask>().m_Bits : (int)Token;
            set => Token = _at.Type == typeof(LayerMask) ? new JObject { ["m_Bits"] = value } : value;
        }

        public long longValue
        {
            get => (long)Token;
            set => Token = _at.Type == typeof(int) ? Math.Clamp(value, int.MinValue, int.MaxValue) : value;
        }

        public string[] enumNames => Enum.GetNames(_at.Type);

        public int enumValueIndex
        {
            get => Array.IndexOf(Enum.GetValues(_at.Type), Get<object>());
            set => Set(Enum.GetValues(_at.Type).GetValue(value));
        }

        public Object objectReferenceValue
        {
            get => Get<Object>() is var target && target != null ? target : null!;
            set => Set(_at.Type.IsInstanceOfType(value) ? value : null);
        }

#if UNITY_6000_4_OR_NEWER
        public EntityId objectReferenceEntityIdValue => EntityId.FromULong((ulong?)Token ?? 0);
#else
        public int objectReferenceInstanceIDValue => (int?)Token ?? 0;
#endif

        public object managedReferenceValue { get => Get<object>(); set => Set(value); }
        public long managedReferenceId => propertyPath.GetHashCode();
        public string managedReferenceFieldTypename => NameOf(_at.Type);
        public string managedReferenceFullTypename => Serializer.ClassOf(Token) is { } held ? NameOf(held) : "";

        /// <summary>As in Unity, a new element is a copy of the last.</summary>
        public int arraySize
        {
            get => ((JArray)Token).Count;
            set
            {
                var all = (JArray)Token;
                var filler = all.Last ?? Serializer.ById.Write(null, Serializer.ElementOf(_at.Type)!, _at.Managed);
                Token = new JArray(
                    Enumerable.Range(0, value).Select(at => (at < all.Count ? all[at] : filler).DeepClone()));
            }
        }

        private JToken Token
        {
            get => TokenAt(_at);
            set => TokenAt(_at.Parent!)[_at.Key] = value;
        }

        public SerializedProperty Copy() => new(_owner) { _at = _at };

        public SerializedProperty GetArrayElementAtIndex(int index) => new(_owner) { _at = Element(_at, index) };

        public bool Next(bool enterChildren)
        {
            var next = enterChildren ? ChildrenOf(_at).FirstOrDefault() : null;
            for (var from = _at; next == null && from.Parent != null; from = from.Parent)
            {
                next = ChildrenOf(from.Parent).SkipWhile(child => !child.Key.Equals(from.Key)).Skip(1).FirstOrDefault();
            }

            _at = next ?? _at;
            return next != null;
        }

        private static string NameOf(Type type) => $"{type.Assembly.GetName().Name} {type.FullName!.Replace('+', '/')}";

        private static Place Element(Place list, int index) =>
            new(list, index, Serializer.ElementOf(list.Type)!, list.Managed);

        private T Get<T>() => (T)Serializer.ById.Read(Token, _at.Type)!;

        private void Set(object? value) => Token = Serializer.ById.Write(value, _at.Type, _at.Managed);

        private JToken TokenAt(Place place) => place.Parent == null ? _owner.Data : TokenAt(place.Parent)[place.Key]!;

        private IEnumerable<Place> ChildrenOf(Place place) => TokenAt(place) switch
        {
            JArray list => Enumerable.Range(0, list.Count).Select(index => Element(place, index)),
            JObject data => Serializer.FieldsOf(Serializer.ClassOf(data) ?? place.Type)
                .Select(field => new Place(place, field.Name, field.FieldType, Serializer.IsManaged(field))),
            _ => Array.Empty<Place>(),
        };

        private sealed class Place
        {
            public Place(Place? parent, object key, Type type, bool managed) =>
                (Parent, Key, Type, Managed) = (parent, key, type, managed);

            public Place? Parent { get; }

            /// <summary>A field's name, or an element's index.</summary>
            public object Key { get; }

            public Type Type { get; }
            public bool Managed { get; }
            public int Depth => Parent?.Depth + 1 ?? -1;
            public string Path =>
                Depth <= 0 ? $"{Key}" : Parent!.Path + (Key is int ? $".Array.data[{Key}]" : $".{Key}");
        }
    }
}
