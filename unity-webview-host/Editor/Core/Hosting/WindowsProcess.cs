using System;
using System.Collections;
using System.Collections.Generic;
using System.ComponentModel;
using System.Linq;
using System.Runtime.InteropServices;
using System.Text;
using Microsoft.Win32.SafeHandles;

namespace AgentPanel.Core
{
    /// <summary>Mono's Process.Start would hand the child every inheritable handle, Unity's sockets included.</summary>
    internal static class WindowsProcess
    {
        private const uint CreateUnicodeEnvironment = 0x00000400;
        private const uint CreateNoWindow = 0x08000000;

        public static int Start(IReadOnlyList<string> command, string folder, string dotnetRoot)
        {
            var variables = new Dictionary<string, string?>(StringComparer.OrdinalIgnoreCase);
            foreach (DictionaryEntry entry in Environment.GetEnvironmentVariables())
            {
                variables[(string)entry.Key] = (string?)entry.Value;
            }

            HostEnvironment.Apply(variables, dotnetRoot);
            var startup = new StartupInfo { Size = Marshal.SizeOf<StartupInfo>() };
            // The command line is a buffer, since CreateProcessW may write to it.
            var commandLine = Encoding.Unicode.GetBytes(CommandLine.ForWindows(command) + "\0");
            if (!CreateProcessW(
                command[0], commandLine, IntPtr.Zero, IntPtr.Zero, inheritHandles: false,
                CreateUnicodeEnvironment | CreateNoWindow, EnvironmentBlock(variables), folder,
                ref startup, out var created))
            {
                throw new Win32Exception(Marshal.GetLastWin32Error());
            }

            new SafeWaitHandle(created.Thread, ownsHandle: true).Dispose();
            new SafeWaitHandle(created.Process, ownsHandle: true).Dispose();
            return created.ProcessId;
        }

        /// <summary>Windows wants the names sorted without regard to case, and an empty entry at the end.</summary>
        public static byte[] EnvironmentBlock(IDictionary<string, string?> variables) => Encoding.Unicode.GetBytes(
            string.Concat(variables
                .Where(variable => variable.Key.Length > 0)
                .OrderBy(variable => variable.Key, StringComparer.OrdinalIgnoreCase)
                .Select(variable => $"{variable.Key}={variable.Value}\0")) + "\0");

        [DllImport("kernel32.dll", CharSet = CharSet.Unicode, ExactSpelling = true, SetLastError = true)]
        private static extern bool CreateProcessW(
            string application, byte[] commandLine, IntPtr processAttributes, IntPtr threadAttributes,
            bool inheritHandles, uint flags, byte[] environment, string folder, ref StartupInfo startup,
            out ProcessInformation created);

        [StructLayout(LayoutKind.Sequential)]
        internal struct StartupInfo
        {
            public int Size;
            public IntPtr Reserved, Desktop, Title;
            public int X, Y, Width, Height, Columns, Rows, FillAttribute, Flags;
            public short ShowWindow, ReservedSize;
            public IntPtr ReservedBytes, StandardInput, StandardOutput, StandardError;
        }

        [StructLayout(LayoutKind.Sequential)]
        private struct ProcessInformation
        {
            public IntPtr Process, Thread;
            public int ProcessId, ThreadId;
        }
    }
}
