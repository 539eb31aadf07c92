using System;
using System.Collections.Generic;
using System.Linq;

namespace AgentPanel.Core
{
    /// <summary>Which component, or which class, an object's address and a property's name mean.</summary>
    internal sealed class LiveValues
    {
        private readonly ILiveObjects _objects;
        private ILookup<string, Type>? _types;

        public LiveValues(ILiveObjects objects) => _objects = objects;

        /// <summary>Whether an active object is at that address.</summary>
        public bool Exists(string address) => new Addresses(_objects.OpenWorld()).All(address)
            .Any(item => item.Node()?.WithAncestors().All(node => node.Active) != false);

        /// <param name="address">An object's, or the name of a class with static members.</param>
        public LiveValue Find(string address, string property)
        {
            var addresses = new Addresses(_objects.OpenWorld());
            if (addresses.All(address).Count == 0 && ClassNamed(address) is { } named)
            {
                return new LiveValue(_objects, root: null, named, property);
            }

            return Find(addresses, addresses.Resolve(address), property);
        }

        public LiveValue Find(Addresses addresses, IItem item, string property)
        {
            var (owner, path) = item is INode node ? OwnerOn(addresses, node, property) : (item, property);
            return new LiveValue(_objects, _objects.Unwrap(owner), owner.Type, path);
        }

        /// <summary>
        /// Throws only if no later frame could make the value readable. The game may still add objects and components.
        /// </summary>
        public void RefuseHopeless(string address, string property)
        {
            try
            {
                Find(address, property);
            }
            catch (RefusalException refusal) when (refusal is not UnsafeGetterException)
            {
                var (world, name) = (_objects.OpenWorld(), LiveValue.FirstName(property));
                var plain = Candidates.Plain(name);
                bool Offers(Type type) =>
                    type.IsNamed(name) || $"{type.Namespace}.".StartsWith(name + ".", StringComparison.Ordinal)
                    || LiveMembers.Of(type).Any(member => Candidates.Plain(LiveMembers.NameOf(member)) == plain);
                if (new Addresses(world).All(address) is { Count: 1 } found && found[0] is INode node
                    && Holders(node, name).Count == 0 && !world.ComponentTypes.Any(Offers))
                {
                    throw;
                }
            }
        }

        private static List<IItem> Holders(INode node, string name) =>
            node.WithComponents().Where(one => LiveMembers.Find(one.Type, name) != null).ToList();

        private static (IItem Owner, string Path) OwnerOn(Addresses addresses, INode node, string key)
        {
            // Each dot is tried as the end of the type, since a type's full name has dots of its own.
            for (var dot = key.IndexOf('.'); dot > 0; dot = key.IndexOf('.', dot + 1))
            {
                if (Addresses.ComponentsNamed(node, key[..dot]).Count > 0)
                {
                    return (addresses.Component(node, key[..dot]), key[(dot + 1)..]);
                }
            }

            var name = LiveValue.FirstName(key);
            var holders = Holders(node, name);
            // A name that the object or its transform has, such as "position", means that one.
            if (holders.Count == 1 || (holders.Count > 1 && (holders[0] is INode || holders[0].Is("Transform"))))
            {
                return (holders[0], key);
            }

            throw new RefusalException(holders.Count > 1
                ? $"\"{key}\" is ambiguous. Use one of: "
                    + $"{Candidates.List(holders, one => PropertyOwners.Title(one, key))}."
                : $"{addresses.PathOf(node)} has no property \"{name}\"." + Candidates.Nearest(
                    name, node.Components.SelectMany(part => LiveMembers.Of(part.Type).Select(LiveMembers.NameOf))
                        .Distinct()));
        }

        private Type? ClassNamed(string name)
        {
            _types ??= _objects.GameTypes.Where(type => !type.ContainsGenericParameters).ToLookup(type => type.Name);
            var found = _types[name[(name.LastIndexOf('.') + 1)..]]
                .Where(type => type.Name == name || type.FullName == name).ToList();
            // A bare name means what it would in a script that uses only UnityEngine.
            return found.Find(type => type.FullName == name) ?? found.Find(type => type.Namespace == "UnityEngine")
                ?? (found.Count < 2 ? found.FirstOrDefault() : throw new RefusalException(
                    $"\"{name}\" is ambiguous. Use one of: {Candidates.List(found, type => type.FullName!)}."));
        }
    }
}
