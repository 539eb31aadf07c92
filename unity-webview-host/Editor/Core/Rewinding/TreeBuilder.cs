using System;
using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>
    /// Makes objects from the copies of <see cref="Trees"/>. Values come last, since they refer to each other.
    /// </summary>
    internal sealed class TreeBuilder
    {
        private readonly IWorld _world;
        private readonly IChanges _changes;
        private readonly KnownObjects _known;
        private readonly List<(IItem Item, JToken Copy, bool Follows)> _made = new();

        public TreeBuilder(IWorld world, IChanges changes, KnownObjects known) =>
            (_world, _changes, _known) = (world, changes, known);

        /// <summary>Refuses before it makes anything, if a component's class is gone.</summary>
        public void CheckTypes(JToken copy)
        {
            copy["parts"]!.ToList().ForEach(part => TypeOf(part));
            copy["children"]!.ToList().ForEach(CheckTypes);
        }

        public INode Make(JToken copy, INode? parent, IScene scene)
        {
            var prefab = _known.Find(copy["source"]) as INode;
            _known.LostSome |= prefab == null && copy["source"] is { } source && !_known.IsComing(source);
            var node = prefab == null ? _changes.Create(primitive: null, parent) : _changes.Instantiate(prefab, parent);
            if (parent == null && node.Scene != scene)
            {
                _changes.MoveToScene(node, scene);
            }

            // A nested instance that comes back by itself has lost what the outer prefab gave it.
            Fill(node, copy, follows: prefab != null && !(bool)copy["placed"]!, isSameShape: false);
            return node;
        }

        /// <summary>Gives an instance the overrides, and the added and removed parts, that its copy has.</summary>
        public void Reshape(INode instance, JToken copy) => Fill(instance, copy, follows: true, isSameShape: false);

        public void AddPart(INode node, JToken copy) => Add(node, copy);

        public void WriteValues()
        {
            _made.ForEach(one => _known.Succeed(one.Copy["object"]!, one.Item));
            foreach (var (item, copy, follows) in _made)
            {
                var values = (JObject)copy["values"]!;
                var names = follows && copy["overrides"] is JArray overrides
                    ? overrides.Values<string>().ToList()
                    : values.Properties().Select(field => (string?)field.Name).ToList();
                // Blend shapes depend on the mesh, so the values of a renderer that has them are written twice.
                foreach (var _ in Enumerable.Range(0, values.ContainsKey("blendShapes") ? 2 : 1))
                {
                    _changes.Change(item, root => _known.Write(
                        root, new JObject(values.Properties().Where(field => names.Contains(field.Name)))));
                }
            }
        }

        private static T? Take<T>(List<T> left, Predicate<T> wanted) where T : class =>
            left.Find(wanted) is { } found && left.Remove(found) ? found : null;

        /// <param name="isSameShape">The prefab is unchanged, so any part that the copy lacks had been removed.</param>
        private void Fill(INode node, JToken copy, bool follows, bool isSameShape)
        {
            isSameShape |= node.Prefab is { Length: > 0 } path && (string?)copy["shape"] == Trees.ShapeOf(_world, path);
            _known.LostSome |= (int)copy["missingScripts"]! > node.MissingScripts;
            _made.Add((node, copy, follows));
            if (node.Name != (string)copy["name"]!)
            {
                _changes.Rename(node, (string)copy["name"]!);
            }

            FillParts(node, copy, follows, isSameShape);
            var left = node.Children.ToList();
            var copies = copy["children"]!.ToList();
            var kept = copies.Select(one => Take(left, child => _known.Is(one["object"]!, child))
                ?? ((bool)one["placed"]! ? Take(left, child => child.Name == (string?)one["name"]) : null)).ToList();
            foreach (var (child, index) in copies.Select((one, index) => (one, index)))
            {
                // A child that was renamed in the instance is matched with the next unmatched child.
                var found = kept[index] ?? (isSameShape && (bool)child["placed"]! ? Take(left, _ => true) : null);
                if (found != null)
                {
                    Fill(found, child, follows, isSameShape);
                }
                else
                {
                    Make(child, node, node.Scene!);
                }
            }

            left.FindAll(child => isSameShape && child.PlacedByPrefab).ForEach(_changes.Delete);
        }

        private void FillParts(INode node, JToken copy, bool follows, bool isSameShape)
        {
            var taken = new HashSet<string>();
            foreach (var part in copy["parts"]!)
            {
                // Adding one may have added those that it requires.
                var left = node.Components.Where(one => !taken.Contains(one.Id)).ToList();
                var found = left.Find(one => _known.Is(part["object"]!, one))
                    ?? left.Find(one => one.Type.FullName == (string?)part["type"]);
                if (found != null)
                {
                    _made.Add((found, part, follows));
                }

                taken.Add((found ?? Add(node, part)).Id);
            }

            node.Components.Skip(1).Where(one => isSameShape && !taken.Contains(one.Id)).Reverse().ToList()
                .ForEach(_changes.RemoveComponent);
        }

        private IPart Add(INode node, JToken copy)
        {
            var type = TypeOf(copy);
            var part = _changes.AddComponent(node, type).LastOrDefault(one => one.Type == type)
                ?? throw new RefusalException($"Unity does not add {type.Name} to {node.Name}.");
            _made.Add((part, copy, false));
            return part;
        }

        private Type TypeOf(JToken copy) =>
            _world.ComponentTypes.FirstOrDefault(type => type.FullName == (string?)copy["type"])
            ?? throw new RefusalException($"The project has no class {copy["type"]} just now.");
    }
}
