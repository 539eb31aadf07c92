using System;
using System.Collections.Generic;
using System.Linq;
using AgentPanel.Core;
using UnityEditor;
using UnityEngine;
using Object = UnityEngine.Object;

namespace AgentPanel.Editor
{
    internal sealed class UnityScratch : IScratch
    {
        private readonly UnityWorld _world;
        private readonly List<GameObject> _made = new();

        public UnityScratch(UnityWorld world) => _world = world;

        public INode NewObject()
        {
            // With these flags it is in no scene, and while it is inactive no script on it wakes.
            _made.Add(EditorUtility.CreateGameObjectWithHideFlags("GameObject", HideFlags.HideAndDontSave));
            _made[^1].SetActive(false);
            return new UnityNode(_world, _made[^1]);
        }

        public IReadOnlyList<IPart> TryComponent(Type type, IEnumerable<Type> present)
        {
            var node = NewObject();
            var (sample, needed) = (UnityItem.Unwrap(node), UnityWorld.RequirementsOf(type).ToList());
            // Adding a script runs its Reset, so only scripts that can affect the answer are added.
            bool Matters(Type other) => !other.IsSubclassOf(typeof(MonoBehaviour))
                || FamilyOf(other) == FamilyOf(type) || needed.Any(one => one.IsAssignableFrom(other));
            foreach (var other in present.Where(Matters).Where(other => sample.GetComponent(other) == null))
            {
                sample.AddComponent(other);
            }

            return Added(node, () => sample.AddComponent(type));
        }

        public static IReadOnlyList<IPart> Added(INode node, Action add)
        {
            var before = node.Components.Select(part => part.Id).ToHashSet();
            add();
            return node.Components.Where(part => !before.Contains(part.Id)).ToList();
        }

        public void Dispose() => _made.ForEach(sample => Object.DestroyImmediate(sample));

        private static Type FamilyOf(Type type) =>
            type.BaseType is { } above && above.IsSubclassOf(typeof(MonoBehaviour)) ? FamilyOf(above) : type;
    }
}
