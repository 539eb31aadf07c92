using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>Which method a listener means, among those that the Inspector would offer.</summary>
    internal static class ListenerMethods
    {
        private const BindingFlags Declared = BindingFlags.Instance | BindingFlags.Static | BindingFlags.Public
            | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

        public static bool HasArgument(string mode) => mode is "Int" or "Float" or "String" or "Bool" or "Object";

        public static string Spoken(string method) =>
            method.StartsWith("set_", StringComparison.Ordinal) ? method[4..] : method;

        public static bool Exists(Type type, string method) =>
            type.WithBases().Any(one => one.GetMethods(Declared).Any(found => found.Name == method));

        /// <summary>What the UnityEvent at or above this path passes to its listeners.</summary>
        public static IReadOnlyList<Type> PassedAt(Type? type, string path)
        {
            foreach (var step in Regex.Split(path, @"\.|(?=\[)").TakeWhile(name => name != "m_PersistentCalls"))
            {
                type = step.StartsWith('[')
                    ? type?.GetElementType() ?? type?.GenericTypeArguments.FirstOrDefault()
                    : type?.WithBases().Select(one => one.GetField(step, Declared)?.FieldType)
                        .FirstOrDefault(found => found != null);
            }

            return type?.WithBases().FirstOrDefault(one => one.Name.StartsWith("UnityEvent`", StringComparison.Ordinal))
                ?.GenericTypeArguments ?? Array.Empty<Type>();
        }

        /// <param name="given"><c>Open</c>, <c>Door.Open</c>, or a property such as <c>Light.enabled</c>.</param>
        /// <returns><c>Mode</c> is a name of Unity's PersistentListenerMode.</returns>
        public static (IItem Target, MethodInfo Method, string Mode) Choose(
            IItem item, string given, JToken? argument, IReadOnlyList<Type> passed)
        {
            var dot = given.LastIndexOf('.');
            var (owner, name) = (dot < 0 ? null : given[..dot], Spoken(given[(dot + 1)..]));
            var targets = item is not INode node ? new() { item }
                : owner == null ? node.WithComponents().ToList()
                : node.Is(owner) ? new() { node }
                : Addresses.ComponentsNamed(node, owner).ToList<IItem>();
            var offered =
                targets.SelectMany(target => Offered(target.Type).Select(method => (target, method))).ToList();
            var spelt = Candidates.Match(offered.Select(one => Spoken(one.method.Name)).ToList(), name)
                ?? throw new RefusalException(targets.Count == 0
                    ? $"{item.Name} has no {owner}. It has: {item.Node()!.ComponentList()}."
                    : $"{item.Name} has no public method \"{given}\" that returns void."
                    + Candidates.Nearest(name, offered, one => Spoken(one.method.Name), Signature));
            var named = offered.FindAll(one => Spoken(one.method.Name) == spelt);
            var fitting = named.Select(one => (one.target, one.method, Fit: Fit(one.method, argument, passed)))
                .Where(one => one.Fit != null).GroupBy(one => one.Fit!.Value.Rank).OrderBy(rank => rank.Key)
                .FirstOrDefault()?.ToList() ?? throw new RefusalException(
                    (argument == null ? "No \"argument\" is given, which" : $"\"argument\" {Cut(argument)}")
                    + $" does not fit {Candidates.List(named, Signature)}. A listener stores at most one int, float, "
                    + "string, bool or object, or takes what the event passes.");
            return fitting.Select(one => one.target.Id).Distinct().Count() == 1
                ? (fitting[0].target, fitting[0].method, fitting[0].Fit!.Value.Mode)
                : throw new RefusalException($"\"method\" \"{given}\" is ambiguous. Use one of: "
                    + $"{Candidates.List(fitting, one => Title(one.target, one.method))}.");
        }

        private static IEnumerable<MethodInfo> Offered(Type type) => type
            .GetMethods(BindingFlags.Instance | BindingFlags.Public).Where(method => !method.IsSpecialName)
            .Concat(type.GetProperties(BindingFlags.Instance | BindingFlags.Public)
                .Where(one => !one.IsDefined(typeof(ObsoleteAttribute))).Select(one => one.GetSetMethod()))
            .OfType<MethodInfo>().Where(method => method.ReturnType == typeof(void) && !method.IsGenericMethod
                && !method.IsDefined(typeof(ObsoleteAttribute)));

        /// <summary>Null if the method cannot take this argument. Among overloads, the lowest rank wins.</summary>
        private static (string Mode, int Rank)? Fit(MethodInfo method, JToken? argument, IReadOnlyList<Type> passed)
        {
            var types = Array.ConvertAll(method.GetParameters(), parameter => parameter.ParameterType);
            var isObject = types.Length == 1 && types[0].WithBases().Any(one => one.FullName == "UnityEngine.Object");
            if (argument == null || (argument.Type == JTokenType.Null && !isObject))
            {
                return types.Length == 0 ? ("Void", 1)
                    : types.Length == passed.Count && types.Zip(passed, (to, from) => to.IsAssignableFrom(from))
                        .All(fits => fits) ? ("EventDefined", 0) : null;
            }

            var number = Numbers.From(argument);
            return (types.Length != 1 ? "" : isObject ? "Object" : types[0].FullName, argument.Type) switch
            {
                ("System.String", JTokenType.String) => ("String", 0),
                ("System.Int32", _) when number % 1 == 0 && number is >= int.MinValue and <= int.MaxValue => ("Int", 1),
                ("System.Single", _) when number != null => ("Float", 2),
                ("System.Boolean", _) when bool.TryParse($"{argument}", out _) => ("Bool", 1),
                ("System.String", JTokenType.Integer) => ("String", 3),
                ("Object", JTokenType.String or JTokenType.Null) => ("Object", 3),
                _ => null,
            };
        }

        private static string Cut(JToken value) => Texts.Cut(Json.Write(value), 80);

        private static string Title(IItem target, MethodInfo method) =>
            $"{(target as IPart)?.Label() ?? target.Type.Name}.{Spoken(method.Name)}";

        private static string Signature((IItem Target, MethodInfo Method) one) => Title(one.Target, one.Method)
            + $"({string.Join(", ", one.Method.GetParameters().Select(parameter => parameter.ParameterType.Name))})";
    }
}
