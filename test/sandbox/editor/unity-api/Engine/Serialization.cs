using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace UnityEngine.Serialization
{
    [AttributeUsage(AttributeTargets.Field, AllowMultiple = true, Inherited = false)]
    public class FormerlySerializedAsAttribute : Attribute
    {
        public FormerlySerializedAsAttribute(string oldName) => this.oldName = oldName;

        public string oldName { get; }
    }
}

namespace UnityEngine.Scripting.APIUpdating
{
    [AttributeUsage(AttributeTargets.Class | AttributeTargets.Struct | AttributeTargets.Enum
        | AttributeTargets.Delegate | AttributeTargets.Interface)]
    public class MovedFromAttribute : Attribute
    {
        private readonly string? _space;
        private readonly string? _name;

        public MovedFromAttribute(string sourceNamespace) => _space = sourceNamespace;

        public MovedFromAttribute(
            bool autoUpdateAPI,
            string? sourceNamespace = null,
            string? sourceAssembly = null,
            string? sourceClassName = null) => (_space, _name) = (sourceNamespace, sourceClassName);

        /// <summary>The simulated files name no assembly.</summary>
        internal static string? FormerNameOf(Type type) =>
            type.GetCustomAttribute<MovedFromAttribute>(inherit: false) is { } moved
                ? $"{moved._space ?? type.Namespace}.{moved._name?.Replace('/', '+') ?? type.Name}".TrimStart('.')
                : null;
    }
}

namespace UnityEngine.Events
{
    public delegate void UnityAction();

    internal enum PersistentListenerMode
    {
        EventDefined,
        Void,
    }

    /// <summary>Only events without arguments are simulated.</summary>
    [Serializable]
    public class UnityEvent
    {
        private readonly List<UnityAction> _listeners = new();
        [SerializeField] private PersistentCallGroup m_PersistentCalls = new();

        public void AddListener(UnityAction call) => _listeners.Add(call);

        public void RemoveListener(UnityAction call) => _listeners.Remove(call);

        public void Invoke()
        {
            const BindingFlags Any = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;
            foreach (var call in m_PersistentCalls.m_Calls.Where(call => call.m_Target != null))
            {
                call.m_Target!.GetType().GetMethod(call.m_MethodName, Any, null, Type.EmptyTypes, null)
                    ?.Invoke(call.m_Target, null);
            }

            _listeners.ToList().ForEach(listener => listener());
        }
    }

    [Serializable]
    internal sealed class PersistentCallGroup
    {
        public List<PersistentCall> m_Calls = new();
    }

    [Serializable]
    internal sealed class PersistentCall
    {
        public Object? m_Target = null;
        public string m_MethodName = "";
        public PersistentListenerMode m_Mode = PersistentListenerMode.Void;
    }
}
