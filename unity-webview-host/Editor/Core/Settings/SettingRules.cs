using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;
using Newtonsoft.Json.Linq;
using static AgentPanel.Core.EditRules;

namespace AgentPanel.Core
{
    /// <summary>What Unity's settings windows would not let anyone enter. Each check throws.</summary>
    internal static class SettingRules
    {
        private const double MinTimestep = 0.0001;
        private static readonly Regex DecidesCompile = new(
            "^(scriptingDefineSymbols|additionalCompilerArguments|allowUnsafeCode|apiCompatibilityLevel"
            + "|scriptingBackend|editorAssembliesCompatibilityLevel|activeInputHandler"
            + "|suppressCommonWarnings|useDeterministicCompilation)");

        /// <summary>In the build's list a path alone stands for a scene that is ticked.</summary>
        public static JToken Meant(IItem owner, string path, JToken value)
        {
            static JToken Entry(JToken one) => one.Type == JTokenType.String ? new JObject { ["path"] = one } : one;
            static JToken Ticked(JToken one) => one is JObject entry && entry["enabled"] == null
                ? new JObject(entry.Properties().Append(new JProperty("enabled", true)))
                : one;
            return owner.Asset != SettingFiles.Build ? value
                : path.EndsWith(']') ? Entry(ValueWriter.Unquoted(value))
                : ValueWriter.Unquoted(value) is JArray all ? new JArray(all.Select(Entry).Select(Ticked))
                : value;
        }

        /// <summary>Lets <paramref name="write"/> change the sheet, and judges what that leaves.</summary>
        public static void Guard(IObjectSource world, IItem owner, IProperty root, string path, Action write)
        {
            if (!SettingFiles.IsOfProject(owner.Asset))
            {
                write();
                return;
            }

            var field = PropertyPaths.FieldAtStart(root, path)!.Value.Field;
            Refuse(
                owner.Asset == SettingFiles.Player && DecidesCompile.IsMatch(field.Name),
                $"{field.Name} decides what is compiled. Ask the user to change it.");
            JToken Value() => ValueSnapshot.WithIds(field).Value;
            var before = Value();
            write();
            var after = Value();
            switch (owner.Asset, field.Name)
            {
                case (SettingFiles.Tags, "tags"):
                    Refuse(
                        !Texts(after).Take(before.Count()).SequenceEqual(Texts(before)),
                        "tags can only be added to, at the end. Objects would lose theirs.");
                    CheckNames(
                        "tags", Texts(after).Skip(before.Count()), Texts(after).Concat(TagsAndLayers.BuiltInTags));
                    break;
                case (SettingFiles.Tags, "layers"):
                    Refuse(after.Count() != Layers.Count, $"layers has {Layers.Count} places. Set one, as layers[8].");
                    var renamed =
                        Enumerable.Range(0, Layers.Count).Where(at => $"{after[at]}" != $"{before[at]}").ToList();
                    Refuse(renamed.Any(Layers.IsBuiltIn), "layers 0, 1, 2, 4 and 5 are Unity's own.");
                    CheckNames("layers", renamed.Select(at => $"{after[at]}").Where(name => name != ""), Texts(after));
                    break;
                case (SettingFiles.Tags, "m_SortingLayers"):
                    var ids = Texts(after, "uniqueID");
                    Refuse(
                        ids.Distinct().Count() < ids.Count || Texts(before, "uniqueID").Except(ids).Any(),
                        "Each sorting layer keeps its uniqueID, and a new one needs a uniqueID of its own.");
                    break;
                case (SettingFiles.Build, _):
                    var paths = Texts(after, "path");
                    var added = paths.Except(Texts(before, "path")).ToList();
                    var missing = added.Find(one => !world.AssetsAt(one).Any(asset => asset.Is("SceneAsset")));
                    Refuse(missing != null, $"There is no scene at \"{missing}\". uap_find lists them: t:Scene.");
                    Refuse(paths.Distinct().Count() < paths.Count, "scenes would list a scene twice.");
                    break;
                case (SettingFiles.Quality, "m_QualitySettings" or "m_CurrentQuality"):
                    var count = PropertyPaths.Existing(root, "m_QualitySettings").Property.Count;
                    var current = (int)PropertyPaths.Existing(root, "m_CurrentQuality").Property.Value;
                    Refuse(current < 0 || current >= count, $"m_CurrentQuality must be one of the {count} levels.");
                    break;
                case (SettingFiles.Time, FixedTimestep.Name):
                    Refuse(!((double)after >= MinTimestep), $"{field.Name} must be at least 0.0001 seconds.");
                    break;
            }
        }

        private static List<string> Texts(JToken list, string? field = null) =>
            list.Select(one => $"{(field == null ? one : one[field])}").ToList();

        private static void CheckNames(string list, IEnumerable<string> added, IEnumerable<string> all)
        {
            var bad = added.FirstOrDefault(name => name.Trim() == "" || all.Count(other => other == name) > 1);
            Refuse(bad != null, $"{list} cannot take \"{bad}\": a name must be new, and not empty.");
        }
    }
}
