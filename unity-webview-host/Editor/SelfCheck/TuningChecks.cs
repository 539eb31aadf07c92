using System.Collections.Generic;
using System.Linq;
using AgentPanel.Core;
using UnityEditor;

namespace AgentPanel.Editor
{
    /// <summary>What keeping values from Play mode needs of Unity.</summary>
    internal static class TuningChecks
    {
        private const string InstanceKey = "selfCheck.instance";

        /// <summary>It runs in both modes, and leaves a step to redo.</summary>
        public static void CheckUndo(CheckReport report, UnityWorld world) =>
            report.Check("Undo tells which value was changed, and in which step", () =>
            {
                var (heard, undone) = (new List<(string Path, int Group)>(), -1);
                UndoPropertyModification[] Hear(UndoPropertyModification[] all)
                {
                    heard.AddRange(all.Select(one => (one.currentValue.propertyPath, Undo.GetCurrentGroup())));
                    return all;
                }

                void Follow(in UndoRedoInfo undo) => undone = undo.undoGroup;
                using (var transaction = world.Begin("Self-check"))
                {
                    var place = transaction.Create(primitive: null, parent: null).Components[0];
                    Undo.postprocessModifications += Hear;
                    transaction.Change(place, root =>
                        PropertyPaths.Existing(root, "m_LocalScale.y").Property.Value = 2);
                    transaction.Commit();
                    Undo.postprocessModifications -= Hear;
                }

                Undo.undoRedoEvent += Follow;
                Undo.PerformUndo();
                Undo.undoRedoEvent -= Follow;
                CheckReport.Expect(string.Join(", ", heard), ("m_LocalScale.y", undone));
            });

        /// <summary>Notes a prefab instance in Edit mode, which <see cref="CheckInstance"/> later looks for.</summary>
        public static void NoteInstance() => new UnitySessionStore().Write(
            InstanceKey,
            new UnityWorld().AllNodes().FirstOrDefault(node => node.FollowsPrefab) is { } instance
                ? $"{instance.Id} {UnityTuning.NumberInScene(instance)}"
                : "");

        public static void CheckInstance(CheckReport report)
        {
            const string name = "A prefab instance is known in both modes";
            if (new UnitySessionStore().Read(InstanceKey)?.Split(' ') is { Length: 2 } noted)
            {
                report.Check(name, () => CheckReport.Expect(
                    new UnityWorld().Find(noted[0]) is { } played ? UnityTuning.NumberInScene(played) : "no object",
                    noted[1]));
            }
            else
            {
                report.Skip(name, "first run the other self-check, in a scene that has one");
            }
        }
    }
}
