using UnityEditor;
using UnityEngine;

namespace Simulation
{
    /// <summary>The way into and out of Play mode, in the order of Unity's events.</summary>
    internal static class Playing
    {
        public static void Tick()
        {
            var state = Native.State;
            if (state.Playing && !state.Paused && (state.Focused || state.RunInBackground))
            {
                PlayerLoop.Frame();
            }

            if (state.WantsPlay == state.Playing || state.ReloadRequested)
            {
                return;
            }

            if (state.Playing)
            {
                EditorApplication.Raise(PlayModeStateChange.ExitingPlayMode);
                (state.Playing, state.Paused) = (false, false);
                WorldStore.LeavePlay();
                EditorApplication.Raise(PlayModeStateChange.EnteredEditMode);
            }
            else if (state.ReloadedForPlay)
            {
                Enter();
            }
            else if (!Compiling.IsUnderWay)
            {
                Begin();
            }
        }

        private static void Begin()
        {
            var state = Native.State;
            if (state.CompileFailed)
            {
                state.WantsPlay = false;
                return;
            }

            EditorApplication.Raise(PlayModeStateChange.ExitingEditMode);
            state.WorldBeforePlay = WorldStore.Write();
            state.ReloadRequested = state.ReloadedForPlay = state.ReloadDomainOnPlay;
            if (!state.ReloadDomainOnPlay)
            {
                Enter();
            }
        }

        private static void Enter()
        {
            (Native.State.Playing, Native.State.ReloadedForPlay, Native.State.Frames) = (true, false, 0);
            PlayerLoop.WakeAll();
            foreach (var method in Compiling.MethodsWith<RuntimeInitializeOnLoadMethodAttribute>())
            {
                Native.Call(() => method.Invoke(null, null));
            }

            PlayerLoop.Frame();
            EditorApplication.Raise(PlayModeStateChange.EnteredPlayMode);
        }
    }
}
