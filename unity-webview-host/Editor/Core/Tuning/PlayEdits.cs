using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>
    /// The values that were changed through Undo in the present Play run. People and tools use Undo, and games do not.
    /// Each value is read when it is set, since the game may change it afterwards.
    /// </summary>
    internal sealed class PlayEdits
    {
        public const int MaxValues = 500;
        private const string Undone = "undone";
        private readonly PlayedObjects _objects;

        // One for each value and Undo group, oldest first.
        private readonly List<JObject> _edits;

        public PlayEdits(PlayedObjects objects, JToken? saved) =>
            (_objects, _edits) = (objects, saved?.Cast<JObject>().ToList() ?? new());

        /// <summary>Some were left out, past <see cref="MaxValues"/>.</summary>
        public bool Overflowed { get; set; }

        public JArray ToJson() => new(_edits);

        /// <param name="parts">As Undo names them, each with its old and new value as text.</param>
        public void Add(IItem owner, IEnumerable<(string Path, string Before, string After)> parts, int group)
        {
            // A new edit ends Redo.
            _edits.RemoveAll(edit => edit.ContainsKey(Undone));
            using var sheet = owner.OpenProperties();
            foreach (var value in parts.GroupBy(part => TunedPaths.ValueAt(sheet.Root, part.Path)))
            {
                if (value.Key != null && EditOf(owner, value.Key, group) is { } edit)
                {
                    Read(edit, owner, sheet.Root);
                    foreach (var (path, before, after) in value)
                    {
                        edit["parts"]![path] = new JArray(edit["parts"]![path]?[0] ?? before, after);
                    }
                }
            }
        }

        /// <summary>Undo has gone back to before this group.</summary>
        public void FollowUndo(IWorld world, int group) => _edits
            .FindAll(edit => (int)edit["group"]! >= group && !IsHeld(world, edit)).ForEach(edit => edit[Undone] = true);

        public void FollowRedo(IWorld world)
        {
            foreach (var ofOneValue in _edits.FindAll(edit => edit.ContainsKey(Undone)).GroupBy(KeyOf))
            {
                ofOneValue.FirstOrDefault(edit => IsHeld(world, edit))?.Remove(Undone);
            }
        }

        /// <summary>
        /// Gives the last edit of each value that was not put back, oldest first, and empties the list.
        /// </summary>
        public List<JObject> Take()
        {
            _objects.Forget();
            if (_edits.Count == 0)
            {
                return new();
            }

            var last = _edits.Where(edit => !edit.ContainsKey(Undone)).GroupBy(KeyOf)
                .Where(edits => !IsPutBack(edits)).Select(edits => edits.Last()).ToHashSet();
            var taken = _edits.FindAll(last.Contains);
            _edits.Clear();
            return taken;
        }

        private static string KeyOf(JObject edit) => $"{edit["owner"]} {edit["property"]}";

        private static bool IsPutBack(IEnumerable<JObject> edits) => edits
            .SelectMany(edit => ((JObject)edit["parts"]!).Properties()).GroupBy(part => part.Name)
            .All(part => JToken.DeepEquals(part.First().Value[0], part.Last().Value[1]));

        private static string Stamp(IProperty property) =>
            SavedCopies.HashOfText(Json.Write(ValueSnapshot.WithIds(property).Value));

        private static bool IsHeld(IWorld world, JObject edit)
        {
            try
            {
                return edit.Text("stamp") == world.Find(edit.Text("owner"))
                    ?.Read(root => Stamp(PropertyPaths.Existing(root, edit.Text("property")).Property));
            }
            catch (RefusalException)
            {
                // Its list is shorter now.
                return false;
            }
        }

        /// <summary>
        /// Finds or adds the edit, and makes it the newest. Null if there is no room for another value.
        /// </summary>
        private JObject? EditOf(IItem owner, string path, int group)
        {
            var id = owner.Id;
            // Once a list has been resized, it is one value.
            var earlier =
                _edits.FindAll(edit => edit.Text("owner") == id && TunedPaths.Covers(edit.Text("property"), path));
            path = earlier.Select(edit => edit.Text("property")).Append(path).OrderBy(one => one.Length).First();
            if (earlier.Count == 0 && _edits.Count >= MaxValues
                && (Overflowed || _edits.Select(KeyOf).Distinct().Count() >= MaxValues))
            {
                Overflowed = true;
                return null;
            }

            var edit = earlier.Find(one => one.Text("property") == path && (int)one["group"]! == group)
                ?? new JObject { ["owner"] = id, ["property"] = path, ["group"] = group, ["parts"] = new JObject() };
            _edits.Remove(edit);
            _edits.Add(edit);
            return edit;
        }

        private void Read(JObject edit, IItem owner, IProperty root)
        {
            var (path, table) = (edit.Text("property"), new JArray(_objects.Describe(owner)));
            var property = PropertyPaths.Existing(root, path).Property;
            edit["value"] = new ValueSnapshot(property, item =>
            {
                table.Add(_objects.Describe(item));
                return $"@{table.Count - 1}";
            }).Value;
            (edit["objects"], edit["stamp"], edit["text"]) = (table, Stamp(property), TunedValue.TextOf(property));
            edit["title"] = PropertyOwners.Title(owner, path);
            edit["path"] = string.Join("/", owner.Node()!.WithAncestors().Select(node => node.Name).Reverse());
        }
    }
}
