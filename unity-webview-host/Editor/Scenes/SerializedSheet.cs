using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;
using AgentPanel.Core;
using Newtonsoft.Json.Linq;
using UnityEditor;
using UnityEditorInternal;
using UnityEngine;

namespace AgentPanel.Editor
{
    internal interface IUnitySheet : IPropertySheet
    {
        /// <summary>Writes what has changed into the object.</summary>
        /// <param name="undoName">Null to leave it out of Undo.</param>
        void Apply(string? undoName);
    }

    /// <summary>An object's serialized properties, the hidden ones included.</summary>
    internal sealed class SerializedSheet : IUnitySheet
    {
        private static readonly Regex Secret = new("[Pp]ass(word|code|phrase)|Secret");
        private readonly UnityWorld _world;
        private readonly Object _target;
        private readonly SerializedObject _serialized;

        public SerializedSheet(UnityWorld world, Object target)
        {
            (_world, _target, _serialized) = (world, target, new SerializedObject(target));
            Root = VirtualProperty.Group("", "", TopLevel);
        }

        public IProperty Root { get; }

        public static IEnumerable<(string Property, string Id)> ReferencesIn(Object target)
        {
            using var serialized = new SerializedObject(target);
            var property = serialized.GetIterator();
            // Managed references can form a cycle, so each is entered once.
            var entered = new HashSet<long>();
            for (var enter = true; property.Next(enter);)
            {
                var type = property.propertyType;
                enter = type == SerializedPropertyType.ManagedReference
                    ? entered.Add(property.managedReferenceId)
                    : type == SerializedPropertyType.Generic;
                if (type == SerializedPropertyType.ObjectReference && property.objectReferenceValue != null
                    && property.propertyPath.Split('.')[0] is var top
                    && (top == "m_Script" || !PropertyPaths.IsBookkeeping(top)))
                {
                    var id = ObjectIds.Of(property.objectReferenceValue);
                    yield return (PropertyPaths.Shorten(property.propertyPath), id);
                }
            }
        }

        public void Apply(string? undoName) => _ = undoName == null
            ? _serialized.ApplyModifiedPropertiesWithoutUndo()
            : _serialized.ApplyModifiedProperties();

        public void Dispose() => _serialized.Dispose();

        private List<IProperty> TopLevel() => SerializedField.ChildrenOf(_serialized.GetIterator())
            .Where(property => !PropertyPaths.IsBookkeeping(property.name))
            // The Player settings keep the passwords of some stores and consoles.
            .Where(property => _target is not PlayerSettings || !Secret.IsMatch(property.name))
            .Select(property => (_target, property.name) switch
            {
                (GameObject, "m_TagString") => Tag(property),
                (GameObject, "m_Layer") => Layer(property),
                (_, FixedTimestep.Name) => FixedTimestep.Over(SerializedField.Wrap(_world, property)),
                (not (Component or ScriptableObject), "m_LayerCollisionMatrix") when property.isArray =>
                    LayerCollisions.Over(SerializedField.Wrap(_world, property), SerializedField.LayerNames()),
                (SkinnedMeshRenderer, "m_BlendShapeWeights") => Shapes(SerializedField.Wrap(_world, property)),
                _ => SerializedField.Wrap(_world, property),
            }).ToList();

        private static VirtualProperty Tag(SerializedProperty property) => Named(
            property, InternalEditorUtility.tags, VirtualProperty.Leaf(
                "tag", PropertyKind.Choice, () => property.stringValue,
                value => property.stringValue = value.Type == JTokenType.String
                    ? (string)value!
                    : throw new RefusalException("A tag is given by its name."),
                TagsAndLayers.Tag));

        private static VirtualProperty Layer(SerializedProperty property) => Named(
            property, SerializedField.LayerNames(), VirtualProperty.Leaf(
                property.name, PropertyKind.WholeNumber, () => property.intValue,
                value => property.intValue = (int)value, Layers.Single));

        private static VirtualProperty Named(SerializedProperty property, string[] names, VirtualProperty leaf)
        {
            (leaf.Choices, leaf.Overridden) = (names, property.prefabOverride);
            leaf.EndOverride = () => property.prefabOverride = false;
            return leaf;
        }

        /// <summary>
        /// Names the weights after the mesh in this sheet, since a dry run may have set another mesh.
        /// </summary>
        private IProperty Shapes(IProperty weights)
        {
            var field = SerializedField.ChildrenOf(_serialized.GetIterator()).First(one => one.name == "m_Mesh");
            return field.objectReferenceValue is Mesh mesh && mesh != null
                ? BlendShapes.Over(
                    weights, Enumerable.Range(0, mesh.blendShapeCount).Select(mesh.GetBlendShapeName).ToList())
                : weights;
        }
    }
}
