using System;
using System.Collections.Generic;
using System.Linq;
using System.Linq.Expressions;
using System.Reflection;
using System.Text.RegularExpressions;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>A value as the running game has it, at a path such as <c>m_Items[0].position.x</c>.</summary>
    internal sealed class LiveValue
    {
        private static readonly Regex Part = new(@"\[([^\]]*)\]|[^.\[]+");

        private readonly ILiveObjects _objects;
        private readonly object? _root;
        private readonly List<LiveHop> _hops = new();

        /// <param name="root">Null for a static member of <paramref name="rootType"/>.</param>
        public LiveValue(ILiveObjects objects, object? root, Type rootType, string path)
        {
            (_objects, _root) = (objects, root);
            var value = root;
            foreach (Match part in Part.Matches(path))
            {
                var isStatic = _hops.Count == 0 && root == null;
                var owner = isStatic ? null : Present(value, path[..part.Index].TrimEnd('.'));
                _hops.Add(part.Groups[1].Success && owner != null
                    ? LiveHop.ToElement(owner, part.Groups[1].Value)
                    : LiveHop.ToMember(owner?.GetType() ?? rootType, part.Value.Trim(), isStatic));
                value = _hops[^1].Read(owner);
            }

            Type = _hops.Count > 0 ? _hops[^1].Type : throw new RefusalException($"\"{path}\" names no property.");
        }

        public Type Type { get; }

        public bool IsGone => _root != null && _objects.IsGone(_root);

        public static string FirstName(string path) => Part.Match(path).Value.Trim();

        public object? Read() => Owners().Last();

        public JToken ReadJson() => LiveJson.Of(Read(), _objects);

        /// <summary>Reads without allocating. Null unless the value is a number, a flag or an enum.</summary>
        public Func<double>? CompileNumber()
        {
            if (!Type.IsPrimitive && !Type.IsEnum)
            {
                return null;
            }

            var value = Chain();
            var number = Type == typeof(bool)
                ? Expression.Condition(value, Expression.Constant(1.0), Expression.Constant(0.0))
                : (Expression)Expression.Convert(value, typeof(double));
            return Expression.Lambda<Func<double>>(number).Compile();
        }

        /// <summary>Reads a string or a reference without allocating.</summary>
        public Func<object?> CompileObject() =>
            Expression.Lambda<Func<object?>>(Expression.Convert(Chain(), typeof(object))).Compile();

        public void Write(JToken json)
        {
            var owners = Owners().SkipLast(1).ToList();
            var holder = owners.FindLastIndex(owner => owner == null || !owner.GetType().IsValueType);
            var nearestObject = owners.LastOrDefault(owner => owner != null && _objects.NameOf(owner) != null);
            if (nearestObject != null && _objects.IsAsset(nearestObject))
            {
                throw new RefusalException("That belongs to an asset, and would outlast Play mode. Use uap_edit.");
            }

            if (_hops[holder].Member is PropertyInfo { Name: not "timeScale" } setting && LiveMembers.IsStatic(setting)
                && GetterSafety.IsEngines(setting.DeclaringType!))
            {
                throw new RefusalException("That is a setting of the engine, and could outlast Play mode.");
            }

            // A struct is read as a copy, so each must be put back into what holds it.
            var value = LiveJson.Parse(json, Type);
            for (var at = _hops.Count - 1; at >= holder; value = owners[at--])
            {
                _hops[at].Write(owners[at], value);
            }
        }

        private Expression Chain() =>
            _hops.Aggregate((Expression)Expression.Constant(_root, typeof(object)), (owner, hop) => hop.After(owner));

        /// <summary>The root, and then what each hop gives.</summary>
        private IEnumerable<object?> Owners()
        {
            var value = _root;
            yield return value;
            foreach (var hop in _hops)
            {
                value = hop.Read(hop == _hops[0] && _root == null ? null : Present(value, "What holds it"));
                yield return value;
            }
        }

        private object Present(object? value, string name) => value == null || _objects.IsGone(value)
            ? throw new RefusalException($"{name} is {(value == null ? "null" : "destroyed")}.")
            : value;
    }
}
