using AgentPanel.Core;
using UnityEditor;

namespace AgentPanel.Editor
{
    internal static class PingChecks
    {
        public static void Run(CheckReport report, UnityWorld world) =>
            report.Check("An object's link pings it, and the selection and the keyboard stay", () =>
            {
                using var transaction = world.Begin("Self-check");
                var address = transaction.Create(primitive: null, parent: null).Id;
                var (focused, selected) = (EditorWindow.focusedWindow, Selection.activeObject);
                CheckReport.Expect(UserQueries.Ping(world, address, 1, new UnityContext()), true);
                CheckReport.Expect(EditorWindow.focusedWindow == focused && Selection.activeObject == selected, true);
            });
    }
}
