using System;
using System.Collections.Generic;
using System.Linq;
using Simulation;

namespace UnityEditor
{
    internal sealed class LogEntry
    {
        public string message = "";
        public int mode;
#if UNITY_6000_4_OR_NEWER
        public UnityEngine.EntityId entityId;
#else
        public int instanceID;
#endif
        public int callstackTextStartUTF16;
    }

    /// <summary>As in Unity, it gives only the rows that the window's switches and search let through.</summary>
    internal sealed class LogEntries
    {
        private static List<ConsoleRow>? _shown;

        public static int consoleFlags => Window.Flags;

        private static ConsoleWindowState Window => Native.State.Console;

        public static void SetConsoleFlag(int bit, bool value) =>
            Window.Flags = value ? Window.Flags | bit : Window.Flags & ~bit;

        public static string GetFilteringText() => Window.Search;

        public static void SetFilteringText(string filteringText) => Window.Search = filteringText;

        public static int StartGettingEntries()
        {
            var rows = Window.Rows.Where(row => (Window.Flags & row.ShownBy) != 0
                && row.Text.Contains(Window.Search, StringComparison.OrdinalIgnoreCase));
            _shown = ((Window.Flags & 1) != 0 ? rows.GroupBy(row => row.Text).Select(Enumerable.First) : rows).ToList();
            return _shown.Count;
        }

        public static bool GetEntryInternal(int row, LogEntry outputEntry)
        {
            var shown = _shown![row];
            (outputEntry.message, outputEntry.mode, outputEntry.callstackTextStartUTF16) =
                (shown.Text, shown.Mode, shown.StackStart);
#if UNITY_6000_4_OR_NEWER
            outputEntry.entityId = UnityEngine.EntityId.FromULong((ulong)shown.Context);
#else
            outputEntry.instanceID = shown.Context;
#endif
            return true;
        }

        public static int GetEntryCount(int row) =>
            (Window.Flags & 1) != 0 ? Window.Rows.Count(other => other.Text == _shown![row].Text) : 1;

        public static void EndGettingEntries() => _shown = null;

        public static void Clear()
        {
            Window.Rows.Clear();
            Native.State.Opened.Add("Console cleared");
        }
    }
}
