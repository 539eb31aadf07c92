using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace Simulation
{
    /// <summary>
    /// What each recorded change replaced. Redo is only counted, so that a test can see it being lost.
    /// </summary>
    internal sealed class UndoHistory
    {
        private List<JToken> _entries = new();

        public int Group { get; private set; }
        public string GroupName { get; private set; } = "";
        public int Redos { get; private set; }
        public int LastGroup => GroupOf(_entries[^1]);

        /// <summary>What <c>Undo.RecordObject</c> has seen since the last flush.</summary>
        public Dictionary<Object, JObject> Untold { get; } = new();

        /// <summary>The names of the steps, oldest first.</summary>
        public IEnumerable<string> Steps => _entries.GroupBy(GroupOf).Select(step => (string)step.Last()["name"]!);

        public static UndoHistory From(JToken data) =>
            new() { _entries = data["entries"]!.ToList(), Group = (int)data["group"]!, Redos = (int)data["redos"]! };

        public JObject ToJson() => new() { ["entries"] = new JArray(_entries), ["group"] = Group, ["redos"] = Redos };

        public void NextGroup() => (Group, GroupName) = (Group + 1, "");

        public void NameGroup(string name)
        {
            GroupName = name;
            _entries.FindAll(entry => GroupOf(entry) == Group).ForEach(entry => entry["name"] = name);
        }

        /// <summary>To be called before these objects change.</summary>
        public void Record(string name, params Object?[] targets) =>
            Add(name, "before", new JArray(targets.OfType<Object>().Select(Records.Of)), targets);

        public void RecordCreated(string name, Object made) => Add(name, "made", made.Id, made);

        public void Collapse(int group) =>
            _entries.FindAll(entry => GroupOf(entry) > group).ForEach(entry => entry["group"] = group);

        public void UndoStep()
        {
            if (_entries.Count > 0)
            {
                RevertDownTo(GroupOf(_entries[^1]));
                Redos++;
                NextGroup();
            }
        }

        public void RevertDownTo(int group)
        {
            for (; _entries.Count > 0 && _entries[^1] is var last
                && GroupOf(last) >= group; _entries.RemoveAt(_entries.Count - 1))
            {
                if (last["before"] is { } records)
                {
                    Records.Restore(records.ToList());
                }
                else
                {
                    World.Now.Objects.GetValueOrDefault((int)last["made"]!)?.Release();
                }
            }

            Prefabs.UpdateInstances();
        }

        private static int GroupOf(JToken entry) => (int)entry["group"]!;

        private void Add(string name, string key, JToken value, params Object?[] targets)
        {
            _entries.Add(
                new JObject { ["group"] = Group, ["name"] = GroupName != "" ? GroupName : name, [key] = value });
            (Redos, World.Now.HierarchyChanged) = (0, true);
            World.Now.AssetObjectChanged |= targets.Any(target => target is not (null or GameObject or Component));
            foreach (var scene in targets.OfType<Object>().Select(World.SceneOf).OfType<SceneData>())
            {
                scene.m_Dirty |= !Native.State.Playing;
            }
        }
    }
}
