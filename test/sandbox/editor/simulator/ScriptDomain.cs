using System;
using System.Linq;
using System.Reflection;
using Simulation;
using UnityEditor;

namespace SimulatedEditor
{
    /// <summary>The life of one domain: load, tick and take commands, and prepare to be unloaded.</summary>
    internal sealed class ScriptDomain : MarshalByRefObject
    {
        private const int FocusedTickMs = 10;

        // As slow as an unfocused Unity can be, so that a missed wake-up shows.
        private const int UnfocusedTickMs = 3000;

        public Handover Run(Terminal terminal, Handover handover)
        {
            Native.Attach(handover.State, terminal.Wake);
            handover.State.Domains++;
            handover.State.ReloadRequested = handover.State.ReloadsNewCode = false;
            World.Packages.AddRange(handover.Assemblies.Select(Assembly.LoadFrom));
            var code = new LoadedCode(World.Packages);
            handover.UpAt = DateTimeOffset.UtcNow.ToUnixTimeMilliseconds();
            code.Initialize();
            Dock.RestoreAfterReload();
            MainLoop.Tick();
            if (handover.Answer != null)
            {
                terminal.Answer(handover.Answer);
            }

            (handover.Answer, handover.AwayMs) = (null, 0);
            var commands = new Commands(terminal, handover, code);
            while (!handover.State.ReloadRequested)
            {
                var busy = handover.State is { Focused: true } or { Playing: true, RunInBackground: true }
                    || Compiling.IsUnderWay;
                if (terminal.WaitForCommand(busy ? FocusedTickMs : UnfocusedTickMs) is { } line)
                {
                    commands.Run(line);
                }
                else
                {
                    MainLoop.Tick();
                }
            }

            var unloading = System.Diagnostics.Stopwatch.StartNew();
            Native.Call(handover.Quit ? EditorApplication.RaiseQuitting : AssemblyReloadEvents.RaiseBefore);
            Dock.DisableForReload();
            handover.UnloadMs = unloading.Elapsed.TotalMilliseconds;
            Dock.SaveForReload();
            Compiling.SaveForReload();
            if (!handover.Quit)
            {
                World.SaveForReload();
            }

            return handover;
        }
    }
}
