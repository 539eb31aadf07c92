using System;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>
    /// Calls the scene tools for a check. Arguments are relaxed JSON, in which "@" is the scratch folder.
    /// </summary>
    internal abstract class ToolCalls
    {
        protected ToolCalls(EditorMethods methods, CheckReport report, string folder) =>
            (Methods, Report, Folder) = (methods, report, folder);

        protected EditorMethods Methods { get; }
        protected CheckReport Report { get; }
        protected string Folder { get; }

        protected void Rewind(JToken outcome)
        {
            var args = $"{{calls:[{{wayBack:'{outcome["wayBack"]}',done:[]}}],removed:[],rewritten:[]}}";
            var steps = Call("rewind", args)["steps"]!.Select(step => $"{step["state"]}{step["detail"]}");
            CheckReport.Expect(string.Join(", ", steps.Distinct()), "done");
        }

        protected JToken Call(string method, string args) => Call(method, Json.Parse(args.Replace("@", Folder)));

        protected JToken Call(string method, JObject args) =>
            (Methods.Queries.TryGetValue(method, out var query) ? query : Methods.Commands[method])(args);

        /// <summary>A search needs no frame to pass, so its slices can follow each other at once.</summary>
        protected JArray Found(string args)
        {
            var find = Methods.LongCalls["find"];
            for (var progress = find.Begin(Json.Parse(args.Replace("@", Folder))); ;)
            {
                if (find.Poll(progress) is { } page)
                {
                    return (JArray)page["rows"]!;
                }
            }
        }

        protected JArray Rows(string method, string args) => (JArray)Call(method, args)["rows"]!;

        protected string Paths() => string.Join(" ", Rows("hierarchy", "{}").Select(row => row["path"]));

        protected JToken? Value(string target, string property) =>
            Rows("inspect", $"{{object:'{target}',property:'{property}'}}")[0]["value"];

        /// <summary>The path of the object that the property refers to, without its type and id.</summary>
        protected string Referent(string target, string property) => $"{Value(target, property)}".Split(" (")[0];

        protected JArray Edit(string steps) => EditOutcome(steps)["changes"] as JArray
            ?? throw new InvalidOperationException("Two dry runs of the same edit differ.");

        protected JToken EditOutcome(string steps)
        {
            var args = Json.Parse($"{{label:'Self-check',steps:[{steps.Replace("@", Folder)}]}}");
            args["fingerprint"] = Call("previewEdit", args)["fingerprint"];
            return Call("edit", args);
        }
    }
}
