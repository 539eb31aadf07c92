using System.Linq;
using System.Reflection;
using UnityEditorInternal;
using UnityEngine;

namespace Simulation
{
    /// <summary>
    /// Sends scripts Awake, OnEnable, Start and Update. There is no physics, and there are no coroutines.
    /// </summary>
    internal static class PlayerLoop
    {
        private const BindingFlags Messages = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;

        public static void WakeAll() => World.Now.Running<MonoBehaviour>().ToList().ForEach(Wake);

        public static void Wake(Component part)
        {
            if (Native.State.Playing && part is MonoBehaviour { Stage: 0 } script && World.IsRunning(script))
            {
                script.Stage = 1;
                Send(script, "Awake");
                Send(script, "OnEnable");
            }
        }

        public static void Frame()
        {
            Native.State.Frames++;
            ProfilerDriver.BeginFrame();
            Input.BeginFrame();
            UnityEngine.InputSystem.InputSystem.BeginFrame();
            var scripts = World.Now.Running<MonoBehaviour>().ToList();
            scripts.ForEach(Wake);
            foreach (var script in scripts.Where(one => one.Stage == 1))
            {
                script.Stage = 2;
                Send(script, "Start");
            }

            scripts.ForEach(script => Send(script, "Update"));
            UnityEngine.LowLevel.PlayerLoop.RunAdded();
        }

        private static void Send(MonoBehaviour script, string message)
        {
            try
            {
                if (script != null && script.GetType().GetMethod(message, Messages) is { } method)
                {
                    ProfilerDriver.Measure(script.GetType(), message, () => method.Invoke(script, null));
                }
            }
            catch (TargetInvocationException thrown)
            {
                Debug.LogException(thrown.GetBaseException(), script);
            }
        }
    }
}
