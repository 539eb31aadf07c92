using System;
using System.Diagnostics;
using Simulation;

namespace UnityEditor
{
    [AttributeUsage(AttributeTargets.Method)]
    public class InitializeOnLoadMethodAttribute : Attribute
    {
    }

    [AttributeUsage(AttributeTargets.Class)]
    public class InitializeOnLoadAttribute : Attribute
    {
    }

    public enum PlayModeStateChange
    {
        EnteredEditMode = 0,
        ExitingEditMode = 1,
        EnteredPlayMode = 2,
        ExitingPlayMode = 3,
    }

    public sealed class EditorApplication
    {
        public delegate void CallbackFunction();

        public static CallbackFunction? update;

        public static event Action? quitting;
        public static event Action? hierarchyChanged;
        public static event Action? projectChanged;
        public static event Action<PlayModeStateChange>? playModeStateChanged;

        public static string applicationContentsPath => Native.State.ContentsPath;
        public static bool isPlaying => Native.State.Playing;
        public static bool isPlayingOrWillChangePlaymode => Native.State.WantsPlay;
        public static bool isCompiling => Compiling.IsUnderWay || Native.State.ReloadsNewCode;
        public static double timeSinceStartup =>
            Native.OnMainThread((double)Stopwatch.GetTimestamp() / Stopwatch.Frequency);

        public static bool isPaused
        {
            get => Native.State.Paused;
            set => Native.State.Paused = value;
        }

        public static void EnterPlaymode() => Native.State.WantsPlay = true;

        public static void ExitPlaymode() => Native.State.WantsPlay = false;

        public static void Step() => (Native.State.Paused, Native.State.Steps) = (true, Native.State.Steps + 1);

        /// <summary>It is only noted, so that the sandbox lives on.</summary>
        public static void Exit(int returnValue) => Native.State.Opened.Add($"Exit {returnValue}");

        public static void Beep() => Native.State.Beeps++;

        public static bool ExecuteMenuItem(string menuItemPath) => Menus.Execute(menuItemPath);

        internal static void RaiseHierarchyChanged() => Native.Call(hierarchyChanged);

        internal static void RaiseProjectChanged() => Native.Call(projectChanged);

        internal static void Raise(PlayModeStateChange change) =>
            Native.Call(() => playModeStateChanged?.Invoke(change));

        internal static void SignalTick() => Native.Wake();

        internal static void RaiseQuitting() => quitting?.Invoke();
    }

    public static class AssemblyReloadEvents
    {
        public delegate void AssemblyReloadCallback();

        public static event AssemblyReloadCallback? beforeAssemblyReload;

        internal static void RaiseBefore() => beforeAssemblyReload?.Invoke();
    }

    public class SessionState
    {
        public static string GetString(string key, string defaultValue) =>
            Native.State.Session.TryGetValue(key, out var value) ? value : defaultValue;

        public static void SetString(string key, string value) => Native.State.Session[key] = value;

        public static void EraseString(string key) => Native.State.Session.Remove(key);
    }
}
