using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using Microsoft.Win32.SafeHandles;

namespace AgentPanel.Host
{
    /// <summary>What tells an application from a background process on Windows.</summary>
    internal static class WindowsDesktop
    {
        private const uint QueryLimitedInformation = 0x1000;

        private delegate bool WindowVisitor(IntPtr window, IntPtr unused);

        /// <summary>A window that is minimised or covered counts too.</summary>
        public static HashSet<int> ProcessesWithWindows()
        {
            var owners = new HashSet<int>();
            EnumWindows(Visit, IntPtr.Zero);
            return owners;

            bool Visit(IntPtr window, IntPtr unused)
            {
                if (IsWindowVisible(window) && GetWindowThreadProcessId(window, out var pid) != 0)
                {
                    owners.Add(pid);
                }

                return true;
            }
        }

        /// <returns>Zero if the process is gone, or closed to this one.</returns>
        public static int ParentOf(int pid)
        {
            // PROCESS_BASIC_INFORMATION is six pointers long, and the last is the parent's id.
            var facts = new nint[6];
            using var process = OpenProcess(QueryLimitedInformation, inherit: false, pid);
            return !process.IsInvalid && NtQueryInformationProcess(process, 0, facts, 6 * IntPtr.Size, out _) == 0
                ? (int)facts[5]
                : 0;
        }

        [DllImport("user32.dll")]
        private static extern bool EnumWindows(WindowVisitor visit, IntPtr unused);

        [DllImport("user32.dll")]
        private static extern bool IsWindowVisible(IntPtr window);

        [DllImport("user32.dll")]
        private static extern uint GetWindowThreadProcessId(IntPtr window, out int pid);

        [DllImport("kernel32.dll")]
        private static extern SafeProcessHandle OpenProcess(uint access, bool inherit, int pid);

        [DllImport("ntdll.dll")]
        private static extern int NtQueryInformationProcess(
            SafeProcessHandle process, int kind, [Out] nint[] facts, int size, out int written);
    }
}
