using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace AgentPanel.Core
{
    /// <summary>Finds a field or a property by name, in any spelling that the Inspector's names allow.</summary>
    internal static class LiveMembers
    {
        private const BindingFlags Declared = BindingFlags.Instance | BindingFlags.Static | BindingFlags.Public
            | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

        // Unity 6 has renamed some of these members, and people mix up the others.
        private static readonly (string One, string Other)[] Synonyms =
        {
            ("velocity", "linearvelocity"), ("drag", "lineardamping"), ("active", "activeinhierarchy"),
            ("count", "length"),
        };

        /// <summary>A getter with side effects is returned only if no field of that name can be read instead.</summary>
        public static MemberInfo? Find(Type type, string name, bool staticOnly = false)
        {
            var all = Of(type).Where(member => !staticOnly || IsStatic(member)).ToList();
            var plain = Candidates.Plain(name);
            return Synonyms.Where(pair => plain == pair.One || plain == pair.Other)
                .Select(pair => plain == pair.One ? pair.Other : pair.One).Prepend(plain)
                .SelectMany(wanted => all.Where(member => Candidates.Plain(NameOf(member)) == wanted)
                    .OrderBy(member => !IsSafe(member)).ThenBy(member => NameOf(member) != name)
                    .ThenBy(member => member is PropertyInfo))
                .FirstOrDefault();
        }

        /// <summary>
        /// The engine's and .NET's types give only their public members, since the rest differ by version.
        /// </summary>
        public static IEnumerable<MemberInfo> Of(Type type)
        {
            for (var owner = type; owner != null; owner = owner.BaseType)
            {
                var isForeign = GetterSafety.IsEngines(owner) || GetterSafety.IsIn(owner, "System");
                var flags = isForeign ? Declared & ~BindingFlags.NonPublic : Declared;
                var members = owner.GetProperties(flags)
                    .Where(one => one.CanRead && one.GetIndexParameters().Length == 0)
                    .Concat<MemberInfo>(owner.GetFields(flags));
                foreach (var member in members.Where(one => !isForeign || !one.IsDefined(typeof(ObsoleteAttribute))))
                {
                    yield return member;
                }
            }
        }

        /// <summary>A property's own field is named <c>&lt;Score&gt;k__BackingField</c>.</summary>
        public static string NameOf(MemberInfo member) => member.Name.TrimStart('<').Split('>')[0];

        public static bool IsSafe(MemberInfo member) =>
            member is not PropertyInfo property || GetterSafety.OnlyReads(property);

        public static bool IsStatic(MemberInfo member) =>
            member is FieldInfo field ? field.IsStatic : ((PropertyInfo)member).GetMethod!.IsStatic;

        public static Type TypeOf(MemberInfo member) =>
            member is FieldInfo field ? field.FieldType : ((PropertyInfo)member).PropertyType;
    }
}
