using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using AgentPanel.Core;
using UnityEditor;
using UnityEngine;

namespace AgentPanel.Editor
{
    internal sealed class UnityMenus : IMenus
    {
        /// <summary>
        /// This method is internal. If Unity removes it, a new asset is written only when the Project window loses
        /// focus.
        /// </summary>
        public static MethodInfo? EndRenaming => typeof(EditorApplication).Assembly
            .GetType("UnityEditor.ProjectBrowser")?.GetMethod("EndRenaming", Type.EmptyTypes);

        public bool Execute(string item) => EditorApplication.ExecuteMenuItem(item);

        public IEnumerable<string> ItemsUnder(string menu) => Unsupported.GetSubmenus(menu);

        public void AcceptNewAssetName()
        {
            if (EndRenaming is { } end)
            {
                var windows = Resources.FindObjectsOfTypeAll<EditorWindow>();
                foreach (var window in windows.Where(end.DeclaringType!.IsInstanceOfType))
                {
                    end.Invoke(window, null);
                }
            }
        }

        public Action RememberFocus()
        {
            var focused = EditorWindow.focusedWindow;
            return () =>
            {
                if (focused != null && EditorWindow.focusedWindow != focused)
                {
                    focused.Focus();
                }
            };
        }

        public List<(string Type, string Message)> LogsDuring(Action action)
        {
            var logs = new List<(string, string)>();
            void Hear(string message, string stack, LogType type) =>
                logs.Add((UnityEditorAdapter.NameOf(type), message ?? ""));

            // This event is for the main thread alone, so other threads' lines are not blamed on the action.
            Application.logMessageReceived += Hear;
            try
            {
                action();
                return logs;
            }
            finally
            {
                Application.logMessageReceived -= Hear;
            }
        }
    }
}
