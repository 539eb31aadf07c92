using System;
using System.IO;
using Simulation;

namespace UnityEngine
{
    public enum RuntimePlatform
    {
        OSXEditor = 0,
        WindowsEditor = 7,
        LinuxEditor = 16,
    }

    public enum SystemLanguage
    {
        English = 10,
        Japanese = 22,
    }

    public class Application
    {
        public delegate void LogCallback(string condition, string stackTrace, LogType type);

        public static event LogCallback? logMessageReceived;
        public static event LogCallback? logMessageReceivedThreaded;

        public static bool isBatchMode => Native.State.BatchMode;
        public static bool runInBackground => Native.State.RunInBackground;

        // Mono calls both systems Unix.
        public static RuntimePlatform platform =>
            Directory.Exists("/System/Library/CoreServices") ? RuntimePlatform.OSXEditor : RuntimePlatform.LinuxEditor;

        public static string dataPath => Native.State.ProjectPath + "/Assets";

#if UNITY_6000_5_OR_NEWER
        public static string unityVersion => Native.OnMainThread("6000.5.2f1");
#else
        public static string unityVersion => Native.OnMainThread("2022.3.22f1");
#endif

        public static SystemLanguage systemLanguage => Native.OnMainThread(
            Environment.GetEnvironmentVariable("LANG")?.StartsWith("ja", StringComparison.Ordinal) == true
                ? SystemLanguage.Japanese
                : SystemLanguage.English);

        public static void OpenURL(string url) => Native.State.OpenedUrls.Add(url);

        internal static void RaiseLog(string message, string stack, LogType type, int context)
        {
            if (Native.IsMainThread)
            {
                Native.State.Console.Add(type, message, stack, context);
                logMessageReceived?.Invoke(message, stack, type);
            }

            logMessageReceivedThreaded?.Invoke(message, stack, type);
        }
    }
}
