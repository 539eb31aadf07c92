using System;
using System.ComponentModel;
using System.Diagnostics;
using System.Globalization;
using System.IO;
using System.Linq;

namespace AgentPanel.Host
{
    /// <summary>What the system knows of a process, by pid. A process that has ended gives null.</summary>
    internal static class ProcessTable
    {
        private const int MillisecondsPerLinuxTick = 10;

        // Read once: the kernel moves it when the clock is set, and a start time must not change under us.
        private static readonly Lazy<long> LinuxBootTime = new(() =>
            1000 * Number(File.ReadLines("/proc/stat").First(IsBootTimeLine).Split(' ')[1])
        );

        /// <summary>In milliseconds since 1970.</summary>
        public static long? StartTime(int pid) =>
            OperatingSystem.IsLinux()
                ? LinuxStartTime(pid)
                : Ask<long?>(pid, process => new DateTimeOffset(process.StartTime).ToUnixTimeMilliseconds());

        public static string? Name(int pid) => Ask(pid, process => process.ProcessName);

        /// <summary>
        /// Ends the process and its descendants. It walks the process table, so keep it off the loop.
        /// </summary>
        public static void EndTree(Process process, HostLog log) => End(process, withTree: true, log);

        public static void EndTree(int pid, HostLog log) => End(pid, withTree: true, log);

        public static void EndAlone(Process process, HostLog log) => End(process, withTree: false, log);

        public static void EndAlone(int pid, HostLog log) => End(pid, withTree: false, log);

        private static void End(Process process, bool withTree, HostLog log)
        {
            try
            {
                process.Kill(withTree);
            }
            catch (InvalidOperationException)
            {
                // It ended by itself first.
            }
            catch (Exception error) when (error is Win32Exception or AggregateException)
            {
                log.Write($"Cannot end all of a process tree: {error.Message}");
            }
        }

        private static void End(int pid, bool withTree, HostLog log)
        {
            try
            {
                using var process = Process.GetProcessById(pid);
                End(process, withTree, log);
            }
            catch (ArgumentException)
            {
                // It ended by itself first.
            }
        }

        /// <summary>.NET takes a zombie for a living process, so this reads the kernel's own record.</summary>
        private static long? LinuxStartTime(int pid)
        {
            try
            {
                // The name, in brackets, may hold anything. After it come state (field 3) to start time (field 22).
                var stat = File.ReadAllText($"/proc/{pid}/stat");
                var fields = stat[(stat.LastIndexOf(')') + 2)..].Split(' ');
                return fields[0] is "Z" or "X"
                    ? null
                    : LinuxBootTime.Value + (Number(fields[19]) * MillisecondsPerLinuxTick);
            }
            catch (Exception error) when (StoredFile.IsFileError(error))
            {
                return null;
            }
        }

        private static T? Ask<T>(int pid, Func<Process, T> question)
        {
            try
            {
                using var process = Process.GetProcessById(pid);
                return process.HasExited ? default : question(process);
            }
            catch (Exception error) when (error is ArgumentException or InvalidOperationException or Win32Exception)
            {
                return default;
            }
        }

        private static bool IsBootTimeLine(string line) => line.StartsWith("btime ", StringComparison.Ordinal);

        private static long Number(string text) => long.Parse(text, CultureInfo.InvariantCulture);
    }
}
