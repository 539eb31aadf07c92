using System;
using System.IO;
using System.Linq;
using System.Threading;
using AgentPanel.Core;
using Newtonsoft.Json.Linq;
using UnityEditor;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace AgentPanel.Editor
{
    /// <summary>What running a snippet needs from Unity.</summary>
    internal static class SnippetChecks
    {
        private const string Source = @"using System.Linq; using UnityEditor; using UnityEngine;
public static class AgentPanelSnippet { [System.ThreadStatic] public static System.Action __Check;
public static object Run() { var box = Selection.objects.OfType<GameObject>().Single().transform;
Undo.RecordObject(box, ""Scale""); box.localScale = new Vector3(2, 1, 1);
throw new System.Exception(); } }";

        /// <param name="scene">A scratch scene. The caller takes back the Undo steps, and the selection.</param>
        public static void Run(CheckReport report, Scene scene)
        {
            var folder = $"Temp/AgentPanelSelfCheck-{Guid.NewGuid():N}";
            var onDisk = Directory.CreateDirectory(Path.Combine(UnityEditorAdapter.ProjectPath, folder));
            var (editor, assembly) =
                (new UnitySnippets(() => new UnityWorld(scene)), Path.Combine(onDisk.FullName, onDisk.Name + ".dll"));
            try
            {
                if (report.Check("uap_run_csharp: code compiles against the project", () => Compile(assembly)))
                {
                    CheckRun(report, editor, scene, assembly);
                }

                report.Check("uap_run_csharp: a scene is copied out of Assets, and stays as it is", () =>
                {
                    var open = new UnityWorld().Scenes.First(one => !one.IsPrefab);
                    var before = (open.Path, open.Dirty, true);
                    editor.SaveCopy(open, $"{folder}/Copy.unity");
                    CheckReport.Expect((open.Path, open.Dirty, onDisk.GetFiles("Copy.unity").Length == 1), before);
                });
            }
            finally
            {
                onDisk.Delete(recursive: true);
            }
        }

        private static void Compile(string assembly)
        {
            var (settings, source, arguments) = (UnitySnippets.CompilerSettings(), assembly + ".cs", assembly + ".rsp");
            File.WriteAllText(source, Source);
            File.WriteAllLines(arguments, settings["options"]!.Select(option => $"{option}")
                .Concat(settings["references"]!.Select(path => $"-reference:\"{path}\""))
                .Append($"-nostdlib -target:library -codepage:65001 -debug:portable -out:\"{assembly}\" \"{source}\""));
            Compiler.Run(
                new UnityScripts().FindToolchain(), UnityEditorAdapter.ProjectPath, arguments, CancellationToken.None);
        }

        private static void CheckRun(CheckReport report, UnitySnippets editor, Scene scene, string assembly)
        {
            var box = new GameObject("Snippet");
            SceneManager.MoveGameObjectToScene(box, scene);
            Selection.objects = new UnityEngine.Object[] { box };
            JObject? failure = null;
            report.Check("uap_run_csharp: Undo tells of the values that code changes", () => CheckReport.Expect(
                editor.AsUndoStep("Self-check", () =>
                        failure = new SnippetAssembly(assembly).Run(1, () => false, _ => "").Failure)
                    .Any(one => one.Path == "m_LocalScale.x" && one.Old != one.New),
                true));
            report.Check("uap_run_csharp: an exception has its line", () => CheckReport.Expect(failure?["line"], 5));
            report.Check("uap_run_csharp: a scene can be marked as unsaved", () =>
            {
                var scratch = editor.OpenWorld().Scenes[0];
                editor.MarkUnsaved(scratch);
                CheckReport.Expect((editor.IsOpen(scratch), scratch.Dirty), (true, true));
            });
        }
    }
}
