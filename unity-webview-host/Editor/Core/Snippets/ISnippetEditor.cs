using System;
using System.Collections.Generic;

namespace AgentPanel.Core
{
    /// <summary>What a snippet's run needs from Unity. For the main thread only.</summary>
    internal interface ISnippetEditor
    {
        IWorld OpenWorld();

        /// <summary>Runs the action as one Undo step.</summary>
        /// <returns>The values that Undo recorded a change of. <c>Path</c> is in Unity's spelling.</returns>
        List<(IItem Target, string Path, string Old, string New)> AsUndoStep(string name, Action action);

        /// <summary>Null for anything but an engine object.</summary>
        string? NameOf(object value);

        bool IsOpen(IScene scene);

        /// <summary>The scene keeps its own path, and stays unsaved.</summary>
        bool SaveCopy(IScene scene, string path);

        void MarkUnsaved(IScene scene);

        /// <summary>Makes overrides of what differs from its prefab.</summary>
        void KeepOverrides(IItem instance);
    }
}
