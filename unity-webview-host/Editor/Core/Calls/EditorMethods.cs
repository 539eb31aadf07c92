using System;
using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>What the Worker can ask for, by the names in src/bridge/editor-methods.ts.</summary>
    internal sealed class EditorMethods
    {
        /// <summary>They change nothing, so a repeat is answered afresh, and no record holds their values.</summary>
        public Dictionary<string, Func<JObject, JToken>> Queries { get; } = new();

        public Dictionary<string, Func<JObject, JToken>> Commands { get; } = new();

        /// <summary>What only the user may ask for, through a <c>query</c>. Nothing records them.</summary>
        public Dictionary<string, Func<JObject, JToken>> UserQueries { get; } = new();

        public Dictionary<string, ILongCall> LongCalls { get; } = new();

        /// <summary>Every method, with those that <see cref="CallGate"/> answers.</summary>
        public IEnumerable<string> Names
        {
            get
            {
                // Without LINQ, which every new domain would have to compile before it answers a call.
                var names = new HashSet<string>(CallGate.MethodNames);
                names.UnionWith(Queries.Keys);
                names.UnionWith(Commands.Keys);
                names.UnionWith(LongCalls.Keys);
                names.UnionWith(UserQueries.Keys);
                var sorted = new List<string>(names);
                sorted.Sort(StringComparer.Ordinal);
                return sorted;
            }
        }

        public void AddCommand(string name, Action<JObject> run) => Commands[name] = args =>
        {
            run(args);
            return new JObject();
        };

        public Exception Missing(string name) => new MissingMethodException(
            $"The editor has no method \"{name}\". It has: "
            + $"{string.Join(", ", Queries.Keys.Concat(Commands.Keys).Concat(LongCalls.Keys))}.");
    }
}
