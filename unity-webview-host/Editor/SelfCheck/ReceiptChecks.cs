using System;
using System.Linq;
using AgentPanel.Core;
using Newtonsoft.Json.Linq;
using UnityEditor;
using UnityEngine;

namespace AgentPanel.Editor
{
    /// <summary>What receipts and the error bar learn from Unity. It uses the scratch folder's prefab.</summary>
    internal static class ReceiptChecks
    {
        public static void Run(CheckReport report, EditorMethods methods, string folder)
        {
            report.Check("A logged line's object is found", () =>
            {
                var (line, stack) = ($"Agent Panel self-check: this warning is a test. {Guid.NewGuid():N}", "");
                void Hear(string message, string trace, LogType type) => stack = trace;
                Application.logMessageReceived += Hear;
                Debug.LogWarning(line, AssetDatabase.LoadMainAssetAtPath($"{folder}/Box.prefab"));
                Application.logMessageReceived -= Hear;
                var named = UnityConsole.ReadProblems()
                    .Single(row => row.Is(line, Texts.Cut(stack, LogQueue.MaxStack)));
                CheckReport.Expect(named.NameObject()?.StartsWith(folder, StringComparison.Ordinal), true);
            });
            report.Check("Undo names the step that it took back", () =>
            {
                Create(methods, "Heard");
                string? heard = null;
                void Hear(in UndoRedoInfo undo) => heard = undo.undoName;
                Undo.undoRedoEvent += Hear;
                Undo.PerformUndo();
                Undo.undoRedoEvent -= Hear;
                // A new step empties Redo, which would otherwise offer the user the step that was just undone.
                Create(methods, "Last");
                CheckReport.Expect(heard, UndoStep.Prefix + "Heard");
            });
        }

        private static void Create(EditorMethods methods, string name)
        {
            var edit = Json.Parse($"{{label:'{name}',steps:[{{op:'create',name:'{name}'}}]}}");
            edit["fingerprint"] = ((JObject)methods.Queries["previewEdit"](edit))["fingerprint"];
            methods.Commands["edit"](edit);
        }
    }
}
