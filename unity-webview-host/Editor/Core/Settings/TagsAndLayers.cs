using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>The project's tags and layers, as a batch has left them so far.</summary>
    internal static class TagsAndLayers
    {
        public const string Tag = "Tag";

        public static readonly string[] BuiltInTags =
            { "Untagged", "Respawn", "Finish", "EditorOnly", "MainCamera", "Player", "GameController" };

        /// <summary>A property's choices, with the tags and layers that a rehearsal has made.</summary>
        public static IReadOnlyList<string> ChoicesIn(IObjectSource rehearsal, IProperty real) =>
            Layers.AreIn(real) ? Names(rehearsal, "layers")
            : real.TypeName == Tag ? real.Choices.Union(Names(rehearsal, "tags")).ToList()
            : real.Choices;

        /// <summary>
        /// If the value names a tag or layer that does not exist, this gives the change that would make it.
        /// </summary>
        public static (string Action, string Path)? Missing(IObjectSource source, IProperty property, JToken value)
        {
            if (property is not { TypeName: Tag or Layers.Single, Kind: not PropertyKind.Reference }
                || value is not JValue { Value: string name } || Numbers.From(value) != null
                || Candidates.Match(property.Choices, name) != null)
            {
                return null;
            }

            if (property.TypeName == Tag)
            {
                return ("createTag", $"tags[{Names(source, "tags").Count}]");
            }

            var free = Names(source, "layers").FindIndex(6, one => one == "");
            return free >= 0 ? ("createLayer", $"layers[{free}]")
                : throw new RefusalException($"There is no layer \"{name}\", and no place is free for it.");
        }

        /// <summary>An object of an open scene that would lose its tag if the list were as before.</summary>
        public static INode? Needing(IObjectSource source, JToken before)
        {
            var going = Names(source, "tags").Except(before.Select(one => $"{one}")).ToHashSet();
            return source.AllNodes().FirstOrDefault(node =>
                node.Read(root => going.Contains($"{PropertyPaths.Existing(root, "tag").Property.Value}")));
        }

        private static List<string> Names(IObjectSource source, string list) =>
            source.AssetsAt(SettingFiles.Tags)[0].Read(root =>
                ValueSnapshot.WithIds(PropertyPaths.Existing(root, list).Property).Value
                    .Select(name => $"{name}").ToList());
    }
}
