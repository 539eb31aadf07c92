using System;
using System.Collections.Generic;
using AgentPanel.Core;
using UnityEditor;

namespace AgentPanel.Editor
{
    /// <summary>Reads the Console window's rows. Nothing public does, so every member is reached by name.</summary>
    internal static class UnityConsole
    {
        private const int MaxRows = 5000;

        // Unity's ConsoleFlags.
        private const int Collapse = 1 << 0;
        private const int ShowLogs = 1 << 7;
        private const int ShowWarnings = 1 << 8;
        private const int ShowErrors = 1 << 9;
        private static readonly int[] Switches = { Collapse, ShowLogs, ShowWarnings, ShowErrors };

        /// <summary>The latest errors and warnings, each once, oldest first. Throws if a member has gone.</summary>
        public static List<ConsoleEntry> ReadProblems()
        {
            // Unity gives only the rows that the window's switches and search field let through.
            var (flags, search) = ((int)Call("get_consoleFlags")!, (string?)Call("GetFilteringText") ?? "");
            try
            {
                Show(Collapse | ShowWarnings | ShowErrors, "");
                return ReadRows();
            }
            finally
            {
                Show(flags, search);
            }
        }

        private static void Show(int flags, string search)
        {
            Array.ForEach(Switches, flag => Call("SetConsoleFlag", flag, (flags & flag) != 0));
            Call("SetFilteringText", search);
        }

        private static List<ConsoleEntry> ReadRows()
        {
            var (rows, type) = (new List<ConsoleEntry>(), Named("LogEntry"));
            var entry = Activator.CreateInstance(type)!;
            T Field<T>(string name) =>
                (T)(type.GetField(name) ?? throw new MissingFieldException(type.Name, name)).GetValue(entry)!;

            // The Console is locked from here on, so nothing may log.
            var count = (int)Call("StartGettingEntries")!;
            try
            {
                for (var row = Math.Max(0, count - MaxRows); row < count; row++)
                {
                    if (Call("GetEntryInternal", row, entry) is true)
                    {
                        var text = Field<string?>("message") ?? "";
                        rows.Add(new ConsoleEntry(Field<int>("mode"), text, Field<int>("callstackTextStartUTF16")));
                    }
                }

                return rows;
            }
            finally
            {
                Call("EndGettingEntries");
            }
        }

        private static object? Call(string method, params object[] arguments) =>
            (Named("LogEntries").GetMethod(method) ?? throw new MissingMethodException("LogEntries", method))
            .Invoke(null, arguments);

        private static Type Named(string name) =>
            typeof(EditorApplication).Assembly.GetType("UnityEditor." + name, throwOnError: true)!;
    }
}
