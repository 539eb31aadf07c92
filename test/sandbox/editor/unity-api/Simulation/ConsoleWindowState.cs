using System;
using System.Collections.Generic;
using UnityEngine;

namespace Simulation
{
    /// <summary>Unity's Console window. It keeps few rows, since they are copied in every reload.</summary>
    [Serializable]
    internal sealed class ConsoleWindowState
    {
        private const int MaxRows = 100;

        public Queue<ConsoleRow> Rows { get; } = new();
        public int Flags { get; set; } = (1 << 7) | (1 << 8) | (1 << 9);
        public string Search { get; set; } = "";

        public void Add(LogType type, string message, string stack, int context)
        {
            var (mode, shownBy) = type switch
            {
                LogType.Log => (1 << 10, 1 << 7),
                LogType.Warning => (1 << 9, 1 << 8),
                LogType.Assert => (1 << 21, 1 << 9),
                LogType.Exception => (1 << 17, 1 << 9),
                _ => (1 << 8, 1 << 9),
            };
            Rows.Enqueue(new ConsoleRow
            {
                Text = $"{message}\n{stack}",
                StackStart = message.Length + 1,
                Mode = mode,
                Context = context,
                ShownBy = shownBy,
            });
            if (Rows.Count > MaxRows)
            {
                Rows.Dequeue();
            }
        }
    }

    [Serializable]
    internal sealed class ConsoleRow
    {
        public string Text { get; set; } = "";
        public int StackStart { get; set; }
        public int Mode { get; set; }
        public int Context { get; set; }

        /// <summary>The flag of the window's switch for this kind of row.</summary>
        public int ShownBy { get; set; }
    }
}
