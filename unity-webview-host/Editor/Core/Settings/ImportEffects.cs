using System;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>One import setting can change others, as a texture's type does. A dry run cannot see that.</summary>
    internal static class ImportEffects
    {
        /// <summary>
        /// The values of all import settings but the one at this path. Empty for anything but an importer.
        /// </summary>
        public static JObject Beside(IItem owner, string path) => !SettingFiles.IsOfImport(owner.Asset)
            ? new JObject()
            : owner.Read(root => new JObject(root.Fields
                .Where(field => field.Name != path.Split('.', '[')[0] && field.Name != PropertySetter.Platforms)
                .GroupBy(field => field.Name).Select(named =>
                    new JProperty(named.Key, ValueSnapshot.WithIds(named.First()).Value))));

        /// <summary>Each setting that is no longer as it was, with its value before and after.</summary>
        public static JObject Since(JObject before, IItem owner, string path) => new(Beside(owner, path).Properties()
            .Where(now => before[now.Name] is { } then && !Same(then, now.Value))
            .Select(now => new JProperty(now.Name, new JArray(before[now.Name]!, now.Value))));

        /// <summary>Writes the path's old value, and leaves the rest as if that had never been changed.</summary>
        /// <param name="effects">From <see cref="Since"/>.</param>
        public static void TakeBack(
            IChanges changes, IItem owner, string path, JToken? effects, Action<IProperty> write)
        {
            var wanted = Beside(owner, path);
            foreach (var effect in (effects as JObject)?.Properties() ?? Enumerable.Empty<JProperty>())
            {
                if (wanted[effect.Name] is { } now && Same(now, effect.Value[1]!))
                {
                    wanted[effect.Name] = effect.Value[0];
                }
            }

            changes.Change(owner, write);
            if (Since(wanted, owner, path) is { Count: > 0 } differing)
            {
                var values = new JObject(differing.Properties().Select(one => new JProperty(one.Name, one.Value[0])));
                changes.Change(owner, root => ValueWriter.WithoutReferences.Write(root, "", values));
            }
        }

        /// <summary>Lists the side effects, as text that follows the new value on a receipt.</summary>
        public static string Text(JObject effects) => Texts.Cut(
            string.Concat(effects.Properties().Select(one => $"; {one.Name}: {Json.Write(one.Value[1]!)}")),
            SceneChange.MaxValue);

        private static bool Same(JToken one, JToken other) => Json.Write(one) == Json.Write(other);
    }
}
