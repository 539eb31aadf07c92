using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using AgentPanel.Core;
using UnityEditor;
using UnityEngine;
using UnityEngine.Rendering;

namespace AgentPanel.Editor
{
    /// <summary>
    /// Shows a material by its shader's property names. The serialized form lists every property that it ever had.
    /// </summary>
    internal sealed class MaterialSheet : IUnitySheet
    {
        private readonly UnityWorld _world;
        private readonly Material _material;
        private readonly Dictionary<string, object?> _written = new();
        private readonly List<Action> _writes = new();

        public MaterialSheet(UnityWorld world, Material material)
        {
            (_world, _material) = (world, material);
            Root = VirtualProperty.Group("", "", () => Fields().ToList());
        }

        public IProperty Root { get; }

        /// <summary>No public API does this. If Unity removes it, keywords update only in the Inspector.</summary>
        public static MethodInfo? ValidateMaterial => typeof(MaterialEditor).Assembly
            .GetType("UnityEditor.ShaderGUIUtility")?.GetMethod(
                "ValidateMaterial", BindingFlags.Static | BindingFlags.NonPublic | BindingFlags.Public,
                binder: null, new[] { typeof(Material) }, modifiers: null);

        public static Shader FindShader(string name) => Shader.Find(name) is var shader && shader != null
            ? shader
            : throw new RefusalException($"There is no shader \"{name}\"."
                + Candidates.Nearest(name, ShaderUtil.GetAllShaderInfo().Select(info => info.name)));

        public void Apply(string? undoName)
        {
            if (undoName != null)
            {
                Undo.RecordObject(_material, undoName);
            }

            _writes.ForEach(write => write());
            if (_written.Keys.Any(name => name is not ("keywords" or "renderQueue")))
            {
                DeriveKeywords();
            }

            Undo.FlushUndoRecordObjects();
        }

        public void Dispose() => _writes.Clear();

        /// <summary>
        /// Sets keywords as the Inspector does. Without its keyword, an input such as a normal map has no effect.
        /// </summary>
        private void DeriveKeywords()
        {
            MaterialEditor.ApplyMaterialPropertyDrawers(_material);
            ValidateMaterial?.Invoke(null, new object[] { _material });
        }

        private IEnumerable<IProperty> Fields()
        {
            Shader Present() => Read("shader", () => _material.shader);
            yield return VirtualProperty.Leaf(
                "shader", PropertyKind.Text, () => Present().name,
                value => Write("shader", FindShader((string)value!), shader => _material.shader = shader));
            yield return VirtualProperty.Leaf(
                "renderQueue", PropertyKind.WholeNumber, () => Read("renderQueue", () => _material.renderQueue),
                value => Write("renderQueue", (int)value, queue => _material.renderQueue = queue));
            yield return VirtualProperty.Leaf(
                "keywords", PropertyKind.Text, () => string.Join(" ", Read("keywords", () => _material.shaderKeywords)),
                value => Write(
                    "keywords", ((string)value!).Split(' ', StringSplitOptions.RemoveEmptyEntries),
                    keywords => _material.shaderKeywords = keywords));

            var shader = Present();
            foreach (var index in Enumerable.Range(0, shader.GetPropertyCount()))
            {
                yield return Input(shader.GetPropertyName(index), shader.GetPropertyType(index));
            }
        }

        private VirtualProperty Input(string name, ShaderPropertyType type)
        {
            // Until a new shader is applied, the material does not have its inputs.
            T Get<T>(Func<string, T> get) => Read(name, () => _material.HasProperty(name) ? get(name) : default!);
            void Set<T>(Action<string, T> set, T value) => Write(name, value, _ => set(name, value));
            return type switch
            {
                ShaderPropertyType.Color => VirtualProperty.Floats(
                    name, "Color", "rgba", () => Curves.Channels(Get(_material.GetColor)),
                    all => Set(_material.SetColor, new Color(all[0], all[1], all[2], all[3]))),
                ShaderPropertyType.Vector => VirtualProperty.Floats(
                    name, "Vector4", "xyzw", () => Axes(Get(_material.GetVector)),
                    all => Set(_material.SetVector, new Vector4(all[0], all[1], all[2], all[3]))),
                ShaderPropertyType.Texture => VirtualProperty.Link(
                    name, "Texture", () => _world.Wrap(Get(_material.GetTexture)),
                    item => Set(_material.SetTexture, item == null ? null! : (Texture)UnityItem.Unwrap(item))),
                ShaderPropertyType.Int => VirtualProperty.Leaf(
                    name, PropertyKind.WholeNumber, () => Get(_material.GetInteger),
                    value => Set(_material.SetInteger, (int)value)),
                _ => VirtualProperty.Leaf(
                    name, PropertyKind.Number, () => Numbers.Of(Get(_material.GetFloat)),
                    value => Set(_material.SetFloat, (float)value)),
            };
        }

        private static float[] Axes(Vector4 vector) => new[] { vector.x, vector.y, vector.z, vector.w };

        private T Read<T>(string name, Func<T> get) => _written.TryGetValue(name, out var value) ? (T)value! : get();

        private void Write<T>(string name, T value, Action<T> set)
        {
            _written[name] = value;
            _writes.Add(() => set(value));
        }
    }
}
