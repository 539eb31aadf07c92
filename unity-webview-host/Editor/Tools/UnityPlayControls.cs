using AgentPanel.Core;
using UnityEditor;

namespace AgentPanel.Editor
{
    internal sealed class UnityPlayControls : IPlayControls
    {
        public static void Watch(EditorServices services) => EditorApplication.playModeStateChanged += change =>
        {
            if (change is PlayModeStateChange.ExitingEditMode or PlayModeStateChange.EnteredEditMode)
            {
                services.SetInPlayRun(change == PlayModeStateChange.ExitingEditMode);
            }
        };

        public void Enter()
        {
            UnityBackground.Run.Borrow();
            EditorApplication.EnterPlaymode();
        }

        public void Exit() => EditorApplication.ExitPlaymode();

        public void SetPaused(bool paused) => EditorApplication.isPaused = paused;

        public void Step() => EditorApplication.Step();
    }
}
