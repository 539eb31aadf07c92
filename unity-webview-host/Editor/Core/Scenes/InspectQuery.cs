using System;
using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>Gives <c>InspectPage</c> of src/bridge/scene-queries.ts.</summary>
    internal static class InspectQuery
    {
        private const int MaxValue = 300;
        private const int MaxSingleValue = 20_000;

        public static JObject Run(IWorld world, JObject args)
        {
            var addresses = new Addresses(world);
            var item = addresses.Resolve(args.Text("object"));
            if ((string?)args["component"] is { } component)
            {
                item = addresses.Component(addresses.ResolveNode(item.Id), component);
            }

            var (importer, property) = (SettingFiles.ImporterOf(world, item), (string?)args["property"]);
            var isSetting =
                property != null && importer?.Read(root => PropertyPaths.FieldAtStart(root, property)) != null;
            var rows = property != null
                ? Opened(addresses, isSetting ? importer! : item, property)
                : new[] { importer, item }.OfType<IItem>().SelectMany(one => Overview(world, addresses, one));
            var page = Page.Of(rows, args, describe => describe());
            page["path"] = addresses.PathOf(item);
            page["id"] = item.Id;
            page["prefab"] = item.Node()?.WithAncestors().Select(node => node.Prefab).FirstOrDefault(at => at != null);
            page["missingScripts"] = (item as INode)?.MissingScripts ?? 0;
            page["playing"] = world.Playing && item.Asset == "";
            return page;
        }

        // Each row must be described before the next is taken, while its sheet is open.
        public static IEnumerable<Func<JObject>> Overview(IWorld world, Addresses addresses, IItem item)
        {
            foreach (var one in (item as INode)?.WithComponents() ?? new[] { item })
            {
                using var sheet = one.OpenProperties();
                foreach (var field in sheet.Root.Fields)
                {
                    yield return () => Row(addresses, one, field.Name, field, MaxValue);
                }

                var live = world.Playing && one is IPart { Asset: "" } part ? world.RuntimeFields(part) : null;
                foreach (var (name, value) in live ?? Array.Empty<(string, string)>())
                {
                    yield return () => Row(one, name, Texts.Cut(value, MaxValue), "runtime");
                }
            }

            foreach (var sub in item is IPart || item.Asset == "" ? Array.Empty<IItem>() : SubAssets(world, item))
            {
                yield return () => Row(sub, "name", sub.Name, "subAsset");
            }
        }

        private static IEnumerable<IItem> SubAssets(IWorld world, IItem item) =>
            world.AssetsAt(item.Asset) is { Count: > 1 } all && all[0].Id == item.Id
                ? all.Skip(1)
                : Array.Empty<IItem>();

        private static IEnumerable<Func<JObject>> Opened(Addresses addresses, IItem item, string key)
        {
            var (owner, path) = PropertyOwners.Find(addresses, item, key);
            using var sheet = owner.OpenProperties();
            var (property, name) = PropertyPaths.Existing(sheet.Root, path);
            (property, name) = (Listeners.CallsOf(property) ?? property, Listeners.Shorten(name));
            if (property.Kind == PropertyKind.List && property.Count > 0)
            {
                foreach (var index in Enumerable.Range(0, property.Count))
                {
                    yield return () => Row(addresses, owner, $"{name}[{index}]", property.At(index), MaxValue);
                }
            }
            else if (property.Kind == PropertyKind.Group)
            {
                foreach (var field in property.Fields)
                {
                    yield return () => Row(addresses, owner, $"{name}.{field.Name}", field, MaxValue);
                }
            }
            else
            {
                yield return () => Row(addresses, owner, name, property, MaxSingleValue);
            }
        }

        private static JObject Row(Addresses addresses, IItem owner, string name, IProperty property, int max) =>
            Row(owner, name, ValueText.Of(property, addresses.WithId, max), property.Overridden ? "override" : null);

        private static JObject Row(IItem owner, string property, string value, string? mark) => new()
        {
            ["owner"] = $"{(owner as IPart)?.Label() ?? owner.Type.Name} {owner.Id}",
            ["property"] = property,
            ["value"] = value,
            ["mark"] = mark,
        };
    }
}
