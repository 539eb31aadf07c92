using System.Collections.Generic;
using System.Linq;
using AgentPanel.Core;
using Newtonsoft.Json.Linq;
using UnityEngine;

namespace AgentPanel.Editor
{
    /// <summary>
    /// Sends events through the real window. What comes out is held back, so the page sees none of it.
    /// </summary>
    internal static class InputChecks
    {
        private static readonly Vector2 Inside = new(100, 100);

        public static void Run(CheckReport report, PanelSession session)
        {
            if (session.View is not AgentPanelWindow { ShowsPage: true } window)
            {
                report.Skip("The window's input", "open Window > Agent Panel, and wait for the page to show");
                return;
            }

            void Check(string name, string expected, params Event[] events) => report.Check("Input: " + name, () =>
            {
                var sent = new List<JObject>();
                session.InputTap = sent.Add;
                try
                {
                    System.Array.ForEach(events, one => window.SendEvent(one));
                }
                finally
                {
                    session.InputTap = null;
                }

                CheckReport.Expect(string.Join(", ", sent.Select(Describe)), expected);
            });

            Check("typing", "text a, text あ", Character('a'), Character('あ'));
            Check(
                "a key", "key down Tab, key up Tab",
                new Event { type = EventType.KeyDown, keyCode = KeyCode.Tab },
                new Event { type = EventType.KeyUp, keyCode = KeyCode.Tab });
            Check(
                "a click", "mouse down, mouse up",
                new Event { type = EventType.MouseDown, mousePosition = Inside, clickCount = 1 },
                new Event { type = EventType.MouseUp, mousePosition = Inside, clickCount = 1 });
            Check(
                "the wheel", "wheel",
                new Event { type = EventType.ScrollWheel, mousePosition = Inside, delta = new Vector2(0, 3) });
            Check(
                "a command", "edit selectAll",
                new Event { type = EventType.ExecuteCommand, commandName = "SelectAll" });
            Check(
                "Shift+Delete", PanelService.Platform == Platform.MacOS ? "key down Delete, key up Delete" : "edit cut",
                new Event { type = EventType.ExecuteCommand, commandName = "Delete" });
        }

        private static Event Character(char typed) => new() { type = EventType.KeyDown, character = typed };

        private static string Describe(JObject message) => string.Join(" ", message.Properties()
            .Where(field => field.Name is "type" or "action" or "key" or "text" or "command")
            .Select(field => field.Value));
    }
}
