using System;
using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>The <c>assemblies</c> call: how to compile some scripts, and all that depends on them.</summary>
    internal static class AssemblyPlan
    {
        public static JObject For(IEnumerable<string> paths, IScriptPipeline pipeline)
        {
            var owners = paths.Select(pipeline.AssemblyOf).Select(WithoutExtension).ToList();
            var all = pipeline.Assemblies();
            var affected = new HashSet<string?>(owners);
            for (var before = -1; before != affected.Count;)
            {
                before = affected.Count;
                affected.UnionWith(
                    all.Where(one => one.Dependencies.Any(affected.Contains)).Select(one => one.Name).ToList());
            }

            return new JObject
            {
                ["compiler"] = CompilerOf(pipeline.FindToolchain()),
                ["owners"] = new JArray(owners),
                ["assemblies"] = new JArray(all.Where(one => affected.Contains(one.Name)).Select(Describe)),
                ["outputsStale"] = pipeline.OutputsStale,
            };
        }

        public static JObject CompilerOf(Toolchain toolchain) => new()
        {
            ["dotnet"] = toolchain.Dotnet,
            ["csc"] = toolchain.Compiler,
            ["env"] = new JObject { ["DOTNET_ROOT"] = toolchain.Root, ["DOTNET_MULTILEVEL_LOOKUP"] = "0" },
        };

        private static string? WithoutExtension(string? name) =>
            string.IsNullOrEmpty(name) ? null : name.EndsWith(".dll", StringComparison.Ordinal) ? name[..^4] : name;

        private static JObject Describe(IScriptAssembly assembly) => new()
        {
            ["name"] = assembly.Name,
            ["output"] = assembly.Output,
            ["sources"] = new JArray(assembly.Sources),
            ["references"] = new JArray(assembly.References.Distinct()),
            ["defines"] = new JArray(assembly.Defines.Distinct()),
            ["options"] = new JArray(assembly.Options),
        };
    }
}
