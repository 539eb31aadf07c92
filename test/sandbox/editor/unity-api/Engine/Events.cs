using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace UnityEngine.Events
{
    public delegate void UnityAction();

    public enum PersistentListenerMode
    {
        EventDefined,
        Void,
        Object,
        Int,
        Float,
        String,
        Bool,
    }

    public enum UnityEventCallState
    {
        Off,
        EditorAndRuntime,
        RuntimeOnly,
    }

    [Serializable]
    public abstract class UnityEventBase
    {
        [SerializeField] private PersistentCallGroup m_PersistentCalls = new();

        internal void CallPersistent(params object?[] passed) => m_PersistentCalls.m_Calls
            .FindAll(call => call.m_Target != null && call.m_CallState != UnityEventCallState.Off)
            .ForEach(call => call.Invoke(passed));
    }

    [Serializable]
    public class UnityEvent : UnityEventBase
    {
        private readonly List<UnityAction> _listeners = new();

        public void AddListener(UnityAction call) => _listeners.Add(call);

        public void RemoveListener(UnityAction call) => _listeners.Remove(call);

        public void Invoke()
        {
            CallPersistent();
            _listeners.ToList().ForEach(listener => listener());
        }
    }

    [Serializable]
    public class UnityEvent<T0> : UnityEventBase
    {
        private Action<T0>? _listeners;

        public void AddListener(Action<T0> call) => _listeners += call;

        public void Invoke(T0 arg0)
        {
            CallPersistent(new object?[] { arg0 });
            _listeners?.Invoke(arg0);
        }
    }

    [Serializable]
    internal sealed class PersistentCallGroup
    {
        public List<PersistentCall> m_Calls = new();
    }

    [Serializable]
    internal sealed class ArgumentCache
    {
        public Object? m_ObjectArgument = null;
        public string m_ObjectArgumentAssemblyTypeName = "";
        public int m_IntArgument = 0;
        public float m_FloatArgument = 0;
        public string m_StringArgument = "";
        public bool m_BoolArgument = false;
    }

    [Serializable]
    internal sealed class PersistentCall
    {
        public Object? m_Target = null;
        public string m_TargetAssemblyTypeName = "";
        public string m_MethodName = "";
        public PersistentListenerMode m_Mode = PersistentListenerMode.Void;
        public ArgumentCache m_Arguments = new();
        public UnityEventCallState m_CallState = UnityEventCallState.RuntimeOnly;

        public void Invoke(object?[] passed)
        {
            var arguments = m_Mode switch
            {
                PersistentListenerMode.EventDefined => passed,
                PersistentListenerMode.Void => Array.Empty<object>(),
                _ => new[] { typeof(ArgumentCache).GetField($"m_{m_Mode}Argument")!.GetValue(m_Arguments) },
            };
            m_Target!.GetType().GetMethods(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic)
                .FirstOrDefault(method => method.Name == m_MethodName && method.GetParameters() is var takes
                    && takes.Length == arguments.Length
                    && takes.All(one =>
                        arguments[one.Position] is not { } given || one.ParameterType.IsInstanceOfType(given)))
                ?.Invoke(m_Target, arguments);
        }
    }
}
