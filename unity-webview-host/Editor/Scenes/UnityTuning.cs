using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text.RegularExpressions;
using System.Threading;
using AgentPanel.Core;
using UnityEditor;
using UnityEngine;
using Object = UnityEngine.Object;

namespace AgentPanel.Editor
{
    /// <summary>Tells <see cref="Tuning"/> what goes through Undo while the game runs.</summary>
    internal static class UnityTuning
    {
        private const string ManagedReference = @"^managedReferences\[(-?[0-9]{1,19})\]";

        public static void Watch(EditorServices services)
        {
            Tuning? tuning = new(services, () => new UnityWorld(), new UnityAssets(), NumberInScene);
            UndoPropertyModification[] Hear(UndoPropertyModification[] modifications)
            {
                try
                {
                    if (EditorApplication.isPlaying && tuning is { IsRecording: true })
                    {
                        Record(tuning, modifications);
                    }
                }
                catch (Exception error) when (error is not ThreadAbortException)
                {
                    // Unity needs the list back, or the user's edit would be missing from Undo.
                    Debug.LogWarning($"Agent Panel cannot offer to keep this change after Play: {error.Message}");
                }

                return modifications;
            }

            void Follow(in UndoRedoInfo undo)
            {
                if (undo.isRedo)
                {
                    tuning?.Redone();
                }
                else
                {
                    tuning?.Undone(undo.undoGroup);
                }

                tuning?.MayHaveChanged();
            }

            void FollowMode(PlayModeStateChange change)
            {
                // So that each change is heard on its own side of this one.
                Undo.FlushUndoRecordObjects();
                tuning?.SetRunning(change == PlayModeStateChange.EnteredPlayMode);
                if (change == PlayModeStateChange.EnteredEditMode)
                {
                    tuning?.EndRun();
                }
            }

            Undo.postprocessModifications += Hear;
            Undo.undoRedoEvent += Follow;
            UndoStep.TakenBack += group => tuning?.Undone(group);
            EditorApplication.playModeStateChanged += FollowMode;
            ObjectChangeEvents.changesPublished += (ref ObjectChangeEventStream _) => tuning?.MayHaveChanged();
            EditorApplication.hierarchyChanged += () => tuning?.MayHaveChanged();

            // What it heard after saving itself would be lost. Removing the handlers instead would delay the reload.
            services.Unloading += () => tuning = null;
        }

        /// <summary>Play mode unpacks a prefab instance, and joins each object's two numbers in this way.</summary>
        public static string? NumberInScene(IItem item) =>
            GlobalObjectId.GetGlobalObjectIdSlow(UnityItem.Unwrap(item)) is { targetObjectId: not 0 } id
                ? ((id.targetObjectId ^ id.targetPrefabId) & long.MaxValue).ToString(CultureInfo.InvariantCulture)
                : null;

        private static void Record(Tuning tuning, UndoPropertyModification[] modifications)
        {
            var world = new UnityWorld();
            foreach (var ofOne in modifications.GroupBy(one => (one.currentValue ?? one.previousValue)?.target))
            {
                if (world.Wrap(ofOne.Key) is { } owner)
                {
                    tuning.Edited(owner, PartsOf(ofOne.Key!, ofOne), Undo.GetCurrentGroup());
                }
            }
        }

        private static IEnumerable<(string, string, string)> PartsOf(
            Object target, IEnumerable<UndoPropertyModification> modifications) => modifications.Select(one => (
                FieldPath(target, (one.currentValue ?? one.previousValue).propertyPath),
                TextOf(one.previousValue), TextOf(one.currentValue)));

        private static string TextOf(PropertyModification? side) =>
            side?.objectReference is var target && target != null ? ObjectIds.Of(target) : side?.value ?? "";

        /// <summary>Undo names what a [SerializeReference] field holds by its id, and not by the field.</summary>
        private static string FieldPath(Object target, string path)
        {
            if (Regex.Match(path, ManagedReference) is not { Success: true } match)
            {
                return path;
            }

            var id = long.Parse(match.Groups[1].Value, CultureInfo.InvariantCulture);
            using var serialized = new SerializedObject(target);
            var (property, entered) = (serialized.GetIterator(), new HashSet<long>());
            for (var enter = true; property.Next(enter);)
            {
                var isManaged = property.propertyType == SerializedPropertyType.ManagedReference;
                if (isManaged && property.managedReferenceId == id)
                {
                    return property.propertyPath + path[match.Length..];
                }

                // They can form a cycle.
                enter = isManaged
                    ? entered.Add(property.managedReferenceId)
                    : property.propertyType == SerializedPropertyType.Generic;
            }

            return path;
        }
    }
}
