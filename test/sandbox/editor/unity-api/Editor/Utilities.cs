using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using Simulation;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    public class EditorUtility
    {
        public static bool scriptCompilationFailed => Native.State.CompileFailed;

        public static bool IsPersistent(Object target) => target.InFile != null;

#if UNITY_6000_4_OR_NEWER
        public static Object EntityIdToObject(EntityId entityId) =>
            World.Now.Objects.GetValueOrDefault((int)EntityId.ToULong(entityId))!;
#else
        public static Object InstanceIDToObject(int instanceID) => World.Now.Objects.GetValueOrDefault(instanceID)!;
#endif

        public static GameObject CreateGameObjectWithHideFlags(
            string name, HideFlags flags, params Type[] components) =>
            new(name, scene: null) { hideFlags = flags };

        /// <summary>Here an asset is dirty for as long as it differs from its file.</summary>
        public static void SetDirty(Object target) => Object.Alive(target);

        public static bool IsDirty(Object target) => World.Now.Assets.DiffersFromFile(target);

        public static string OpenFilePanelWithFilters(string title, string directory, string[] filters)
        {
            var picked = Native.State.NextPickedFile;
            Native.State.NextPickedFile = "";
            Native.State.Opened.Add("File dialog");
            return picked;
        }
    }

    public sealed class Selection
    {
        public static Action? selectionChanged;

        public static int count => objects.Length;
        public static Object activeObject => objects.FirstOrDefault()!;

        public static Object[] objects
        {
            get => World.Now.Selected.Select(World.Now.Objects.GetValueOrDefault).OfType<Object>().ToArray();
            set
            {
                World.Now.Selected = Array.ConvertAll(value, one => one.Id);
                Native.Call(selectionChanged);
            }
        }
    }

    public enum DragAndDropVisualMode
    {
        Copy = 1,
        Rejected = 32,
    }

    public class DragAndDrop
    {
        public static Object[] objectReferences { get; set; } = Array.Empty<Object>();
        public static string[] paths { get; set; } = Array.Empty<string>();
        public static DragAndDropVisualMode visualMode { get; set; }

        internal static bool Accepted { get; set; }

        public static void AcceptDrag() => Accepted = true;
    }

    public static class Unsupported
    {
        public static string[] GetSubmenus(string menuPath) => Menus.All.Select(item => item.Path)
            .Where(path => path.StartsWith(menuPath + "/", StringComparison.Ordinal)).ToArray();

        public static void DuplicateGameObjectsUsingPasteboard() =>
            Selection.objects = Selection.objects.Cast<GameObject>().Select(original =>
            {
                var copy = Prefabs.Clone(original, keepLinks: true);
                copy.transform.MoveUnder(original.transform.parent, original.scene.Data);
                Undo.RegisterCreatedObjectUndo(copy, "Duplicate");
                return copy;
            }).ToArray<Object>();
    }

    public struct ShaderInfo
    {
        public string name { get; internal set; }
    }

    public class Editor : ScriptableObject
    {
        private Object? _target;

        public static Editor CreateEditor(Object targetObject) => new() { _target = targetObject };

        /// <summary>A black square, for the kinds of asset that have a preview.</summary>
        public virtual Texture2D RenderStaticPreview(string assetPath, Object[] subAssets, int width, int height) =>
            _target is Material or GameObject
                ? new(width, height, TextureFormat.RGB24, false, false) { ReadRows = new byte[width * height * 3] }
                : null!;
    }

    /// <summary>The shaders here have no drawers, and no inspector of their own.</summary>
    public class MaterialEditor : Editor
    {
        public static void ApplyMaterialPropertyDrawers(Material material) => Object.Alive(material);
    }

    internal static class ShaderGUIUtility
    {
        internal static void ValidateMaterial(Material material) => Object.Alive(material);
    }

    public sealed class ShaderUtil
    {
        public static ShaderInfo[] GetAllShaderInfo() =>
            Array.ConvertAll(Shader.All, one => new ShaderInfo { name = one.name });
    }

    public static class TypeCache
    {
        private const BindingFlags Declared = BindingFlags.Static | BindingFlags.Instance | BindingFlags.Public
            | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

        public static TypeCollection GetTypesDerivedFrom<T>() => GetTypesDerivedFrom(typeof(T));

        public static TypeCollection GetTypesDerivedFrom(Type parentType) => new(World.AllTypes
            .Where(type => type != parentType && parentType.IsAssignableFrom(type))
            .Where(type => type.IsPublic || type.Assembly != typeof(TypeCache).Assembly));

        public static MethodCollection GetMethodsWithAttribute<T>() where T : Attribute => new(World.AllTypes
            .Where(type => type.Assembly != typeof(TypeCache).Assembly)
            .SelectMany(type => type.GetMethods(Declared)).Where(method => method.IsDefined(typeof(T))));

        public readonly struct TypeCollection : IEnumerable<Type>
        {
            private readonly IEnumerable<Type> _all;

            internal TypeCollection(IEnumerable<Type> all) => _all = all;

            IEnumerator<Type> IEnumerable<Type>.GetEnumerator() => _all.GetEnumerator();

            IEnumerator IEnumerable.GetEnumerator() => _all.GetEnumerator();
        }

        public readonly struct MethodCollection : IEnumerable<MethodInfo>
        {
            private readonly IEnumerable<MethodInfo> _all;

            internal MethodCollection(IEnumerable<MethodInfo> all) => _all = all;

            IEnumerator<MethodInfo> IEnumerable<MethodInfo>.GetEnumerator() => _all.GetEnumerator();

            IEnumerator IEnumerable.GetEnumerator() => _all.GetEnumerator();
        }
    }
}
