using System;
using AgentPanel.Core;
using UnityEditor;

namespace AgentPanel.Editor
{
    /// <summary>Hears of Undo, and of the user's own edits.</summary>
    internal static class UnityChanges
    {
        public static void Watch(EditorServices services)
        {
            var watch = new ChangeWatch(services, () => new UnityWorld(), new UnityAssets());
            ObjectChangeEvents.changesPublished += (ref ObjectChangeEventStream _) => watch.MayHaveChanged();
            // These two tell of scenes that were opened, and of assets that were imported again.
            EditorApplication.hierarchyChanged += watch.MayHaveChanged;
            EditorApplication.projectChanged += watch.MayHaveChanged;
            Undo.undoRedoEvent += (in UndoRedoInfo undo) =>
            {
                watch.MayHaveChanged();
                if (undo.undoName is { } name && name.StartsWith(UndoStep.Prefix, StringComparison.Ordinal))
                {
                    services.Report(EditorReports.Undone(name[UndoStep.Prefix.Length..], undo.isRedo));
                }
            };
        }
    }
}
