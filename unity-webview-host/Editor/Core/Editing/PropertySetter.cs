using System;
using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>Sets properties in a batch, and notes their old and new values.</summary>
    internal sealed class PropertySetter
    {
        /// <summary>In import settings, the group that has each platform's overrides.</summary>
        public const string Platforms = "platforms";

        private readonly IWorld _world;
        private readonly IChanges _changes;
        private readonly Addresses _addresses;
        private readonly Batch _batch;
        private readonly WayBack? _wayBack;
        private readonly Stack<Action> _settingsAsBefore = new();

        public PropertySetter(IWorld world, IChanges changes, Addresses addresses, Batch batch, WayBack? wayBack) =>
            (_world, _changes, _addresses, _batch, _wayBack) = (world, changes, addresses, batch, wayBack);

        /// <param name="inherits">
        /// The item's prefab gets the value too, so it is set here only where the item overrides it.
        /// </param>
        public void Set(IItem item, string key, JToken value, bool inherits)
        {
            var (owner, given) = PropertyOwners.Find(_addresses, item, key);
            var stored = WorldPose.StoredAs(owner, given);
            var (_, whole, beyond) = owner.Read(root => PropertyPaths.Follow(root, stored ?? given));
            if (inherits && stored == null && owner.FollowsPrefab && !Overrides(owner, whole))
            {
                return;
            }

            if (stored != null)
            {
                Change("set", owner, stored, WorldPose.Local(owner.Node()!, given, value), inWorld: true);
                return;
            }

            if (owner is INode && owner.Read(root =>
                TagsAndLayers.Missing(_batch.Source, PropertyPaths.Existing(root, whole).Property, value)) is { } made)
            {
                Change(made.Action, _batch.Writable(SettingFiles.Tags), made.Path, value);
            }

            if (SettingFiles.IsOfImport(owner.Asset))
            {
                SwitchOverrideOn(owner, whole, value);
            }

            Change("set", owner, whole + beyond, SettingRules.Meant(owner, whole + beyond, value));
        }

        /// <summary>Restores settings after a failed call. Undo takes back everything else.</summary>
        public void TakeBackSettings()
        {
            while (_settingsAsBefore.TryPop(out var restore))
            {
                restore();
            }
        }

        /// <summary>Unity ignores a platform's values until its override is on.</summary>
        private void SwitchOverrideOn(IItem importer, string path, JToken value)
        {
            var names = path.Split('.');
            var given = ValueWriter.Unquoted(value) as JObject;
            if (names[0] != Platforms)
            {
                return;
            }

            if (names.Length == 1)
            {
                throw new RefusalException($"Set one platform at a time, as in {Platforms}.Android.");
            }

            var flag = $"{Platforms}.{names[1]}.overridden";
            if (path != flag && given?["overridden"] == null && Text(importer, flag, inWorld: false) == "false")
            {
                Change("set", importer, flag, true);
            }
        }

        private void Change(string action, IItem owner, string given, JToken value, bool inWorld = false)
        {
            // When an element is added, `whole` is its list.
            var (_, whole, beyond) = owner.Read(root => PropertyPaths.Follow(root, given));
            EditRules.CheckKept(owner, whole);
            var before = owner.Read(root =>
                ValueSnapshot.WithIds(PropertyPaths.Existing(root, whole).Property));
            var change = new SceneChange
            {
                Action = action,
                Object = _addresses.PathOf(owner),
                NodeId = owner.Node()?.Id,
                OldValue = beyond == null && action == "set" ? Text(owner, whole, inWorld) : null,
                Instances = InstancesReached(owner, whole),
                Asset = owner.Asset,
                LostWithPlay = EditRules.IsLostWithPlay(_world, owner),
            };
            var isSetting = SettingFiles.Holds(owner.Asset);
            EditRules.Refuse(
                isSetting && !before.Complete,
                $"{whole} holds something that could not be put back. Set a part of it.");
            var written = _wayBack?.Setting(change, owner, whole, inWorld);
            var beside = ImportEffects.Beside(owner, whole);
            var path = Write(owner, whole, beyond, value);
            var effects = ImportEffects.Since(beside, owner, whole);
            if (isSetting)
            {
                _settingsAsBefore.Push(() => ImportEffects.TakeBack(_changes, owner, whole, effects, root =>
                    new ValueWriter(_addresses.ResolveAs)
                        .Write(PropertyPaths.Existing(root, whole).Property, whole, before.Value)));
            }

            written?.Invoke(effects);
            change.Property = PropertyOwners.Title(owner, inWorld ? WorldPose.NameOf(path) : path);
            change.NewValue = Text(owner, path, inWorld) + ImportEffects.Text(effects);

            // A running game changes its values every frame, so a card about one could never be approved in time.
            var old = Json.Write(before.Value) + (inWorld ? change.OldValue : "");
            _batch.Met.Add($"{owner.Id} {whole} {(change.LostWithPlay ? "" : old)}");
            _batch.Changes.Add(change);
        }

        private string Write(IItem owner, string whole, string? beyond, JToken value)
        {
            // A rehearsal repeats the write on each later copy, when the addresses may lead elsewhere.
            var targets = new Dictionary<(string, string), IItem>();
            var writer = new ValueWriter(
                (address, type) => targets.GetValueOrDefault((address, type))
                    ?? (targets[(address, type)] = _batch.ResolveReference(owner, address, type)),
                owner.Type);
            var path = whole;
            _changes.Change(owner, root => SettingRules.Guard(_world, owner, root, whole, () =>
            {
                if (beyond != null)
                {
                    PropertyPaths.Existing(root, whole).Property.Count++;
                }

                IProperty property;
                (property, path) = PropertyPaths.Existing(root, whole + beyond);
                writer.Write(property, path, value);
            }));
            _batch.Met.AddRange(targets.Values.Select(target => target.Id));
            return path;
        }

        private string Text(IItem owner, string path, bool inWorld) => Reverts.Text(_addresses, owner, path, inWorld);

        /// <summary>
        /// An instance does not follow the prefab if it overrides the property, or a variant or outer prefab does.
        /// </summary>
        private int InstancesReached(IItem owner, string path)
        {
            if (EditRules.PrefabOf(owner) is not { Length: > 0 } prefab)
            {
                return 0;
            }

            bool IsCutOff(IItem counterpart) => _world.SourcesOf(counterpart).TakeWhile(one => one.Asset != prefab)
                .Prepend(counterpart).Any(one => Overrides(one, path));
            var real = owner.Asset == "" ? null : _world.Find(owner.Id);
            return _world.InstancesOf(prefab).Count - (real == null ? 0 : _world.CounterpartsOf(real).Count(IsCutOff));
        }

        private static bool Overrides(IItem item, string path)
        {
            try
            {
                return item.Read(root => PropertyPaths.Existing(root, path).Property.Overridden);
            }
            catch (RefusalException)
            {
                // The instance has a shorter list of its own.
                return true;
            }
        }
    }
}
