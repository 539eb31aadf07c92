using System;
using System.Linq;
using System.Reflection;
using AgentPanel.Core;
using Newtonsoft.Json.Linq;
using UnityEditor;
using UnityEngine;

namespace AgentPanel.Editor
{
    internal static class UnityProjectTools
    {
        public static void AddTo(EditorServices services)
        {
            // Only a project that uses the panel pays for the search, or sees its warnings.
            var tools = new Lazy<ProjectTools>(() => new ProjectTools(
                TypeCache.GetMethodsWithAttribute<AgentToolAttribute>()
                    .Select(method => (method, method.GetCustomAttribute<AgentToolAttribute>()!.Description)),
                warning => Debug.LogWarning(warning)));
            services.Connected += () => services.Report(EditorReports.ProjectTools(tools.Value.Describe()));
            services.Methods.Commands["projectTool"] = args =>
            {
                var step = new UndoStep(args.Text("name"));
                try
                {
                    return tools.Value.Run(args.Text("name"), args["arguments"] as JObject ?? new JObject());
                }
                finally
                {
                    // The step is kept even after an exception, since Undo may know only a part of what the method did.
                    step.Keep();
                }
            };
        }
    }
}
