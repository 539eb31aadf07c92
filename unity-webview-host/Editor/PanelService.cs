using System;
using System.Diagnostics;
using System.Reflection;
using AgentPanel.Core;
using Newtonsoft.Json.Linq;
using UnityEditor;
using UnityEditor.MPE;
using UnityEngine;
using PackageInfo = UnityEditor.PackageManager.PackageInfo;

namespace AgentPanel.Editor
{
    /// <summary>The one place that wires the session to Unity.</summary>
    internal static class PanelService
    {
        private static PanelSession? _session;

        public static PanelSession Session => _session ??= CreateSession();

        public static Platform Platform => Application.platform switch
        {
            RuntimePlatform.WindowsEditor => Platform.Windows,
            RuntimePlatform.OSXEditor => Platform.MacOS,
            _ => Platform.Linux,
        };

        /// <summary>False in batch mode too, so that a build machine starts no host, browser or CLI.</summary>
        public static bool IsMainEditor => !Application.isBatchMode && StartupGuard.IsMainEditor(
            AssetDatabase.IsAssetImportWorkerProcess(),
            ProcessService.level == ProcessLevel.Main,
            Environment.GetCommandLineArgs());

        /// <summary>
        /// An unfocused editor can go seconds between ticks, and only this internal method wakes it from another
        /// thread. Should Unity remove it, calls wait for the next tick.
        /// </summary>
        public static MethodInfo? SignalTick => typeof(EditorApplication).GetMethod(
            "SignalTick", BindingFlags.Static | BindingFlags.NonPublic | BindingFlags.Public,
            binder: null, Type.EmptyTypes, modifiers: null);

        public static HostSupervisor Connect(
            string project, string sessionId, LaunchRecord launch, Func<JObject, JObject?> answerAtOnce)
        {
            using var process = Process.GetCurrentProcess();
            var package = PackageInfo.FindForAssembly(typeof(PanelService).Assembly);
            var setup = new EditorSetup(
                Platform, process.Id, project, package?.resolvedPath, EditorApplication.applicationContentsPath);
            return new HostSupervisor(
                setup, Environment.GetEnvironmentVariable, sessionId, launch, FindWake(), answerAtOnce);
        }

        [InitializeOnLoadMethod]
        private static void Subscribe()
        {
            if (IsMainEditor)
            {
                // This avoids delayCall, which can stall until the editor has focus.
                EditorApplication.update += Tick;
                AssemblyReloadEvents.beforeAssemblyReload += Session.StopForReload;
                EditorApplication.quitting += Session.StopForQuit;
                AddTools(Session.Services);
            }
        }

        /// <summary>
        /// This runs in every domain before a waiting call is answered. So nothing that it touches keeps a static
        /// <c>Regex</c>, whose first use in a domain costs Mono about 30 ms.
        /// </summary>
        private static void AddTools(EditorServices services)
        {
            UnityScripts.Watch(services.Compiles);
            UnityPlayControls.Watch(services);
            UnityChanges.Watch(services);
            UnityTuning.Watch(services);
            services.Errors.ReadConsole = UnityConsole.ReadLatest;
            UnityViews.AddTo(services);
            UnityContext.AddTo(services);
            UnityProjectTools.AddTo(services);
            UnityAvatars.AddTo(services.Methods);
            UnityScriptLayout.AddTo(services);
            UnitySnippets.AddTo(services);
            UnityPackages.AddTo(services);
            SceneMethods.AddTo(
                services.Methods, services.Store, () => new UnityWorld(), new UnityAssets(), new UnityMenus());
            UnityPlaytests.AddTo(services, UnityEdits.Watch(services));
            services.Methods.AddCommand(
                "openPlayModeSettings", _ => SettingsService.OpenProjectSettings("Project/Editor"));
            services.Connected += () => services.Report(EditorReports.Methods(services.Methods.Names));
        }

        private static void Tick()
        {
            Session.Services.Clock.Tick(EditorApplication.timeSinceStartup);
            Session.Tick();
        }

        private static PanelSession CreateSession() =>
            new(new UnityEditorAdapter(), new UnitySessionStore(), IsMainEditor, (sessionId, launch, answerAtOnce) =>
                Connect(UnityEditorAdapter.ProjectPath, sessionId, launch, answerAtOnce));

        private static Action FindWake() => (Action?)SignalTick?.CreateDelegate(typeof(Action)) ?? (() => { });
    }
}
