using System;
using System.Collections.Generic;
using System.Linq;
using AgentPanel.Core;
using Newtonsoft.Json.Linq;
using UnityEditor;
using UnityEngine;
using Kinds = UnityEditor.SerializedPropertyType;

namespace AgentPanel.Editor
{
    internal sealed class SerializedField : IProperty
    {
        private readonly UnityWorld _world;
        private readonly SerializedProperty _property;

        private SerializedField(UnityWorld world, SerializedProperty property) =>
            (_world, _property) = (world, property);

        public string Name => _property.name;
        public bool Overridden => _property.prefabOverride && !_property.isDefaultOverride;
        public IReadOnlyList<string> Choices =>
            _property.propertyType == Kinds.LayerMask ? LayerNames() : _property.enumNames;

        public bool IsMissing => _property.objectReferenceValue == null && ObjectIds.IsSet(_property);
        public int Count { get => _property.arraySize; set => _property.arraySize = value; }

        public PropertyKind Kind => _property.propertyType switch
        {
            Kinds.Boolean => PropertyKind.Boolean,
            Kinds.Integer or Kinds.LayerMask or Kinds.Character => PropertyKind.WholeNumber,
            Kinds.Float => PropertyKind.Number,
            Kinds.String => PropertyKind.Text,
            Kinds.Enum => PropertyKind.Choice,
            Kinds.AnimationCurve or Kinds.Gradient => PropertyKind.Data,
            Kinds.ObjectReference => PropertyKind.Reference,
            Kinds.Generic when _property.isArray => PropertyKind.List,
            Kinds.Generic or Kinds.ManagedReference or Kinds.Vector2 or Kinds.Vector3 or Kinds.Vector4
                or Kinds.Vector2Int or Kinds.Vector3Int or Kinds.Quaternion or Kinds.Rect or Kinds.RectInt
                or Kinds.Bounds or Kinds.BoundsInt => PropertyKind.Group,
            _ => PropertyKind.Opaque,
        };

        // A reference's type reads PPtr<Mesh>, or PPtr<$Coin> in a script.
        public string TypeName => _property.propertyType == Kinds.ObjectReference
            ? _property.type.Replace("PPtr<", "").Trim('$', '>')
            : _property.propertyType.ToString();

        public IReadOnlyList<IProperty> Fields => (_property.propertyType == Kinds.ManagedReference
                ? new[] { ManagedType() }
                : Array.Empty<IProperty>())
            .Concat(ChildrenOf(_property).Select(child => Wrap(_world, child))).ToList();

        public IItem? Reference
        {
            get => _world.Wrap(_property.objectReferenceValue);
            set
            {
                var target = value == null ? null : UnityItem.Unwrap(value);
                _property.objectReferenceValue = target!;
                // Unity stores None in place of what it will not take.
                if (_property.objectReferenceValue != target)
                {
                    throw new RefusalException($"Unity does not accept {value?.Name} for {Name}.");
                }
            }
        }

        public JToken Value
        {
            get => _property.propertyType switch
            {
                Kinds.Boolean => _property.boolValue,
                Kinds.Float when _property.type == "double" => _property.doubleValue,
                Kinds.Float => Numbers.Of(_property.floatValue),
                Kinds.String => _property.stringValue,
                Kinds.Enum when _property.enumValueIndex is >= 0 and var at && at < Choices.Count => Choices[at],
                Kinds.AnimationCurve => Curves.ToJson(_property.animationCurveValue),
                Kinds.Gradient => Curves.ToJson(_property.gradientValue),
                Kinds.Integer => _property.longValue,
                _ => _property.intValue,
            };
            set => _ = _property.propertyType switch
            {
                Kinds.Boolean => (object)(_property.boolValue = (bool)value),
                Kinds.Float when _property.type == "double" => _property.doubleValue = (double)value,
                Kinds.Float => _property.floatValue = (float)value,
                Kinds.String => _property.stringValue = (string)value!,
                Kinds.Enum when value.Type == JTokenType.String =>
                    _property.enumValueIndex = Array.IndexOf(_property.enumNames, (string)value!),
                Kinds.AnimationCurve => _property.animationCurveValue = Curves.Curve(value),
                Kinds.Gradient => _property.gradientValue = Curves.Gradient(value),
                Kinds.Integer => _property.longValue = (long)value,
                _ => _property.intValue = unchecked((int)(long)value),
            };
        }

        public static string[] LayerNames() =>
            Enumerable.Range(0, Layers.Count).Select(LayerMask.LayerToName).ToArray();

        public static IProperty Wrap(UnityWorld world, SerializedProperty property)
        {
            if (property.propertyType != Kinds.Color)
            {
                return new SerializedField(world, property);
            }

            // A Color32 has one packed child, where a Color has four.
            var colour = VirtualProperty.Floats(
                property.name, "Color", "rgba", () => Curves.Channels(property.colorValue),
                rgba => property.colorValue = new Color(rgba[0], rgba[1], rgba[2], rgba[3]));
            (colour.Overridden, colour.EndOverride) = (property.prefabOverride, () => property.prefabOverride = false);
            return colour;
        }

        public static IEnumerable<SerializedProperty> ChildrenOf(SerializedProperty parent)
        {
            var (child, depth) = (parent.Copy(), parent.depth);
            for (var enter = true; child.Next(enter) && child.depth > depth; enter = false)
            {
                yield return child.Copy();
            }
        }

        public IProperty At(int index) => Wrap(_world, _property.GetArrayElementAtIndex(index));

        public void FollowPrefab()
        {
            // An instance's own place is always an override.
            if (!_property.isDefaultOverride)
            {
                _property.prefabOverride = false;
            }
        }

        /// <summary>The class of a [SerializeReference] field's value. Empty is null.</summary>
        private VirtualProperty ManagedType()
        {
            // Unity writes "Assembly Namespace.Outer/Inner".
            static string ClassIn(string name) => name[(name.IndexOf(' ') + 1)..].Replace('/', '+');
            string Present() => ClassIn(_property.managedReferenceFullTypename);
            return VirtualProperty.Leaf(ValueWriter.TypeField, PropertyKind.Text, () => Present(), value =>
            {
                var declared = _property.managedReferenceFieldTypename;
                var field = Type.GetType($"{ClassIn(declared)}, {declared.Split(' ')[0]}", throwOnError: true)!;
                var type = (string)value! is { Length: > 0 } name
                    ? TypeNames.Resolve(TypeCache.GetTypesDerivedFrom(field).Append(field), name, field.Name + " type")
                    : null;
                if ((type?.FullName ?? "") != Present())
                {
                    _property.managedReferenceValue = type == null ? null! : Activator.CreateInstance(type, true)!;
                }
            });
        }
    }
}
