using System;
using System.Collections.Generic;
using System.ComponentModel;
using System.Diagnostics;
using System.Linq;
using System.Runtime.InteropServices;

namespace AgentPanel.Host
{
    /// <summary>
    /// A job holds a process and all that it starts. Windows ends them when the job's handle closes, as it does
    /// however the host ends.
    /// </summary>
    internal sealed class WindowsJob : IFamily
    {
        private const int BasicProcessIdList = 3;
        private const int ExtendedLimitInformation = 9;
        private const uint KillOnJobClose = 0x2000;
        private const int MaxListed = 4096;

        // A shell may start another program while it is being ended.
        private const int MaxRounds = 20;

        private readonly IntPtr handle;
        private readonly HostLog log;

        /// <exception cref="Win32Exception">Also when the process has ended already.</exception>
        public WindowsJob(IntPtr process, HostLog log)
        {
            this.log = log;
            handle = CreateJobObjectW(IntPtr.Zero, IntPtr.Zero);
            if (handle == IntPtr.Zero || !SetLimits(KillOnJobClose) || !AssignProcessToJobObject(handle, process))
            {
                var cause = new Win32Exception(Marshal.GetLastWin32Error());
                CloseHandle(handle);
                throw cause;
            }
        }

        public static WindowsJob AroundThisProcess(HostLog log)
        {
            try
            {
                return new WindowsJob(GetCurrentProcess(), log);
            }
            catch (Win32Exception cause)
            {
                throw new StartException($"Cannot set up the job that ends the host's children: {cause.Message}");
            }
        }

        public void EndHead(Process head) => ProcessTable.EndAlone(head, log);

        public void Sweep()
        {
            ReleaseApplications();
            CloseHandle(handle);
        }

        /// <summary>
        /// Lets each process that shows a window outlive the job, with all that it has started. A process cannot
        /// leave a job, so this ends the others and then disarms it.
        /// </summary>
        public void ReleaseApplications()
        {
            var ended = new HashSet<int>();
            for (var round = 0; round < MaxRounds; round++)
            {
                var members = Members();
                if (members.Count == 0 || SparedOf(members) is not { Count: > 0 } spared)
                {
                    return;
                }

                var others = members.Except(spared).Where(ended.Add).ToList();
                if (others.Count == 0)
                {
                    break;
                }

                others.ForEach(pid => ProcessTable.EndAlone(pid, log));
            }

            if (!SetLimits(0))
            {
                log.Write($"Cannot spare the applications: {new Win32Exception(Marshal.GetLastWin32Error()).Message}");
            }
        }

        private static HashSet<int> SparedOf(List<int> members) =>
            Lineage.WithDescendants(
                members.Intersect(WindowsDesktop.ProcessesWithWindows()),
                members.Select(pid => (pid, WindowsDesktop.ParentOf(pid))));

        /// <summary>The job's processes, except the host itself.</summary>
        private List<int> Members()
        {
            var list = new ProcessIdList { Pids = new nint[MaxListed] };
            return QueryInformationJobObject(handle, BasicProcessIdList, ref list, Marshal.SizeOf(list), IntPtr.Zero)
                ? list.Pids.Take(list.Listed).Select(pid => (int)pid)
                    .Where(pid => pid != Environment.ProcessId).ToList()
                : new();
        }

        private bool SetLimits(uint flags)
        {
            var limits = new ExtendedLimits { Basic = new BasicLimits { LimitFlags = flags } };
            return SetInformationJobObject(handle, ExtendedLimitInformation, ref limits, Marshal.SizeOf(limits));
        }

        [DllImport("kernel32.dll")]
        private static extern bool CloseHandle(IntPtr handle);

        [DllImport("kernel32.dll", SetLastError = true)]
        private static extern IntPtr CreateJobObjectW(IntPtr attributes, IntPtr name);

        [DllImport("kernel32.dll", SetLastError = true)]
        private static extern bool SetInformationJobObject(IntPtr job, int kind, ref ExtendedLimits limits, int size);

        [DllImport("kernel32.dll", SetLastError = true)]
        private static extern bool AssignProcessToJobObject(IntPtr job, IntPtr process);

        [DllImport("kernel32.dll")]
        private static extern IntPtr GetCurrentProcess();

        [DllImport("kernel32.dll")]
        private static extern bool QueryInformationJobObject(
            IntPtr job, int kind, ref ProcessIdList list, int size, IntPtr written);

        /// <summary>JOBOBJECT_BASIC_PROCESS_ID_LIST.</summary>
        [StructLayout(LayoutKind.Sequential)]
        internal struct ProcessIdList
        {
            public int Assigned;
            public int Listed;

            [MarshalAs(UnmanagedType.ByValArray, SizeConst = MaxListed)]
            public nint[] Pids;
        }

        /// <summary>JOBOBJECT_BASIC_LIMIT_INFORMATION.</summary>
        [StructLayout(LayoutKind.Sequential)]
        internal struct BasicLimits
        {
            public long PerProcessUserTimeLimit;
            public long PerJobUserTimeLimit;
            public uint LimitFlags;
            public nuint MinimumWorkingSetSize;
            public nuint MaximumWorkingSetSize;
            public uint ActiveProcessLimit;
            public nuint Affinity;
            public uint PriorityClass;
            public uint SchedulingClass;
        }

        /// <summary>JOBOBJECT_EXTENDED_LIMIT_INFORMATION, with its IO_COUNTERS spelled out.</summary>
        [StructLayout(LayoutKind.Sequential)]
        internal struct ExtendedLimits
        {
            public BasicLimits Basic;
            public ulong ReadOperationCount;
            public ulong WriteOperationCount;
            public ulong OtherOperationCount;
            public ulong ReadTransferCount;
            public ulong WriteTransferCount;
            public ulong OtherTransferCount;
            public nuint ProcessMemoryLimit;
            public nuint JobMemoryLimit;
            public nuint PeakProcessMemoryUsed;
            public nuint PeakJobMemoryUsed;
        }
    }
}
