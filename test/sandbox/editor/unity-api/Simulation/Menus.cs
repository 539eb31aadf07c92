using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEditor;
using UnityEngine;

namespace Simulation
{
    /// <summary>The main menu: every [MenuItem], and a few of Unity's own.</summary>
    internal static class Menus
    {
        public static IEnumerable<(string Path, Action Run)> All => TypeCache.GetMethodsWithAttribute<MenuItem>()
            .SelectMany(method => method.GetCustomAttributes<MenuItem>()
                .Select(item => (item.menuItem, (Action)(() => method.Invoke(null, null)))))
            .Append(("Assets/Refresh", AssetDatabase.Refresh))
            .Append(("Assets/Create/Folder", CreateFolder))
            .Append(("GameObject/Toggle Active State", ToggleActive));

        public static bool Execute(string path)
        {
            var run = All.FirstOrDefault(item => item.Path == path).Run;
            Native.Call(run);
            return run != null;
        }

        private static void CreateFolder()
        {
            var parent = Selection.objects.Select(AssetDatabase.GetAssetPath)
                .FirstOrDefault(AssetDatabase.IsValidFolder) ?? "Assets";
            ProjectBrowser.Instance.BeginNaming(() =>
            {
                var path = AssetDatabase.GUIDToAssetPath(AssetDatabase.CreateFolder(parent, "New Folder"));
                Selection.objects = new[] { AssetDatabase.LoadMainAssetAtPath(path) };
            });
        }

        private static void ToggleActive()
        {
            foreach (var node in Selection.objects.OfType<GameObject>())
            {
                Undo.RecordObject(node, "Toggle Active State");
                node.SetActive(!node.activeSelf);
                Prefabs.NoteOverrides(node, new[] { nameof(node.m_IsActive) });
            }
        }
    }
}
