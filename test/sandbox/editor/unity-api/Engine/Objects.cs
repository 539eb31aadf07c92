using System;
using Simulation;

namespace UnityEngine
{
    [Flags]
    public enum HideFlags
    {
        HideAndDontSave = 61,
    }

    [AttributeUsage(AttributeTargets.Field)]
    public sealed class SerializeField : Attribute
    {
    }

    [AttributeUsage(AttributeTargets.Field)]
    public sealed class SerializeReference : Attribute
    {
    }

#if UNITY_6000_4_OR_NEWER
    public struct EntityId
    {
        private ulong _raw;

        public static EntityId FromULong(ulong input) => new() { _raw = input };

        public static ulong ToULong(EntityId entityId) => entityId._raw;
    }
#endif

    public class Object
    {
        [SerializeField]
        internal string m_Name = "";

        /// <summary>In a prefab instance, the prefab's object that this one follows.</summary>
        [SerializeField]
        internal Object? m_CorrespondingSourceObject;

        public HideFlags hideFlags { get; set; }

        public string name
        {
            get => Alive(this is Component part ? part.gameObject : this).m_Name;
            set => Alive(this is Component part ? part.gameObject : this).m_Name = value;
        }

        /// <summary>Zero for an object that the simulated engine does not keep.</summary>
        internal int Id { get; set; }

        internal bool Destroyed { get; set; }
        internal virtual bool IsAlive => !Destroyed;

        /// <summary>For an asset's objects: their file, and their number in it.</summary>
        internal (string Guid, int Number)? InFile { get; set; }

        /// <summary>For a scene's objects: their number in its file. Zero until one is needed.</summary>
        internal int InScene { get; set; }

        /// <summary>The fields in which it does not follow its prefab.</summary>
        internal System.Collections.Generic.HashSet<string>? Overrides { get; set; }

        public static void DestroyImmediate(Object obj) => obj.Release();

        public static void Destroy(Object obj) => obj.Release();

        public static T Instantiate<T>(T original, Transform parent) where T : Object
        {
            var source = original as GameObject ?? throw new NotSupportedException("Only GameObjects are cloned here.");
            var copy = Prefabs.Clone(source);
            copy.name += "(Clone)";
            copy.transform.MoveUnder(parent, World.Now.ActiveScene);
            return (T)(Object)copy;
        }

#if UNITY_6000_4_OR_NEWER
        public EntityId GetEntityId() => EntityId.FromULong((ulong)Id);
#else
        public int GetInstanceID() => Id;
#endif

        public static implicit operator bool(Object? exists) => exists != null;

        // A destroyed object equals null.
        public static bool operator ==(Object? x, Object? y) =>
            ReferenceEquals(x is { IsAlive: true } ? x : null, y is { IsAlive: true } ? y : null);

        public static bool operator !=(Object? x, Object? y) => !(x == y);

        public override bool Equals(object? other) => ReferenceEquals(this, other);

        public override int GetHashCode() => base.GetHashCode();

        public override string ToString() => IsAlive ? $"{name} ({GetType().FullName})" : "null";

        internal static T Alive<T>(T target) where T : Object => target.IsAlive
            ? target
            : throw new InvalidOperationException(
                $"The {target.GetType().Name} has been destroyed, but is still used.");

        internal virtual void Release() => World.Now.Remove(this);
    }

    public class ScriptableObject : Object
    {
        public static T CreateInstance<T>() where T : ScriptableObject => Activator.CreateInstance<T>();

        public static ScriptableObject CreateInstance(Type type) => (ScriptableObject)Activator.CreateInstance(type)!;
    }
}
