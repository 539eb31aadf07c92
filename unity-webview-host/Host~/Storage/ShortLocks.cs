using System;
using System.IO;
using System.Threading;

namespace AgentPanel.Host
{
    /// <summary>Virus scanners, indexers and sync clients hold a file for a moment. This waits that out.</summary>
    internal static class ShortLocks
    {
        public const int MaxPauses = 100;
        private const int PauseMs = 20;
        private const int SharingViolation = unchecked((int)0x80070020);
        private const int LockViolation = unchecked((int)0x80070021);
        private const int MappedElsewhere = unchecked((int)0x800704C8);
        private const int LinuxWouldBlock = 11;
        private const int MacWouldBlock = 35;

        public static T Read<T>(Func<T> read) => Retry(read, IsLock, Pause);

        public static void Change(Action change) => Change(() =>
            {
                change();
                return true;
            });

        public static T Change<T>(Func<T> change) =>
            Retry(change, error => MayPass(error, OperatingSystem.IsWindows()), Pause);

        /// <summary>Windows says "access denied" when the file to replace or delete is open elsewhere.</summary>
        public static bool MayPass(Exception changeError, bool onWindows) =>
            IsLock(changeError) || (onWindows && changeError is UnauthorizedAccessException);

        public static T Retry<T>(Func<T> work, Func<Exception, bool> mayPass, Action pause)
        {
            for (var pauses = 0; ; pauses++)
            {
                try
                {
                    return work();
                }
                catch (Exception error) when (pauses < MaxPauses && mayPass(error))
                {
                    pause();
                }
            }
        }

        private static bool IsLock(Exception error) =>
            error is IOException
            && (error.HResult is SharingViolation or LockViolation or MappedElsewhere
                || error.HResult == (OperatingSystem.IsMacOS() ? MacWouldBlock : LinuxWouldBlock));

        private static void Pause() => Thread.Sleep(PauseMs);
    }
}
