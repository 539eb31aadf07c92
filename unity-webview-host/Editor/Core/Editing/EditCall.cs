using System;
using System.Collections.Generic;
using System.Linq;
using System.Security.Cryptography;
using System.Text;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>Gives <c>EditPreview</c> and <c>EditOutcome</c> of src/bridge/scene-edits.ts.</summary>
    internal sealed class EditCall
    {
        private readonly IWorld _world;
        private readonly AssetPaths _paths;
        private readonly string _epoch;

        public EditCall(IWorld world, AssetPaths paths, string epoch) =>
            (_world, _paths, _epoch) = (world, paths, epoch);

        public JObject Preview(JObject args) => Describe(Rehearse(args));

        public JObject Apply(JObject args)
        {
            var rehearsed = Rehearse(args);
            if (Describe(rehearsed) is var preview && preview.Text("fingerprint") != args.Text("fingerprint"))
            {
                return new JObject { ["stale"] = preview };
            }

            var restructured = RestructuredPrefabs(rehearsed.Changes);
            var wayBack = new WayBack(_world, _paths, _epoch);
            var copies = rehearsed.Changes.Select(change => change.Asset).Where(IsAssetFile).Distinct()
                .Select(asset => (Asset: asset, Copy: wayBack.Keep(asset))).ToList();
            using var transaction = _world.Begin((string?)args["label"] ?? "Edit");
            var source = new OpenedPrefabs(_world, transaction, restructured);
            var batch = new Batch(_world, source, transaction, _paths, wayBack);
            batch.OrTakeBackSettings(() => batch.Run(Steps(args)));
            foreach (var (change, planned) in batch.Changes.Zip(rehearsed.Changes, (one, other) => (one, other)))
            {
                // A prefab's opened copy has no instances, so the count from the dry run is used.
                change.Instances = restructured.Contains(change.Asset) ? planned.Instances : change.Instances;
                change.Namesake = planned.Namesake;
            }

            var addresses = new Addresses(source);
            var created = batch.Created.Select(item => _world.Find(item.Id)).OfType<IItem>()
                .Select(item => (Path: addresses.PathOf(item), item.Id, item.Asset, Part: (item as IPart)?.Label()))
                .ToList();
            batch.OrTakeBackSettings(transaction.Commit);
            copies.ForEach(one => wayBack.Saved(one.Asset, one.Copy, minor: !restructured.Contains(one.Asset)));
            var saved = source.SavedObjects();
            return new JObject
            {
                // This comes first, since it gives each change its Revert token.
                ["wayBack"] = wayBack.Finish(id => saved.GetValueOrDefault(id) ?? _world.Find(id)),
                ["changes"] = ToJson(batch.Changes),
                ["created"] = new JArray(created.Select(item => new JObject
                {
                    ["path"] = item.Part == null ? item.Path : $"{item.Path} ({item.Part})",
                    // The ids of a prefab's opened copy end with that copy, so the path is given instead.
                    ["id"] = item.Asset == "" ? item.Id : item.Path,
                })),
                ["changed"] = new JArray(batch.Changes.Select(change => change.Asset).Where(asset => asset != "")
                    .Distinct().Select(FileOf)),
                ["playing"] = _world.Playing,
            };
        }

        private static bool IsAssetFile(string asset) => asset != "" && !SettingFiles.Holds(asset);

        private string FileOf(string asset) => SettingFiles.IsOfProject(asset) ? asset
            : SettingFiles.IsOfImport(asset) ? _paths.FileOf(SettingFiles.Imported(asset)) + SettingFiles.Meta
            : _paths.FileOf(asset);

        private static JArray Steps(JObject args) =>
            args["steps"] as JArray ?? throw new RefusalException("\"steps\" must be an array.");

        private Batch Rehearse(JObject args)
        {
            using var rehearsal = new Rehearsal(_world);
            var batch = new Batch(_world, rehearsal, rehearsal, _paths, wayBack: null);
            batch.Run(Steps(args));
            NumberNamesakes(batch.Changes);
            return batch;
        }

        /// <summary>
        /// Numbers objects with the same path as the Hierarchy shows them now, before any step can renumber them.
        /// </summary>
        private void NumberNamesakes(List<SceneChange> changes)
        {
            var addresses = new Addresses(_world);
            foreach (var ofOneObject in changes.GroupBy(change => change.NodeId))
            {
                var node = ofOneObject.Key is { } id ? _world.Find(id) as INode : null;
                var namesake = node == null ? null : addresses.AmongNamesakes(node);
                foreach (var change in ofOneObject)
                {
                    change.Namesake = namesake;
                }
            }
        }

        private JObject Describe(Batch rehearsed)
        {
            // A new object has no old values, and its first ones may be random.
            var met = rehearsed.Met.Where(one => !one.StartsWith(DraftItem.NewIdPrefix, StringComparison.Ordinal));
            var shown = rehearsed.Changes.Select(change => $"{change.Action} {change.Object} {change.Property}");
            using var sha = SHA256.Create();
            var all = string.Join("\n", met.Concat(shown).Append($"{_epoch} {_world.Playing}"));
            return new JObject
            {
                ["changes"] = ToJson(rehearsed.Changes),
                ["fingerprint"] = Convert.ToBase64String(sha.ComputeHash(Encoding.UTF8.GetBytes(all)), 0, 18),
                ["playing"] = _world.Playing,
            };
        }

        private static HashSet<string> RestructuredPrefabs(List<SceneChange> changes) => changes
            .Where(change => change.Action != "set" && IsAssetFile(change.Asset))
            .Select(change => change.Asset).ToHashSet();

        private static JArray ToJson(List<SceneChange> changes)
        {
            var restructured = RestructuredPrefabs(changes);
            changes.ForEach(change =>
                change.Undoable = !restructured.Contains(change.Asset) && !SettingFiles.Holds(change.Asset));
            return new JArray(changes.Select(change => change.ToJson()));
        }
    }
}
