using System;
using Newtonsoft.Json.Linq;

// Built-in components, as a few of their serialized fields. None of them does anything.

namespace UnityEngine
{
    public class Behaviour : Component
    {
        [SerializeField] internal bool m_Enabled = true;

        public bool enabled { get => m_Enabled; set => m_Enabled = value; }
        public bool isActiveAndEnabled => Simulation.World.IsRunning(this);
    }

    public class MonoBehaviour : Behaviour
    {
        /// <summary>How far the running game has got with it: 1 after Awake, 2 after Start.</summary>
        internal int Stage { get; set; }
    }

    /// <summary>Keeps the data of a component whose class is gone, in case it comes back.</summary>
    internal sealed class MissingScript : Component
    {
        public JObject Saved { get; set; } = new();
    }

    public sealed class MeshFilter : Component
    {
        [SerializeField] internal Mesh? m_Mesh = null;
    }

    [DisallowMultipleComponent]
    public class Renderer : Component
    {
        [SerializeField] internal bool m_Enabled = true;
        [SerializeField] internal Material?[] m_Materials = new Material?[1];
        [SerializeField] internal Transform? m_ProbeAnchor = null;

        public bool enabled => m_Enabled;

        /// <summary>Every mesh is a unit cube here, which no rotation turns.</summary>
        public Bounds bounds => new(transform.position, transform.localScale);
    }

    public class MeshRenderer : Renderer
    {
    }

    public class SkinnedMeshRenderer : Renderer
    {
        [SerializeField] internal Mesh m_Mesh = null!;
        [SerializeField] internal float[] m_BlendShapeWeights = Array.Empty<float>();
    }

    public sealed class Mesh : Object
    {
        [SerializeField] internal string[] m_Shapes = Array.Empty<string>();

        public int blendShapeCount => m_Shapes.Length;

        public string GetBlendShapeName(int shapeIndex) => m_Shapes[shapeIndex];
    }

    public enum LightType
    {
        Spot = 0,
        Directional = 1,
        Point = 2,
    }

    [DisallowMultipleComponent]
    public sealed class Light : Behaviour
    {
        [SerializeField] internal LightType m_Type = LightType.Point;
        [SerializeField] internal Color m_Color = new(1, 1, 1, 1);
        [SerializeField] internal float m_Intensity = 1;
    }

    [DisallowMultipleComponent]
    public class Rigidbody : Component
    {
        [SerializeField] internal float m_Mass = 1;
        [SerializeField] internal bool m_UseGravity = true;
    }

    public class Collider : Component
    {
        [SerializeField] internal bool m_IsTrigger = false;
    }

    public class BoxCollider : Collider
    {
        [SerializeField] internal Vector3 m_Size = new(1, 1, 1);
    }

    public class SphereCollider : Collider
    {
        [SerializeField] internal float m_Radius = 0.5f;
    }

    public class CapsuleCollider : Collider
    {
    }

    public class MeshCollider : Collider
    {
    }
}
