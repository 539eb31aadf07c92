using System;
using System.IO;
using System.Linq;
using AgentPanel.Core;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace AgentPanel.Editor
{
    /// <summary>Tries, in a real editor, what the tests can try only in a simulated one.</summary>
    internal static class SelfCheck
    {
        private const string ReportFile = "Logs/AgentPanel-self-check.txt";
        private static readonly string[] NewScript = { "Assets/SelfCheck.cs" };

        /// <summary>Lets the assemblies for optional packages add their checks.</summary>
        public static event Action<CheckReport>? OptionalChecks;

        /// <returns>Whether no check failed.</returns>
        public static bool Run()
        {
            var report = new CheckReport();
            InputChecks.Run(report, PanelService.Session);
            ColourCheck.Run(report, PanelService.Session);
            report.Check("A scratch project is made and removed", () => CheckHost(report));
            CheckServices(report);
            CheckLogs(report);
            PackageChecks.Run(report);
            OptionalChecks?.Invoke(report);
            report.Skip("Playtests", $"in Play mode, choose {PlayChecks.MenuPath.Replace("/", " > ")}");
            if (EditorApplication.isPlayingOrWillChangePlaymode)
            {
                report.Skip("Scene tools", "stop Play mode first");
            }
            else
            {
                TuningChecks.NoteInstance();
                var before = DescribeScenes();
                report.Check("A scratch scene is made and removed", () => CheckSceneTools(report));
                AvatarChecks.Run(report);
                report.Check("Open scenes are as they were", () => CheckReport.Expect(DescribeScenes(), before));
            }

            Publish(report, ReportFile);
            return report.Passed;
        }

        public static void Publish(CheckReport report, string file)
        {
            var version =
                new UnityAssets().Packages.FirstOrDefault(one => one.Name == "dev.agentpanel.webview").Version;
            var heading =
                $"Agent Panel {version} self-check, Unity {Application.unityVersion}, {PanelService.Platform}";
            var path = Path.Combine(UnityEditorAdapter.ProjectPath, file);
            var text = report.Text(
                heading, UnityEditorAdapter.ProjectPath,
                Environment.GetFolderPath(Environment.SpecialFolder.UserProfile));
            Directory.CreateDirectory(Path.GetDirectoryName(path)!);
            File.WriteAllText(path, text);
            Action<object> log = report.Passed ? Debug.Log : Debug.LogWarning;
            log($"Agent Panel self-check: {report.Summary}. The report is in {file}.\n{text}");
        }

        [MenuItem("Window/Agent Panel Tools/Run self-check")]
        private static void RunFromMenu() => Run();

        private static void CheckHost(CheckReport report) => HostChecks.Run(
            report, PanelService.Platform, UserFolder.Locate(PanelService.Platform, Environment.GetEnvironmentVariable),
            UnityEditorAdapter.ProjectPath,
            project => PanelService.Connect(project, "self-check", LaunchRecord.None, _ => null));

        private static void CheckLogs(CheckReport report)
        {
            var line = $"Agent Panel self-check: this warning is a test.\n{Guid.NewGuid():N}";
            report.Check("What a menu item logs is heard", () => CheckReport.Expect(
                new UnityMenus().LogsDuring(() => Debug.LogWarning(line)).Single(), ("warning", line)));
            report.Check("The Console's earlier lines can be read", () => CheckReport.Expect(
                UnityConsole.ReadProblems().Single(entry => entry.Message == line).Type, "warning"));
            report.Check("The game's frames can be counted", () => CheckReport.Expect(Time.frameCount >= 0, true));
        }

        private static void CheckServices(CheckReport report)
        {
            report.Check("Compiles count as the editor's own", () =>
                CheckReport.Expect(BuildPipeline.isBuildingPlayer, false));
            report.Check("Unity's compiler and assemblies are found", () => CheckReport.Expect(
                AssemblyPlan.For(NewScript, new UnityScripts())["owners"]!.Count(), 1));
            report.Check("A new assembly can be worked out", () =>
            {
                var layout = UnityScriptLayout.Read();
                CheckReport.Expect(layout["assemblies"]!.Any(one => (bool)one["editorOnly"]!), true);
                CheckReport.Expect(layout["libraries"]!.Any(one => (string?)one["kind"] == "engine"), true);
                CheckReport.Expect(layout["platforms"]!.Any(name => (string?)name == "Editor"), true);
            });
            report.Check("Unity can be woken in the background", () =>
                CheckReport.Expect(PanelService.SignalTick != null, true));
            report.Check("The Game view can get its size back", () =>
                CheckReport.Expect(GameViewSize.Chosen != null && GameViewSize.Choose != null, true));
            report.Check("The alert sound is played once", EditorApplication.Beep);
            report.Check("The Console can be cleared", () =>
                CheckReport.Expect(UnityEditorAdapter.ClearConsole != null, true));
            report.Check("A material's keywords can follow its inputs", () =>
                CheckReport.Expect(MaterialSheet.ValidateMaterial != null, true));
            if (Application.isBatchMode || SceneView.lastActiveSceneView == null)
            {
                report.Skip("uap_screenshot", "no Scene view is open");
            }
            else
            {
                report.Check("uap_screenshot", () =>
                    CheckReport.Expect(new UnityViews().RenderCameras(sceneView: true).Length > 0, true));
            }

            report.Check("The selection and the scene are described", () =>
            {
                var methods = new EditorMethods();
                UserQueries.AddTo(methods, () => new UnityWorld(), new UnityAssets(), new UnityContext());
                CheckReport.Expect(methods.UserQueries["attach"](new() { ["what"] = "scene" }).HasValues, true);
            });
        }

        /// <summary>A preview scene is in no window, and opening it closes none of the user's.</summary>
        private static void CheckSceneTools(CheckReport report)
        {
            var (selected, step) = (Selection.objects, new UndoStep("Self-check"));
            var folder = $"Assets/AgentPanelSelfCheck-{Guid.NewGuid():N}";
            var scene = EditorSceneManager.NewPreviewScene();
            try
            {
                var methods = new EditorMethods();
                SceneMethods.AddTo(
                    methods, new UnitySessionStore(), () => new UnityWorld(scene), new UnityAssets(), new UnityMenus());
                new ToolChecks(methods, report, folder, Undo.PerformUndo).Run();
                MenuChecks.Run(report, methods, folder);
                PictureChecks.Run(report, new UnityWorld(scene), folder);
                TuningChecks.CheckUndo(report, new UnityWorld(scene));
                PingChecks.Run(report, new UnityWorld(scene));
                new EditChecks(methods, report, folder, scene).Run();
                new SettingChecks(methods, report, folder, scene).Run();
                SnippetChecks.Run(report, scene);
                ReceiptChecks.Run(report, methods, folder);
            }
            finally
            {
                step.TakeBack();
                EditorSceneManager.ClosePreviewScene(scene);
                AssetDatabase.DeleteAsset(folder);
                Selection.objects = selected;
            }
        }

        private static string DescribeScenes() => string.Join(", ", Enumerable.Range(0, SceneManager.sceneCount)
            .Select(SceneManager.GetSceneAt).Where(scene => scene.isLoaded)
            .Select(scene => $"{scene.GetRootGameObjects().Length} roots, {(scene.isDirty ? "unsaved" : "saved")}"));
    }
}
