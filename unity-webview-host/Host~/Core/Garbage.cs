using System;
using System.Runtime;
using System.Threading;

namespace AgentPanel.Host
{
    /// <summary>
    /// A large message leaves several copies behind. With memory to spare .NET keeps hundreds of megabytes of them,
    /// though Unity could use the room.
    /// </summary>
    internal static class Garbage
    {
        private const int LargeLength = 1024 * 1024;
        private const int WaitMs = 300;

        // .NET 6 lacks this mode, which also hands the freed memory back at once.
        private static readonly GCCollectionMode Mode =
            Enum.TryParse<GCCollectionMode>("Aggressive", out var mode) ? mode : GCCollectionMode.Forced;

        private static readonly Timer Due = new(_ => Collect());
        private static int isDue;

        /// <summary>Safe on any thread.</summary>
        public static void AfterMessage(int length)
        {
            if (length > LargeLength && Interlocked.Exchange(ref isDue, 1) == 0)
            {
                Due.Change(WaitMs, Timeout.Infinite);
            }
        }

        private static void Collect()
        {
            GCSettings.LargeObjectHeapCompactionMode = GCLargeObjectHeapCompactionMode.CompactOnce;
            GC.Collect(GC.MaxGeneration, Mode, blocking: true, compacting: true);
            Volatile.Write(ref isDue, 0);
        }
    }
}
