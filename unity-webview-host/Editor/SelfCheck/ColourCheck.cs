using System;
using System.Reflection;
using AgentPanel.Core;
using UnityEditor;
using UnityEditorInternal;
using UnityEngine;

namespace AgentPanel.Editor
{
    /// <summary>Draws a frame the way that the page's are drawn, and reads it back from the screen.</summary>
    internal static class ColourCheck
    {
        private const string RepaintNow = "RepaintImmediately";

        public static void Run(CheckReport report, PanelSession session)
        {
            var name = $"The window draws true colours ({QualitySettings.activeColorSpace} colour space)";
            if (session.View is AgentPanelWindow { ShowsPage: true } window)
            {
                report.Check(name, () => window.WhileShowing(KnownColour.Frame, () => ExpectOnScreen(window)));
            }
            else
            {
                report.Skip(name, "open Window > Agent Panel, and wait for the page to show");
            }
        }

        private static void ExpectOnScreen(EditorWindow window)
        {
            var repaint = typeof(EditorWindow).GetMethod(RepaintNow, BindingFlags.Instance | BindingFlags.NonPublic)
                ?? throw new MissingMethodException(nameof(EditorWindow), RepaintNow);
            window.Focus();
            repaint.Invoke(window, null);
            var area = window.position;
            var middle = new Vector2(area.x + (area.width / 2), area.y + (area.height / 2));
            var seen = InternalEditorUtility.ReadScreenPixel(middle, 1, 1)[0];
            KnownColour.Expect(seen.r, seen.g, seen.b);
        }
    }
}
