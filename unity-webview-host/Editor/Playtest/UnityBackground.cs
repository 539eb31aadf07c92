using System.IO;
using AgentPanel.Core;
using UnityEditor;

namespace AgentPanel.Editor
{
    /// <summary>In the editor, <c>Application.runInBackground</c> reads and writes this same setting.</summary>
    internal sealed class UnityBackground : IBackgroundSetting
    {
        private const string SettingsFile = "ProjectSettings/ProjectSettings.asset";
        private static BackgroundRun? _run;

        public static BackgroundRun Run => _run ??= new BackgroundRun(
            new UnityBackground(),
                Path.Combine(UnityEditorAdapter.ProjectPath, "Library/AgentPanel-RunInBackground.txt"));

        public bool IsOn => PlayerSettings.runInBackground;

        public static void Watch()
        {
            EditorApplication.update += () => Run.Tick(
                EditorApplication.isPlaying, EditorApplication.isPlayingOrWillChangePlaymode,
                EditorApplication.timeSinceStartup);
            EditorApplication.quitting += Run.GiveBack;
        }

        public void TurnOn() => PlayerSettings.runInBackground = true;

        public void TurnOff()
        {
            PlayerSettings.runInBackground = false;
            var file = Path.Combine(UnityEditorAdapter.ProjectPath, SettingsFile);
            // No public call saves the settings alone, so assets are saved only if the temporary value has reached the
            // file.
            if (File.Exists(file) && File.ReadAllText(file).Contains("\n  runInBackground: 1"))
            {
                AssetDatabase.SaveAssets();
            }
        }
    }
}
