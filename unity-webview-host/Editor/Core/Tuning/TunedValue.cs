using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>An edit from a Play run that has ended, against the scene as it is now.</summary>
    internal sealed class TunedValue
    {
        private const string Subject = "@0";
        private readonly KnownObjects _known;
        private readonly string _stamp = "";
        private readonly string? _now;

        /// <param name="edit">As <see cref="PlayEdits"/> records it.</param>
        public TunedValue(JObject edit, Identities identities)
        {
            (Edit, _known) = (edit, new KnownObjects(identities, edit));
            Owner = _known.Find(Subject);
            if (Owner == null)
            {
                IsOffered = _known.IsInClosedScene(Subject);
                return;
            }

            try
            {
                using var sheet = Owner.OpenProperties();
                var property = PropertyPaths.Existing(sheet.Root, Path).Property;
                // It may refer to something that the game had spawned.
                IsOffered = !_known.Holds(property, edit["value"]!) && _known.CanWrite(edit["value"]!);
                _now = TextOf(property);
                _stamp = SavedCopies.HashOfText(Json.Write(new ValueSnapshot(property, identities.KeyOf).Value))[..8];
                edit["firstSeen"] ??= _stamp;
            }
            catch (RefusalException)
            {
                // The field is gone, or it is an element that only the game's list had.
            }
        }

        public JObject Edit { get; }
        public bool IsOffered { get; }

        /// <summary>Null while its scene is closed.</summary>
        public IItem? Owner { get; }

        public string Path => Edit.Text("property");

        /// <summary>
        /// The key changes with the scene's value, so an answer applies only to the value that the user saw.
        /// </summary>
        public string Key => $"{Edit["serial"]}-{_stamp}";

        /// <summary>An object is shown by its name, as in the Inspector.</summary>
        public static string TextOf(IProperty property) =>
            ValueText.Of(property, item => item.Name, SceneChange.MaxValue);

        public bool Replaces(TunedValue earlier) =>
            (Owner?.Id ?? PlaceInFile) == (earlier.Owner?.Id ?? earlier.PlaceInFile)
            && TunedPaths.Covers(Path, earlier.Path);

        public void Write(IChanges changes) =>
            changes.Change(Owner!, root => _known.Write(PropertyPaths.Existing(root, Path).Property, Edit["value"]!));

        /// <summary><c>TunedValue</c> of src/bridge/tuning.ts.</summary>
        public JObject ToJson(Addresses addresses)
        {
            var change = new SceneChange
            {
                Action = "set",
                Object = Owner == null ? Edit.Text("path") : addresses.PathOf(Owner),
                Namesake = Owner == null ? null : addresses.AmongNamesakes(Owner.Node()!),
                Property = Owner == null ? Edit.Text("title") : PropertyOwners.Title(Owner, Path),
                OldValue = _now,
                NewValue = Edit.Text("text"),
            }.ToJson();
            change["key"] = Key;
            change["changedSince"] = Owner != null && Edit.Text("firstSeen") != _stamp;
            change["closedScene"] = Owner == null ? ProjectPaths.NameOf((string)Identity["scene"]!) : null;
            return change;
        }

        private JToken Identity => Edit["objects"]![0]!;
        private string PlaceInFile => $"{Identity["scene"]} {Identity["number"] ?? Identity["id"]}";
    }
}
