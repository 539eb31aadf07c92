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
                var edit = Json.Parse("{label:'Heard',steps:[{op:'create',name:'Heard'}]}");
                edit["fingerprint"] = ((JObject)methods.Queries["previewEdit"](edit))["fingerprint"];
                methods.Commands["edit"](edit);
                string? heard = null;
                void Hear(in UndoRedoInfo undo) => heard = undo.undoName;
                Undo.undoRedoEvent += Hear;
                Undo.PerformUndo();
                Undo.undoRedoEvent -= Hear;
                CheckReport.Expect(heard, UndoStep.Prefix + "Heard");
            });
        }
    }
}
