using System;
using System.Collections.Generic;
using System.Reflection;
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
                return ReadRows(withCounts: true);
            }
            finally
            {
                Show(flags, search);
            }
        }

        /// <summary>Reads the latest rows, and leaves the window's switches alone unless they hide an error.</summary>
        public static List<ConsoleEntry> ReadLatest() =>
            ((int)Call("get_consoleFlags")! & ShowErrors) != 0
            && string.IsNullOrEmpty((string?)Call("GetFilteringText"))
                ? ReadRows(withCounts: false)
                : ReadProblems();

        private static void Show(int flags, string search)
        {
            Array.ForEach(Switches, flag => Call("SetConsoleFlag", flag, (flags & flag) != 0));
            Call("SetFilteringText", search);
        }

        private static List<ConsoleEntry> ReadRows(bool withCounts)
        {
            var (rows, type) = (new List<ConsoleEntry>(), Named("LogEntry"));
            var entry = Activator.CreateInstance(type)!;
            FieldInfo Field(string name) => type.GetField(name) ?? throw new MissingFieldException(type.Name, name);
            var (message, mode, stackStart) = (Field("message"), Field("mode"), Field("callstackTextStartUTF16"));
            var (objectId, read) = (type.GetField(ObjectIds.LogEntryField), Method("GetEntryInternal"));

            // The Console is locked from here on, so nothing may log.
            var count = (int)Call("StartGettingEntries")!;
            try
            {
                for (var row = Math.Max(0, count - MaxRows); row < count; row++)
                {
                    if (read.Invoke(null, new[] { row, entry }) is true)
                    {
                        var (text, id) = ((string?)message.GetValue(entry) ?? "", objectId?.GetValue(entry));
                        rows.Add(new ConsoleEntry((int)mode.GetValue(entry)!, text, (int)stackStart.GetValue(entry)!)
                        {
                            Count = withCounts ? Math.Max(1, (int)Call("GetEntryCount", row)!) : 1,
                            NameObject = () => NameOf(id),
                        });
                    }
                }

                return rows;
            }
            finally
            {
                Call("EndGettingEntries");
            }
        }

        private static string? NameOf(object? id)
        {
            var world = new UnityWorld();
            return ObjectIds.OfLogEntry(id) is { } text && world.Find(text) is { } item
                ? new Addresses(world).WithId(item)
                : null;
        }

        private static object? Call(string method, params object[] arguments) => Method(method).Invoke(null, arguments);

        private static MethodInfo Method(string name) =>
            Named("LogEntries").GetMethod(name) ?? throw new MissingMethodException("LogEntries", name);

        private static Type Named(string name) =>
            typeof(EditorApplication).Assembly.GetType("UnityEditor." + name, throwOnError: true)!;
    }
}
