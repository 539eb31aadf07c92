using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using Simulation;
using UnityEngine.SceneManagement;
using Matrix = System.Numerics.Matrix4x4;

namespace UnityEngine
{
    public enum PrimitiveType
    {
        Sphere = 0,
        Capsule = 1,
        Cylinder = 2,
        Cube = 3,
        Plane = 4,
        Quad = 5,
    }

    [AttributeUsage(AttributeTargets.Class, AllowMultiple = true)]
    public sealed class RequireComponent : Attribute
    {
        public Type m_Type0;
        public Type m_Type1 = null!;
        public Type m_Type2 = null!;

        public RequireComponent(Type requiredComponent) => m_Type0 = requiredComponent;
    }

    [AttributeUsage(AttributeTargets.Class)]
    public sealed class DisallowMultipleComponent : Attribute
    {
    }

    public sealed class GameObject : Object
    {
        [SerializeField] internal List<Component> m_Component = new();
        [SerializeField] internal int m_Layer = 0;
        [SerializeField] internal string m_TagString = "Untagged";
        [SerializeField] internal bool m_IsActive = true;

        public GameObject() : this("New Game Object")
        {
        }

        public GameObject(string name) : this(name, World.Now.ActiveScene)
        {
        }

        /// <summary>Only a kind of transform may be given.</summary>
        public GameObject(string name, Type component) : this(name, World.Now.ActiveScene, component)
        {
        }

        internal GameObject(string name, SceneData? scene, Type? transformType = null)
        {
            World.Now.Add(this).m_Name = name;
            Attach(transformType ?? typeof(Transform));
            transform.MoveUnder(null, scene);
        }

        /// <summary>For an object whose fields are about to be read in.</summary>
        internal GameObject(Serializer blank)
        {
        }

        public Transform transform => (Transform)Alive(this).m_Component[0];
        public Scene scene => new(transform.Root.Scene);
        public int layer => m_Layer;
        public string tag => m_TagString;
        public bool activeSelf => m_IsActive;
        public bool activeInHierarchy => m_IsActive && (transform.m_Father?.gameObject.activeInHierarchy ?? true);

        internal IEnumerable<Object> Everything => m_Component.Prepend<Object>(this)
            .Concat(transform.m_Children.SelectMany(child => child.gameObject.Everything));

        public static GameObject Find(string name) =>
            World.Now.Running<Transform>().FirstOrDefault(one => one.name == name)?.gameObject!;

        public static GameObject CreatePrimitive(PrimitiveType type)
        {
            var made = new GameObject(type.ToString());
            made.AddComponent<MeshFilter>();
            made.AddComponent<MeshRenderer>();
            made.AddComponent(type switch
            {
                PrimitiveType.Cube => typeof(BoxCollider),
                PrimitiveType.Sphere => typeof(SphereCollider),
                PrimitiveType.Capsule or PrimitiveType.Cylinder => typeof(CapsuleCollider),
                _ => typeof(MeshCollider),
            });
            return made;
        }

        public void SetActive(bool value) => m_IsActive = value;

        public T GetComponent<T>() => GetComponents<T>().FirstOrDefault()!;

        public Component GetComponent(Type type) => Alive(this).m_Component.Find(type.IsInstanceOfType)!;

        public T[] GetComponents<T>() =>
            Alive(this).m_Component.OfType<T>().Select(one => one is MissingScript ? default! : one).ToArray();

        public T AddComponent<T>() where T : Component => (T)AddComponent(typeof(T));

        public Component AddComponent(Type componentType)
        {
            if (componentType.IsDefined(typeof(DisallowMultipleComponent)) && GetComponent(componentType) != null)
            {
                return null!;
            }

            foreach (var required in componentType.GetCustomAttributes<RequireComponent>())
            {
                _ = GetComponent(required.m_Type0) ?? AddComponent(required.m_Type0);
            }

            var added = Attach(componentType);
            Simulation.PlayerLoop.Wake(added);
            return added;
        }

        internal override void Release()
        {
            var all = Everything.ToList();
            transform.MoveUnder(null, scene: null);
            all.ForEach(World.Now.Remove);
        }

        private Component Attach(Type type)
        {
            var part = (Component)World.Now.Add(Serializer.Blank(type));
            part.m_GameObject = this;
            m_Component.Add(part);
            return part;
        }
    }

    public class Component : Object
    {
        [SerializeField] internal GameObject m_GameObject = null!;

        public GameObject gameObject => Alive(this).m_GameObject;
        public Transform transform => gameObject.transform;

        public T GetComponent<T>() => gameObject.GetComponent<T>();

        public bool TryGetComponent<T>(out T component) => (component = GetComponent<T>()) != null;

        public T GetComponentInParent<T>() =>
            GetComponent<T>() ?? (transform.m_Father is { } parent ? parent.GetComponentInParent<T>() : default!);

