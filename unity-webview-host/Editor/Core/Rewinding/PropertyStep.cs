using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text.RegularExpressions;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>
    /// One recorded change of a property, found again. Both Revert and a rewind take it back this way.
    /// </summary>
    internal sealed class PropertyStep
    {
        private const int KeyLength = 8;
        private static readonly Regex Index = new(@"\[([0-9]+)\]");
        private readonly JToken _step;
        private readonly KnownObjects _known;

        public PropertyStep(Identities identities, KnownObjects known, JToken step, IItem owner)
        {
            (_step, _known, Owner) = (step, known, owner);
            var (path, at) = ((string)step["property"]!, 0);
            Path = "";
            foreach (var (match, keys) in IndexesIn(path).Zip(step["lists"]!, (one, other) => (one, (string)other!)))
            {
                (Path, at) = (Path + path[at..match.Index], match.Index + match.Length);
                var index = int.Parse(match.Groups[1].Value, CultureInfo.InvariantCulture);
                var then = Enumerable.Range(0, keys.Length / KeyLength)
                    .Select(place => keys.Substring(place * KeyLength, KeyLength)).ToList();
                if (ListPlaces.Follow(then, index, KeysOf(identities, owner, Path)) is not { } now)
                {
                    return;
                }

                Path += $"[{now}]";
            }

            (Path, IsFound) = (Path + path[at..], true);
        }

        public IItem Owner { get; }

        /// <summary>
        /// The path, with each element's present index. If an element is not found, this is the path of its list.
        /// </summary>
        public string Path { get; }

        public bool IsFound { get; }
        public bool IsUntouched => Holds("after");
        public bool IsBack => Holds("before");
        public bool CanGoBack => _known.CanWrite(_step["before"]!);

        /// <summary>A position or rotation that was given, and is shown, in world space.</summary>
        public bool InWorld => (bool?)_step["inWorld"] == true;

        /// <summary>Records the value before the change. Null if that value could not be put back exactly.</summary>
        public static JObject? Begin(ObjectTable table, IItem owner, string path) => owner.Read(root =>
        {
            var property = PropertyPaths.Existing(root, path).Property;
            var before = new ValueSnapshot(property, table.NameOf);
            return !before.Complete ? null : new JObject
            {
                ["subject"] = table.NameOf(owner),
                ["property"] = path,
                ["before"] = before.Value,
                ["followed"] = owner.FollowsPrefab && !property.Overridden && HasOwnOverride(root, path),
            };
        });

        public static void End(JObject step, ObjectTable table, Identities identities, IItem owner)
        {
            var path = step.Text("property");
            step["after"] = owner.Read(root => table.ValueOf(PropertyPaths.Existing(root, path).Property));
            step["lists"] = new JArray(IndexesIn(path).TakeWhile(match => IsList(owner, path[..match.Index]))
                .Select(match => string.Concat(KeysOf(identities, owner, path[..match.Index]))));
        }

        /// <summary>If the step made a tag, this finds an object that still has the tag.</summary>
        public INode? NeededBy(IObjectSource source) =>
            Owner.Asset == SettingFiles.Tags && Path == "tags" ? TagsAndLayers.Needing(source, _step["before"]!) : null;

        public void TakeBack(IChanges changes) => ImportEffects.TakeBack(changes, Owner, Path, _step["effects"], root =>
        {
            var property = PropertyPaths.Existing(root, Path).Property;
            _known.Write(property, _step["before"]!);
            if ((bool)_step["followed"]!)
            {
                property.FollowPrefab();
            }
        });

        private static IEnumerable<Match> IndexesIn(string path) => Index.Matches(path).Cast<Match>();

        // A blend shape's name may look like an element, and a layer never moves.
        private static bool IsList(IItem owner, string path) =>
            !path.StartsWith("blendShapes.", StringComparison.Ordinal)
            && (owner.Asset, path) != (SettingFiles.Tags, "layers")
            && owner.Read(root => PropertyPaths.Existing(root, path).Property.Kind == PropertyKind.List);

        /// <summary>Inside a list or a class, ending one override could end the user's beside it.</summary>
        private static bool HasOwnOverride(IProperty root, string path) => !path.Contains('[')
            && (!path.Contains('.')
                || PropertyPaths.FieldAtStart(root, path)?.Field.TypeName is not ("Generic" or "ManagedReference"));

        private static List<string> KeysOf(Identities identities, IItem owner, string list) => owner.Read(root =>
            ((JArray)new ValueSnapshot(PropertyPaths.Existing(root, list).Property, identities.KeyOf).Value)
            .Select(element => SavedCopies.HashOfText(Json.Write(element))[..KeyLength]).ToList());

        private bool Holds(string side) =>
            IsFound && Owner.Read(root => _known.Holds(PropertyPaths.Existing(root, Path).Property, _step[side]!));
    }
}
