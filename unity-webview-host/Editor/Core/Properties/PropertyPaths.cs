using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text.RegularExpressions;

namespace AgentPanel.Core
{
    /// <summary>Follows paths such as <c>m_Waves[2].count</c>. Case, <c>m_</c> and spaces may be left out.</summary>
    internal static class PropertyPaths
    {
        private static readonly Regex Index = new(@"^\[([0-9]{1,9})\]");
        private static readonly char[] Separators = { '.', '[' };

        // Unity's own bookkeeping. Writing to it would corrupt a hierarchy, or swap a script behind the user's back.
        private static readonly HashSet<string> Bookkeeping = new()
        {
            "m_ObjectHideFlags", "m_CorrespondingSourceObject", "m_PrefabInstance", "m_PrefabAsset", "m_GameObject",
            "m_EditorHideFlags", "m_Script", "m_Name", "m_EditorClassIdentifier", "m_Component", "m_Children",
            "m_Father", "m_RootOrder", "m_LocalEulerAnglesHint",
        };

        public static bool IsBookkeeping(string topLevelName) => Bookkeeping.Contains(topLevelName);

        /// <summary>Without the "Array.data" of Unity's own paths.</summary>
        public static string Shorten(string path) => path.Replace(".Array.data[", "[");

        public static (IProperty Property, string Path) Existing(IProperty root, string path) =>
            Follow(root, path) is var (property, reached, beyond) && beyond == null
                ? (property, reached)
                : throw OutOfRange(reached, property);

        /// <returns>
        /// <c>Path</c> is in Unity's spelling. If the path names the element just after a list's end, the property
        /// is that list, and <c>Beyond</c> is what is left of the path from that index on.
        /// </returns>
        public static (IProperty Property, string Path, string? Beyond) Follow(IProperty root, string path)
        {
            var (property, reached, rest) = (root, "", Shorten(path));
            do
            {
                if (property.Kind == PropertyKind.List && Index.Match(rest) is { Success: true } match)
                {
                    var index = int.Parse(match.Groups[1].Value, CultureInfo.InvariantCulture);
                    if (index >= property.Count)
                    {
                        return index == property.Count
                            ? (property, reached, rest)
                            : throw OutOfRange(reached, property);
                    }

                    (property, reached, rest) = (property.At(index), $"{reached}[{index}]", rest[match.Length..]);
                }
                else if (rest.StartsWith('[') && Listeners.CallsOf(property) is { } calls)
                {
                    (property, reached) = (calls, Join(reached, Listeners.CallsPath));
                }
                else if (property.Kind == PropertyKind.Group)
                {
                    rest = rest.TrimStart('.');
                    var (field, length) = FieldAtStart(property, rest) ?? throw NoField(reached, property, rest);
                    (property, reached, rest) = (field, Join(reached, field.Name), rest[length..]);
                }
                else
                {
                    throw new RefusalException(property.Kind == PropertyKind.List
                        ? $"{reached} is a list. Give an index, as in {reached}[0], or set it as a whole."
                        : $"{reached} has no parts.");
                }
            }
            while (rest != "");
            return (property, reached, null);
        }

        /// <summary>A name may hold dots, as a blend shape's does, so the longest that fits counts.</summary>
        public static (IProperty Field, int Length)? FieldAtStart(IProperty group, string path)
        {
            var fields = group.Fields;
            for (var end = path.Length; end > 0; end = path.LastIndexOfAny(Separators, end - 1))
            {
                var (name, plain) = (path[..end], Candidates.Plain(path[..end]));
                var alike = fields.Where(field => field.Name == name).ToList();
                alike = alike.Count > 0 ? alike : fields.Where(one => Candidates.Plain(one.Name) == plain).ToList();
                if (alike.Count > 0)
                {
                    return alike.Count == 1 ? (alike[0], end) : throw new RefusalException(
                        $"\"{name}\" is ambiguous. Use one of: {Candidates.List(alike, field => field.Name)}.");
                }
            }

            return null;
        }

        public static string Join(string parent, string name) => parent == "" ? name : $"{parent}.{name}";

        public static Exception NoField(string reached, IProperty group, string name) => new RefusalException(
            $"There is no property \"{Join(reached, name)}\"."
            + Candidates.Nearest(name.Split(Separators)[0], group.Fields.Select(field => field.Name)));

        private static RefusalException OutOfRange(string path, IProperty list) =>
            new($"{path} has {list.Count} elements. Setting {path}[{list.Count}] adds one.");
    }
}
