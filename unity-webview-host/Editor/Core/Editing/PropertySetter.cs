using System;
using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>Sets one property in a batch, and notes its old and new value.</summary>
    internal sealed class PropertySetter
    {
        private readonly IWorld _world;
        private readonly IChanges _changes;
        private readonly Addresses _addresses;
        private readonly Func<IItem, string, string, IItem> _resolve;
        private readonly List<string> _met;
        private readonly WayBack? _wayBack;

        /// <param name="resolve">Takes the property's owner, an address, and the type that is needed.</param>
        public PropertySetter(
            IWorld world, IChanges changes, Addresses addresses, Func<IItem, string, string, IItem> resolve,
            List<string> met, WayBack? wayBack) =>
            (_world, _changes, _addresses, _resolve, _met, _wayBack) =
                (world, changes, addresses, resolve, met, wayBack);

        public SceneChange Set(IItem item, string key, JToken value)
        {
            var (owner, given) = PropertyOwners.Find(_addresses, item, key);
            // When an element is added, `whole` is its list.
            var (_, whole, beyond) = owner.Read(root => PropertyPaths.Follow(root, given));
            EditRules.CheckKept(owner, whole);
            var before = owner.Read(root =>
                new ValueSnapshot(PropertyPaths.Existing(root, whole).Property, target => target.Id).Value);
            var change = new SceneChange
            {
                Action = "set",
                Object = _addresses.PathOf(owner),
                NodeId = owner.Node()?.Id,
                OldValue = beyond == null ? Text(owner, whole) : null,
                Instances = InstancesReached(owner, whole),
                Asset = owner.Asset,
                LostWithPlay = EditRules.IsLostWithPlay(_world, owner),
            };
            var written = _wayBack?.Setting(change, owner, whole);
            var path = Write(owner, whole, beyond, value);
            written?.Invoke();
            (change.Property, change.NewValue) = (PropertyOwners.Title(owner, path), Text(owner, path));

            // A running game changes its values every frame, so a card about one could never be approved in time.
            _met.Add($"{owner.Id} {whole} {(change.LostWithPlay ? "" : Json.Write(before))}");
            return change;
        }

        private string Write(IItem owner, string whole, string? beyond, JToken value)
        {
            // A rehearsal repeats the write on each later copy, when the addresses may lead elsewhere.
            var targets = new Dictionary<(string, string), IItem>();
            var writer = new ValueWriter((address, type) => targets.GetValueOrDefault((address, type))
                ?? (targets[(address, type)] = _resolve(owner, address, type)));
            var path = whole;
            _changes.Change(owner, root =>
            {
                if (beyond != null)
                {
                    PropertyPaths.Existing(root, whole).Property.Count++;
                }

                IProperty property;
                (property, path) = PropertyPaths.Existing(root, whole + beyond);
                writer.Write(property, path, value);
            });
            _met.AddRange(targets.Values.Select(target => target.Id));
            return path;
        }

        private string Text(IItem owner, string path) => Reverts.Text(_addresses, owner, path);

        /// <summary>An instance that overrides the property does not follow the prefab.</summary>
        private int InstancesReached(IItem owner, string path)
        {
            if (EditRules.PrefabOf(owner) is not { Length: > 0 } prefab)
            {
                return 0;
            }

            var real = owner.Asset == "" ? null : _world.Find(owner.Id);
            var overriding = real == null ? 0 : _world.CounterpartsOf(real).Count(one => Overrides(one, path));
            return _world.InstancesOf(prefab).Count - overriding;
        }

        private static bool Overrides(IItem item, string path)
        {
            try
            {
                return item.Read(root => PropertyPaths.Existing(root, path).Property.Overridden);
            }
            catch (RefusalException)
            {
                // It has a shorter list of its own.
                return true;
            }
        }
    }
}
