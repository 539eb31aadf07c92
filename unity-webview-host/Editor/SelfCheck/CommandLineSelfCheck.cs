using UnityEditor;
using UnityEngine;

namespace AgentPanel.Editor
{
    /// <summary>For Unity's <c>-batchmode -executeMethod AgentPanel.Editor.CommandLineSelfCheck.Run</c>.</summary>
    public static class CommandLineSelfCheck
    {
        /// <summary>In batch mode Unity then exits: with 1 if a check failed, and otherwise with 0.</summary>
        public static void Run()
        {
            var passed = SelfCheck.Run();
            if (Application.isBatchMode)
            {
                EditorApplication.Exit(passed ? 0 : 1);
            }
        }
    }
}
