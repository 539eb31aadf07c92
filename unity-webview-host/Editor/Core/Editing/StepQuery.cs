using System;
using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;
using static AgentPanel.Core.EditRules;

namespace AgentPanel.Core
{
    /// <summary>The objects that a step's <c>each</c> chooses.</summary>
    internal sealed class StepQuery
    {
        public const int MaxMatches = 1000;
        private readonly IWorld _world;
        private readonly IObjectSource _source;
        private readonly IAssets _assets;
        private readonly Addresses _addresses;

        public StepQuery(IWorld world, IObjectSource source, IAssets assets, Addresses addresses) =>
            (_world, _source, _assets, _addresses) = (world, source, assets, addresses);

        /// <returns><c>Inherits</c>: it follows a prefab's object that is chosen too.</returns>
        public List<(IItem Item, bool Inherits)> Run(JObject step)
        {
            var each = (JObject)step["each"]!;
            var isSet = step.Text("op") == "set";
            var component = (string?)each["component"]
                ?? (step.Text("op") == "addComponent" ? null : ((string?)step["component"])?.Split('[')[0]);
            var found = Matches((string?)each["root"], (string?)each["name"], component, (string?)each["type"])
                .Take(MaxMatches + 1).ToList();
            Refuse(found.Count == 0, $"Nothing matches \"each\": {Texts.Cut(Json.Write(each), 200)}.");
            Refuse(found.Count > MaxMatches, $"\"each\" matches more than {MaxMatches} objects. Narrow it.");
            var ids = found.Select(item => item.Id).ToHashSet();
            // A prefab in between may override a value, but it passes on new and removed components.
            return found.ConvertAll(item => (item, _world.SourcesOf(item).Take(isSet ? 1 : int.MaxValue)
                .Any(source => _source.Find(source.Id) is { } one && ids.Contains(one.Id))));
        }

        private IEnumerable<IItem> Matches(string? root, string? name, string? component, string? type)
        {
            var folder = (root ?? (type == null ? null : "Assets"))?.TrimEnd('/');
            var inFolder = folder != null && _assets.TypeAt(folder) == IAssets.Folder;
            if (type != null && !type.Equals("Prefab", StringComparison.OrdinalIgnoreCase))
            {
                Refuse(!inFolder || component != null,
                    "With \"type\", \"root\" is a folder and there is no \"component\".");
                return Files(type, folder!).Where(asset => HierarchyQuery.HasName(asset, name));
            }

            var fits = HierarchyQuery.Filter(_world, name, component);
            var roots =
                inFolder ? Files("Prefab", folder!).OfType<INode>() : HierarchyQuery.Roots(_source, _addresses, root);
            return inFolder && name == null && component == null
                ? roots
                : roots.SelectMany(Items.WithDescendants).Where(fits);
        }

        private IEnumerable<IItem> Files(string type, string folder) => _assets.Search("t:" + type, folder).Distinct()
            .OrderBy(path => path, StringComparer.Ordinal).SelectMany(path => _source.AssetsAt(path).Take(1));
    }
}
