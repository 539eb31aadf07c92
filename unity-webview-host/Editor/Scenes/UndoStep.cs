using System;
using UnityEditor;

namespace AgentPanel.Editor
{
    /// <summary>
    /// Unity begins a new Undo group only at the user's clicks and keys. So a step closes the group before it and its
    /// own, or it would share one with the user's edits.
    /// </summary>
    internal sealed class UndoStep
    {
        public const string Prefix = "Claude: ";

        private readonly int _group;

        public UndoStep(string name)
        {
            Name = Prefix + name;
            Undo.FlushUndoRecordObjects();
            Undo.IncrementCurrentGroup();
            Undo.SetCurrentGroupName(Name);
            _group = Undo.GetCurrentGroup();
        }

        /// <summary>
        /// Raised with the Undo group when a step is taken back, since Unity may not report that as an Undo.
        /// </summary>
        public static event Action<int>? TakenBack;

        public string Name { get; }

        public void Keep()
        {
            Undo.FlushUndoRecordObjects();
            Undo.SetCurrentGroupName(Name);
            Undo.CollapseUndoOperations(_group);
            Undo.IncrementCurrentGroup();
        }

        public void TakeBack()
        {
            Undo.FlushUndoRecordObjects();
            Undo.RevertAllDownToGroup(_group);
            TakenBack?.Invoke(_group);
            Undo.IncrementCurrentGroup();
        }
    }
}
