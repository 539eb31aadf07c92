using System;
using System.Collections.Generic;
using System.IO;
using System.Reflection;
using AgentPanel.Core;
using UnityEditor;
using UnityEditorInternal;
using UnityEngine;

namespace AgentPanel.Editor
{
    internal sealed class UnityEditorAdapter : IEditor
    {
        // Read once: each read from Unity would allocate a string.
        private readonly string _unityVersion = Application.unityVersion;
        private readonly string _projectName = Path.GetFileName(ProjectPath);
        private readonly Language _language =
            Application.systemLanguage == SystemLanguage.Japanese ? Language.Japanese : Language.English;

        private Application.LogCallback? _logListener;

        public static string ProjectPath => Path.GetFullPath(Path.GetDirectoryName(Application.dataPath)!);

        /// <summary>No public method clears the Console. Should Unity remove this one, the lines stay.</summary>
        public static MethodInfo? ClearConsole =>
            typeof(EditorApplication).Assembly.GetType("UnityEditor.LogEntries")?.GetMethod("Clear", Type.EmptyTypes);

        public string Clipboard
        {
            get => EditorGUIUtility.systemCopyBuffer;
            set => EditorGUIUtility.systemCopyBuffer = value;
        }

        public IScriptPipeline Scripts { get; } = new UnityScripts();
        public IPlayControls Play { get; } = new UnityPlayControls();

        public EditorFacts ReadFacts()
        {
            var (playing, options) = (EditorApplication.isPlaying, EditorSettings.enterPlayModeOptions);
            return new EditorFacts
            {
                UnityVersion = _unityVersion,
                ProjectName = _projectName,
                DarkSkin = EditorGUIUtility.isProSkin,
                Language = _language,
                Playing = playing,
                Frame = playing ? Time.frameCount : 0,
                Paused = EditorApplication.isPaused,
                Switching = EditorApplication.isPlayingOrWillChangePlaymode != playing,
                Compiling = EditorApplication.isCompiling,
                CompileFailed = EditorUtility.scriptCompilationFailed,
                // EditorApplication.isFocused will not do, since 2022.3 forgets it in a reload.
                Focused = InternalEditorUtility.isApplicationActive,
                // A running game may have changed it.
                RunInBackground = playing ? Application.runInBackground : PlayerSettings.runInBackground,
                PlayModeOptions = (
                    EditorSettings.enterPlayModeOptionsEnabled,
                    (options & EnterPlayModeOptions.DisableDomainReload) != 0,
                    (options & EnterPlayModeOptions.DisableSceneReload) != 0),
            };
        }

        public void OpenUrl(string url) => Application.OpenURL(url);

        public void ListenToLogs(Action<string, string, string>? listener)
        {
            Application.logMessageReceivedThreaded -= _logListener;
            _logListener = listener == null
                ? null
                : (message, stack, type) => listener(NameOf(type), message ?? "", stack ?? "");
            Application.logMessageReceivedThreaded += _logListener;
        }

        public IEnumerable<ConsoleEntry> ReadConsoleWindow() => UnityConsole.ReadProblems();

        public void ClearConsoleWindow() => ClearConsole?.Invoke(null, null);

        public void Warn(string message) => Debug.LogWarning(message);

        public static string NameOf(LogType type) => type switch
        {
            LogType.Log => "log",
            LogType.Warning => "warning",
            LogType.Assert => "assert",
            LogType.Exception => "exception",
            _ => "error",
        };
    }
}
