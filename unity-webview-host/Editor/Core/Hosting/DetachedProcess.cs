using System;
using System.Collections.Generic;
using System.ComponentModel;
using System.Diagnostics;

namespace AgentPanel.Core
{
    /// <summary>A child that shares no pipe or handle with the editor, and is known only by its id.</summary>
    internal static class DetachedProcess
    {
        private const string ScriptVariable = "AGENT_PANEL_LAUNCH";

        public static int Start(Platform platform, IReadOnlyList<string> command, string folder, string dotnetRoot) =>
            platform == Platform.Windows
                ? WindowsProcess.Start(command, folder, dotnetRoot)
                : StartThroughShell(command, folder, dotnetRoot);

        public static bool IsRunning(int pid)
        {
            try
            {
                using var process = Process.GetProcessById(pid);
                return !process.HasExited;
            }
            catch (Exception error) when (error is ArgumentException or InvalidOperationException or Win32Exception)
            {
                // The process has gone, or the id now belongs to another user's process.
                return false;
            }
        }

        private static int StartThroughShell(IReadOnlyList<string> command, string folder, string dotnetRoot)
        {
            // Mono and .NET split an argument string by different rules, so the paths travel in a variable.
            var start = new ProcessStartInfo("/bin/sh", $"-c \"eval \\\"${ScriptVariable}\\\"\"")
            {
                WorkingDirectory = folder,
                UseShellExecute = false,
            };
            HostEnvironment.Apply(start.Environment, dotnetRoot);
            start.Environment[ScriptVariable] =
                $"unset {ScriptVariable}; exec {CommandLine.ForShell(command)} </dev/null >/dev/null 2>&1";
            using var process = Process.Start(start)!;
            return process.Id;
        }
    }
}
