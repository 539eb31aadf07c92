using System;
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
