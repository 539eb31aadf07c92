using System;
using System.Collections;
using System.Globalization;
using System.Linq;
using System.Linq.Expressions;
using System.Reflection;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>One step of a live value's path: a member, or an element of a list or a dictionary.</summary>
    internal sealed class LiveHop
    {
        private readonly Type _owner;
        private readonly object? _key;

        private LiveHop(Type owner, MemberInfo? member, object? key, Type type) =>
            (_owner, Member, _key, Type) = (owner, member, key, type);

        /// <summary>Null for an element.</summary>
        public MemberInfo? Member { get; }

        public Type Type { get; }

        public static LiveHop ToMember(Type owner, string name, bool staticOnly)
        {
            var member = LiveMembers.Find(owner, name, staticOnly) ?? throw new RefusalException(
                $"{owner.Name} has no {(staticOnly ? "static " : "")}\"{name}\"."
                + Candidates.Nearest(name, LiveMembers.Of(owner).Select(LiveMembers.NameOf).Distinct()));
            return LiveMembers.IsSafe(member)
                ? new LiveHop(owner, member, key: null, LiveMembers.TypeOf(member))
                : throw new UnsafeGetterException($"Reading {owner.Name}.{member.Name} could change the game. "
                    + (GetterSafety.IsEngines(member.DeclaringType!)
                        ? "For a material or a mesh, read the shared one."
                        : "Read the field behind it."));
        }

        public static LiveHop ToElement(object collection, string key)
        {
            var owner = collection.GetType();
            var arguments = owner.IsArray ? new[] { owner.GetElementType()! } : owner.GetGenericArguments();
            if (!LiveJson.IsPlainCollection(owner) || collection is not (IList or IDictionary) || arguments.Length == 0)
            {
                throw new RefusalException($"A {owner.Name} has no elements to pick by [{key}].");
            }

            var keyType = collection is IList ? typeof(int) : arguments[0];
            var index = LiveJson.Parse(new JValue(key.Trim('"', '\'')), keyType);
            return new LiveHop(owner, member: null, index, arguments[^1]);
        }

        public object? Read(object? owner) => (Member, owner) switch
        {
            (FieldInfo field, _) => field.GetValue(owner),
            (PropertyInfo property, _) => property.GetValue(owner),
            (_, IList list) when (int)_key! >= 0 && (int)_key < list.Count => list[(int)_key],
            (_, IDictionary map) when map.Contains(_key!) => map[_key!],
            _ => throw new RefusalException(string.Format(
                CultureInfo.InvariantCulture, "There is no [{0}] among its {1} elements.", _key,
                ((ICollection)owner!).Count)),
        };

        public void Write(object? owner, object? value)
        {
            Action write = (Member, owner) switch
            {
                (FieldInfo { IsLiteral: false } field, _) => () => field.SetValue(owner, value),
                (PropertyInfo { CanWrite: true } property, _) => () => property.SetValue(owner, value),
                (null, IList list) => () => list[(int)_key!] = value,
                (null, IDictionary map) => () => map[_key!] = value,
                _ => throw new RefusalException($"{Member?.Name} can only be read. Set the field behind it."),
            };
            write();
        }

        public Expression After(Expression owner)
        {
            var typed = Member != null && LiveMembers.IsStatic(Member) ? null : Expression.Convert(owner, _owner);
            return Member != null ? Expression.MakeMemberAccess(typed, Member)
                : _owner.IsArray ? Expression.ArrayIndex(typed!, Expression.Constant(_key))
                : Expression.Property(typed!, "Item", Expression.Constant(_key));
        }
    }
}
