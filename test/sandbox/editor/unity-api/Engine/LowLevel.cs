using System;
using Simulation;

namespace UnityEngine.PlayerLoop
{
    public struct PostLateUpdate
    {
        public struct InputEndFrame
        {
        }
    }
}

namespace UnityEngine.LowLevel
{
    public struct PlayerLoopSystem
    {
        public Type type;
        public PlayerLoopSystem[] subSystemList;
        public UpdateFunction updateDelegate;

        public delegate void UpdateFunction();
    }

    /// <summary>Only the last phase can be added to.</summary>
    public class PlayerLoop
    {
        private static PlayerLoopSystem[] _added =
        {
            new() { type = typeof(UnityEngine.PlayerLoop.PostLateUpdate.InputEndFrame) },
        };

        public static PlayerLoopSystem GetCurrentPlayerLoop() => new()
        {
            subSystemList = new[]
            {
                new PlayerLoopSystem { type = typeof(UnityEngine.PlayerLoop.PostLateUpdate), subSystemList = _added },
            },
        };

        public static void SetPlayerLoop(PlayerLoopSystem loop) => _added = loop.subSystemList[0].subSystemList;

        internal static void RunAdded()
        {
            foreach (var system in _added)
            {
                if (system.updateDelegate == null)
                {
                    Input.EndFrame();
                    continue;
                }

                UnityEditorInternal.ProfilerDriver.Measure(
                    system.type, null, () => Native.Call(system.updateDelegate.Invoke));
            }
        }
    }
}
