using System;
using System.Linq;
using System.Reflection;

namespace AgentPanel.Core
{
    /// <summary>Calls an optional package by reflection. If a member is missing, the refusal names it.</summary>
    internal sealed class Foreign
    {
        private const BindingFlags Any = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Static
            | BindingFlags.Instance | BindingFlags.FlattenHierarchy;

        private readonly string _package;
        private readonly Func<string, Type?> _find;

        public Foreign(string package, Func<string, Type?> find) => (_package, _find) = (package, find);

        public static Type? Loaded(string name) => AppDomain.CurrentDomain.GetAssemblies()
            .Select(assembly => assembly.GetType(name)).FirstOrDefault(type => type != null);

        public bool Has(string type) => _find(type) != null;

        public Type Type(string name) => _find(name) ?? throw Missing(name);

        public object New(Type type, params (Type Type, object? Value)[] args) => Invoke(() =>
            (type.GetConstructor(args.Select(arg => arg.Type).ToArray())
                ?? throw Missing($"new {type.FullName}({string.Join(", ", args.Select(arg => arg.Type.Name))})"))
            .Invoke(args.Select(arg => arg.Value).ToArray()))!;

        /// <param name="target">A type, for a static method.</param>
        public object? Call(object target, string name, params object[] args)
        {
            var (type, kinds) = (target as Type ?? target.GetType(), Array.ConvertAll(args, arg => arg.GetType()));
            var method = type.GetMethod(name, Any, binder: null, kinds, modifiers: null)
                ?? throw Missing($"{type.FullName}.{name}({string.Join(", ", kinds.Select(kind => kind.Name))})");
            return Invoke(() => method.Invoke(target is Type ? null : target, args));
        }

        /// <param name="target">A type, for a static field or an enum's value.</param>
        public object? Field(object target, string name)
        {
            var type = target as Type ?? target.GetType();
            return (type.GetField(name, Any) ?? throw Missing($"{type.FullName}.{name}"))
                .GetValue(target is Type ? null : target);
        }

        public RefusalException Missing(string member) => new($"This version of {_package} has no {member}.");

        private object? Invoke(Func<object?> call)
        {
            try
            {
                return call();
            }
            catch (TargetInvocationException thrown) when (thrown.InnerException is { } error)
            {
                throw new RefusalException($"{_package} threw {error.GetType().Name}: {error.Message}");
            }
        }
    }
}
