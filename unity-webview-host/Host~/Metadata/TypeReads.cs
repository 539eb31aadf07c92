using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection.Metadata;
using System.Text.Json;

namespace AgentPanel.Host
{
    /// <summary>The <c>readTypes</c> and <c>compareTypes</c> requests.</summary>
    internal static class TypeReads
    {
        private static readonly char[] Separators = { '.', '+' };

        public static object Read(string project, JsonElement request)
        {
            var names = request.Texts("names").ToHashSet();
            var mentioning = request.Texts("mentioning").ToHashSet();
            var methods = request.Texts("methods").ToHashSet();
            List<object> TypesIn(string path)
            {
                using var assembly = CompiledAssembly.Open(Path.Combine(project, path));
                return assembly?.Types
                    .Where(type => names.Contains(type.Name) || names.Contains(ShortName(type.Name))
                        || (mentioning.Count > 0 && assembly.Mentions(type.Handle, mentioning)))
                    .Select(type => assembly.Describe(type.Handle, methods.Contains)).ToList() ?? new();
            }

            return new { types = request.Texts("paths").SelectMany(TypesIn).ToList() };
        }

        public static object Compare(string project, JsonElement request)
        {
            CompiledAssembly? Open(string side) =>
                request.OptionalText(side) is { } path ? CompiledAssembly.Open(Path.Combine(project, path)) : null;
            using var before = Open("before");
            using var after = Open("after");
            var (old, next) = (Outlines(before), Outlines(after));
            return new { before = Unlike(before, old, next), after = Unlike(after, next, old) };
        }

        private static string ShortName(string name) => name[(name.LastIndexOfAny(Separators) + 1)..].Split('`')[0];

        private static Dictionary<string, TypeDefinitionHandle> Outlines(CompiledAssembly? assembly) =>
            assembly?.Types.ToDictionary(type => assembly.Outline(type.Handle), type => type.Handle) ?? new();

        private static List<object>? Unlike(
            CompiledAssembly? assembly,
            Dictionary<string, TypeDefinitionHandle> own,
            Dictionary<string, TypeDefinitionHandle> others
        ) => assembly == null
            ? null
            : own.Where(type => !others.ContainsKey(type.Key))
                .Select(type => assembly.Describe(type.Value, _ => true)).ToList();
    }
}