        public T[] GetComponentsInChildren<T>() => gameObject.Everything.OfType<T>().ToArray();

        public bool CompareTag(string tag) => gameObject.m_TagString == tag;

        internal override void Release()
        {
            gameObject.m_Component.Remove(this);
            base.Release();
        }
    }

    [DisallowMultipleComponent]
    public class Transform : Component
    {
        [SerializeField] internal Quaternion m_LocalRotation = new() { w = 1 };
        [SerializeField] internal Vector3 m_LocalPosition;
        [SerializeField] internal Vector3 m_LocalScale = new(1, 1, 1);
        [SerializeField] internal List<Transform> m_Children = new();
        [SerializeField] internal Transform? m_Father;

        public Transform parent => Alive(this).m_Father!;
        public int childCount => m_Children.Count;
        public Vector3 localScale { get => m_LocalScale; set => m_LocalScale = value; }

        public Vector3 position
        {
            get => Through(m_LocalPosition, m_Father?.ToWorld);
            set => m_LocalPosition = Through(
                value, m_Father != null && Matrix.Invert(m_Father.ToWorld, out var inverse) ? inverse : null);
        }

        /// <summary>Set on a scene's roots only.</summary>
        internal SceneData? Scene { get; set; }

        internal Transform Root => m_Father?.Root ?? this;

        /// <summary>What lists it: its parent, or its scene.</summary>
        internal Object? Holder => (Object?)m_Father ?? Scene;

        private Matrix ToWorld => Matrix.CreateScale(m_LocalScale.x, m_LocalScale.y, m_LocalScale.z)
            * Matrix.CreateFromQuaternion(
                new(m_LocalRotation.x, m_LocalRotation.y, m_LocalRotation.z, m_LocalRotation.w))
            * Matrix.CreateTranslation(m_LocalPosition.x, m_LocalPosition.y, m_LocalPosition.z)
            * (m_Father?.ToWorld ?? Matrix.Identity);

        private List<Transform>? Siblings => m_Father?.m_Children ?? Scene?.m_Roots;

        public Transform GetChild(int index) => m_Children[index];

        public bool IsChildOf(Transform parent) => this == parent || m_Father?.IsChildOf(parent) == true;

        public Vector3 TransformPoint(Vector3 point) => position + point;

        public Vector3 forward => Through(new(0, 0, 1), ToWorld) - position is var way
            ? way * (1 / MathF.Sqrt((way.x * way.x) + (way.y * way.y) + (way.z * way.z)))
            : default;

        /// <summary>Only its position stays, not its rotation or scale.</summary>
        public void SetParent(Transform parent, bool worldPositionStays)
        {
            var before = position;
            MoveUnder(parent, Root.Scene);
            if (worldPositionStays)
            {
                position = before;
            }
        }

        public void SetSiblingIndex(int index)
        {
            Siblings!.Remove(this);
            Siblings.Insert(Math.Min(index, Siblings.Count), this);
        }

        /// <summary>For a root only.</summary>
        public void SetPositionAndRotation(Vector3 position, Quaternion rotation) =>
            (m_LocalPosition, m_LocalRotation) = (position, rotation);

        /// <summary>Without that of its parents.</summary>
        public Quaternion rotation => m_LocalRotation;

        public void Rotate(Vector3 eulers) => Rotate(eulers.x, eulers.y, eulers.z);

        public void Rotate(float xAngle, float yAngle, float zAngle)
        {
            Rotate(Vector3.up, yAngle);
            Rotate(new Vector3(1, 0, 0), xAngle);
            Rotate(new Vector3(0, 0, 1), zAngle);
        }

        public void Rotate(Vector3 axis, float angle)
        {
            var now = m_LocalRotation;
            var turned = new System.Numerics.Quaternion(now.x, now.y, now.z, now.w)
                * System.Numerics.Quaternion.CreateFromAxisAngle(new(axis.x, axis.y, axis.z), angle * MathF.PI / 180);
            m_LocalRotation = new Quaternion { x = turned.X, y = turned.Y, z = turned.Z, w = turned.W };
        }

        internal void MoveUnder(Transform? father, SceneData? scene)
        {
            // From the end, where a new object is, so that making 50,000 does not take their square.
            Siblings?.RemoveAt(Siblings.LastIndexOf(this));
            (m_Father, Scene) = (father, father is null ? scene : null);
            Siblings?.Add(this);
            World.Now.HierarchyChanged = true;
        }

        private static Vector3 Through(Vector3 point, Matrix? matrix)
        {
            var moved = System.Numerics.Vector3.Transform(new(point.x, point.y, point.z), matrix ?? Matrix.Identity);
            return new(moved.X, moved.Y, moved.Z);
        }
    }
}
