using System.IO;
using AgentPanel.Core;
using UnityEditor;

namespace AgentPanel.Editor
{
    internal static class UnityPlaytests
    {
        private static PlaytestParts? _parts;

        public static PlaytestParts Parts => _parts ??= CreateParts();

        public static void AddTo(EditorServices services, EditWatch edits)
        {
            var call = NewCall(Parts, services);
            services.Methods.LongCalls["playtest"] = call;
            services.Unloading += call.StopForReload;
            LiveInspect.AddTo(services.Methods, Parts.Objects);
            UnityBackground.Watch();
            call.Began += edits.Arm;
            EditorApplication.playModeStateChanged += change =>
            {
                // Polling here makes every run begin in the same frame, and release its input before the game ends.
                if (change is PlayModeStateChange.EnteredPlayMode or PlayModeStateChange.ExitingPlayMode)
                {
                    services.PollCalls();
                }
            };
        }

        public static PlaytestCall NewCall(PlaytestParts parts, EditorServices services) => new(
            parts, new UnityPlayControls(), UnityBackground.Run, services.Store, services.ReadFacts, services.Clock);

        public static PlaytestParts WithoutInput() => new(
            new UnityGame(), new UnityLiveObjects(), new UnityViews(), new UnityProfiler(),
            Path.Combine(UnityEditorAdapter.ProjectPath, "Temp"));

        private static PlaytestParts CreateParts()
        {
            var parts = WithoutInput();
#if ENABLE_LEGACY_INPUT_MANAGER
            parts.Inputs.Add(new OldInputManager());
#endif
            parts.UiSystems.Add(ToolkitElement.OnScreen);
            return parts;
        }
    }
}
