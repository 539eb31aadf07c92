using System.IO;
using System.Linq;
using AgentPanel.Core;
using Newtonsoft.Json.Linq;
using UnityEditor;
using UnityEngine;

namespace AgentPanel.Editor
{
    internal static class MenuChecks
    {
        private const string Create = "uap_menu: a Create item writes its asset, and the keyboard stays";

        /// <param name="folder">An asset folder that the caller removes.</param>
        public static void Run(CheckReport report, EditorMethods methods, string folder)
        {
            report.Check("A new asset's name can be confirmed", () =>
                CheckReport.Expect(UnityMenus.EndRenaming != null, true));
            if (Application.isBatchMode)
            {
                report.Skip(Create, "that needs a window");
            }
            else
            {
                report.Check(Create, () => CreateFolder(methods, folder));
            }
        }

        private static void CreateFolder(EditorMethods methods, string parent)
        {
            var (focused, before) = (EditorWindow.focusedWindow, AssetDatabase.GetAllAssetPaths());
            methods.Commands["menu"](
                new JObject { ["select"] = new JArray(parent), ["item"] = "Assets/Create/Folder" });

            // With no Project window, Unity ignores the selection and puts it in Assets.
            var made = AssetDatabase.GetAllAssetPaths().Except(before)
                .Where(path => Directory.Exists(path) && Directory.GetFileSystemEntries(path).Length == 0).ToList();
            CheckReport.Expect(made.Count, 1);
            AssetDatabase.DeleteAsset(made[0]);
            CheckReport.Expect(focused == null || EditorWindow.focusedWindow == focused, true);
        }
    }
}
