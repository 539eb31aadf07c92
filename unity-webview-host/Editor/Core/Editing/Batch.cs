using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;
using System.Threading;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>Runs the steps of one <c>uap_edit</c>, the same way in a rehearsal and for real.</summary>
    internal sealed class Batch
    {
        private readonly IWorld _world;
        private readonly IChanges _changes;
        private readonly EditRules _rules;
        private readonly Dictionary<string, IItem> _named = new();
        private readonly Addresses _addresses;
        private readonly Addresses _savedAssets;
        private readonly PropertySetter _setter;
        private readonly StepQuery _query;
        private readonly WayBack? _wayBack;

        /// <param name="wayBack">Null in a rehearsal, whose changes need no way back.</param>
        public Batch(IWorld world, IObjectSource source, IChanges changes, AssetPaths paths, WayBack? wayBack)
        {
            (_world, Source, _changes, _wayBack) = (world, source, changes, wayBack);
            _rules = new EditRules(world, paths);
            _addresses = new Addresses(source, _named);
            _savedAssets = source is OpenedPrefabs ? new Addresses(world, _named) : _addresses;
            _setter = new PropertySetter(world, changes, _addresses, this, wayBack);
            _query = new StepQuery(world, source, paths.Assets, _addresses);
        }

        public IObjectSource Source { get; }
        public List<SceneChange> Changes { get; } = new();
        public List<IItem> Created { get; } = new();

        /// <summary>Each object and old value that the steps depend on.</summary>
        public List<string> Met { get; } = new();

        public void Run(JArray steps)
        {
            for (var index = 0; index < steps.Count; index++)
            {
                try
                {
                    var step = (JObject)steps[index];
                    if (step["each"] == null)
                    {
                        RunStep(step);
                    }
                    else
                    {
                        RunForEach(step, index);
                    }
                }
                catch (Exception error) when (error is not ThreadAbortException)
                {
                    throw new RefusalException($"Step {index + 1} ({steps[index]["op"]}) failed, so nothing was "
                        + $"changed. {error.GetBaseException().Message}");
                }
            }
        }

        public void OrTakeBackSettings(Action work)
        {
            try
            {
                work();
            }
            catch (Exception error) when (error is not ThreadAbortException)
            {
                _setter.TakeBackSettings();
                throw;
            }
        }

        private void RunForEach(JObject step, int index)
        {
            var (first, created) = (Changes.Count, Created.Count);
            foreach (var (item, inherits) in _query.Run(step))
            {
                // It may have gone with its parent.
                if (Source.Find(item.Id) == null || (inherits && step.Text("op") != "set"))
                {
                    continue;
                }

                var path = _addresses.PathOf(item);
                try
                {
                    RunStep(new JObject(step.Properties()) { ["object"] = item.Id }, inherits);
                }
                catch (RefusalException error)
                {
                    throw new RefusalException($"At {path}: {error.Message}");
                }
            }

            Created.RemoveRange(created, Created.Count - created);
            Changes.Skip(first).ToList().ForEach(change => change.Each = index);
        }

        private void RunStep(JObject step, bool inherits = false)
        {
            var result = step.Text("op") switch
            {
                "set" => Settable(step),
                "create" => Create(step),
                "instantiate" => Instantiate(step),
                "duplicate" => Duplicate(step),
                "rename" => Rename(step),
                "reparent" => Reparent(step),
                "delete" => Delete(step),
                "addComponent" => AddComponent(step),
                "removeComponent" => RemoveComponent(step),
                var other => throw new RefusalException($"There is no op \"{other}\"."),
            };
            if (result != null && (string?)step["as"] is { } name && !_named.TryAdd("$" + name.TrimStart('$'), result))
            {
                throw new RefusalException($"An earlier step already has \"as\": \"{name}\".");
            }

            foreach (var value in (step["values"] as JObject)?.Properties() ?? Array.Empty<JProperty>())
            {
                var item = result ?? throw new RefusalException("Nothing is left to set values on.");
                _setter.Set(item, value.Name, value.Value, inherits);
            }
        }

        private INode Create(JObject step)
        {
            var (primitive, parent) = ((string?)step["primitive"], Parent(step, home: null));
            var made = _changes.Create(primitive, parent, SceneGiven(step));
            return Introduce(step, made, primitive ?? "GameObject", primitive);
        }

        private INode Instantiate(JObject step)
        {
            var (prefab, parent) = (_savedAssets.ResolveNode(step.Text("prefab")), Parent(step, home: null));
            _rules.CheckInstantiate(prefab, parent);
            Met.Add(prefab.Id);
            return Introduce(step, _changes.Instantiate(prefab, parent, SceneGiven(step)), prefab.Name, prefab.Asset);
        }

        private INode Duplicate(JObject step)
        {
            var original = Node(step);
            EditRules.CheckNotPrefabRoot(original);
            var copy = _changes.Duplicate(original);
            if (step["parent"] != null)
            {
                var parent = Parent(step, original);
                EditRules.CheckMove(copy, parent);
                _rules.CheckStaysLinked(Source, original, parent, SceneGiven(step), asCopy: true);
                Move(copy, parent, SceneGiven(step));
            }

            return Introduce(step, copy, original.Name, _addresses.PathOf(original));
        }

        private INode Introduce(JObject step, INode node, string usualName, string? origin)
        {
            _changes.Rename(node, (string?)step["name"] ?? FreeName(node, usualName));
            Order(step, node);
            Created.Add(node);
            var change = Record(step, node, "", null, origin ?? node.Type.Name);
            _wayBack?.Created(change, node);
            return node;
        }

        private INode Rename(JObject step)
        {
            var (node, name) = (Node(step), step.Text("name"));
            EditRules.CheckNotPrefabRoot(node);
            var change = Record(step, node, "", node.Name, name);
            _wayBack?.Renaming(change, node, name);
            _changes.Rename(node, name);
            return node;
        }

        private INode Reparent(JObject step)
        {
            var node = Node(step);
            var parent = step["parent"] == null ? node.Parent : Parent(step, node);
            EditRules.CheckMove(node, parent);
            var scene = SceneGiven(step);
            _rules.CheckStaysLinked(Source, node, parent, scene, asCopy: false);
            var (from, to) = (PlaceText(node.Parent, scene == null ? null : node.Scene), PlaceText(parent, scene));
            var position = (int?)step["index"] is { } index ? $" [{index}]" : "";
            var change = Record(step, node, "", from, to + position);
            var moved = _wayBack?.Moving(change, node);
            Move(node, parent, scene);
            Order(step, node);
            moved?.Invoke();
            return node;
        }

        private string PlaceText(INode? parent, IScene? scene) =>
            parent != null ? _addresses.PathOf(parent) : scene != null ? scene.Name + ":" : "/";

        private void Move(INode node, INode? parent, IScene? scene)
        {
            if (parent?.Id != node.Parent?.Id)
            {
                _changes.Reparent(node, parent);
            }

            if (parent == null && scene != null && scene != node.Scene)
            {
                _changes.MoveToScene(node, scene);
            }
        }

        private IItem? Delete(JObject step)
        {
            var node = Node(step);
            EditRules.CheckNotPrefabRoot(node);
            var all = node.WithDescendants().ToList();
            // A running game adds and removes children all the time.
            Met.AddRange(all.Where(_ => !_world.Playing).SelectMany(Items.WithComponents).Select(item => item.Id));
            var below = all.Count > 1 ? $" + {all.Count - 1} below" : "";
            var change = Record(step, node, "", Texts.Cut(node.ComponentList(), SceneChange.MaxValue) + below, null);
            _wayBack?.Deleting(change, node);
            _changes.Delete(node);
            return null;
        }

        private IPart AddComponent(JObject step)
        {
            var node = Node(step, withComponent: true);
            var type = TypeNames.Resolve(_world.ComponentTypes, step.Text("component"), "component type");
            var added = _changes.AddComponent(node, type);
            var part = added.LastOrDefault(one => one.Type == type) ?? throw new RefusalException(
                $"Unity does not add {type.Name} to {node.Name}, which has {node.ComponentList()}. It may allow "
                + "only one, conflict with another, or be an editor script.");
            foreach (var one in added)
            {
                var change = Record(step, node, one.Type.Name, null, null);
                _wayBack?.Added(change, one);
            }

            Created.Add(part);
            return part;
        }

        private IItem? RemoveComponent(JObject step)
        {
            var part = Target(step) as IPart ?? throw new RefusalException("\"component\" is missing.");
            _rules.CheckRemove(part);
            var change = Record(step, part, part.Label(), null, null);
            _wayBack?.Removing(change, part);
            _changes.RemoveComponent(part);
            return null;
        }

        /// <summary>All that can be set on a texture, sound or model is how it is imported.</summary>
        private IItem Settable(JObject step) => step["component"] == null
            && SettingFiles.ImporterOf(Source, _addresses.Resolve(step.Text("object"))) is { } importer
                ? Writable(importer.Id)
                : Target(step);

        private IItem Target(JObject step)
        {
            var item = Writable(step.Text("object"));
            if ((string?)step["component"] is { } component)
            {
                item = _addresses.Component(_addresses.ResolveNode(item.Id), component);
                Met.Add(item.Id);
            }

            return item;
        }

        private INode Node(JObject step, bool withComponent = false) => Writable(step.Text("object")) switch
        {
            // Taking a component's id for its object would let "delete" remove more than was meant.
            INode node when withComponent || step["component"] == null => node,
            IPart part when withComponent => part.Owner,
            _ => throw new RefusalException(
                "This op takes a GameObject. For a component use removeComponent, and for an asset uap_asset."),
        };

        /// <summary>The scene that the step names as the parent, as in <c>Level2:</c>, or null.</summary>
        private IScene? SceneGiven(JObject step) =>
            (string?)step["parent"] is { } address && address.EndsWith(':') ? _addresses.SceneAt(address) : null;

        /// <summary>Null stands for the top of a scene. In a prefab, the root takes that place.</summary>
        private INode? Parent(JObject step, INode? home)
        {
            if ((string?)step["parent"] is { } address and not ("" or "/") && SceneGiven(step) == null)
            {
                return Writable(address).Node() ?? throw new RefusalException($"{address} is not a GameObject.");
            }

            var scene = SceneGiven(step) ?? (home == null ? Source.Scenes[0] : home.Scene);
            Met.Add(scene?.Path ?? "");
            return scene == null ? home!.WithAncestors().Last() : scene.IsPrefab ? scene.Roots[0] : null;
        }

        public IItem Writable(string address)
        {
            var item = _addresses.Resolve(address);
            _rules.CheckWritable(item);
            Met.Add(item.Id);
            return item;
        }

        /// <summary>Only a prefab's own objects may refer to the copy that is being edited.</summary>
        public IItem ResolveReference(IItem owner, string address, string typeName)
        {
            var target = _addresses.ResolveAs(address, typeName);
            if (target.Asset != "" && target.Asset != owner.Asset)
            {
                target = _savedAssets.ResolveAs(address, typeName);
            }

            EditRules.CheckReference(owner, target);
            return target;
        }

        private void Order(JObject step, INode node)
        {
            if ((int?)step["index"] is { } index)
            {
                _changes.SetSiblingIndex(node, index);
            }
        }

        /// <summary>Numbered as Unity does, so that the new object has a path of its own.</summary>
        private static string FreeName(INode node, string name)
        {
            var taken = (node.Parent?.Children ?? node.Scene!.Roots).Where(other => other.Id != node.Id)
                .Select(other => other.Name).ToHashSet();
            var stem = Regex.Replace(name, @" \([0-9]+\)$", "");
            return Enumerable.Range(1, taken.Count).Select(number => $"{stem} ({number})").Prepend(name)
                .First(free => !taken.Contains(free));
        }

        private SceneChange Record(JObject step, IItem item, string property, string? oldValue, string? newValue)
        {
            Changes.Add(new SceneChange
            {
                Action = step.Text("op"),
                Object = _addresses.PathOf(item),
                NodeId = item.Node()?.Id,
                Property = property,
                OldValue = oldValue,
                NewValue = newValue,
                Instances = EditRules.PrefabOf(item) is { Length: > 0 } prefab ? _world.InstancesOf(prefab).Count : 0,
                Asset = item.Asset,
                LostWithPlay = EditRules.IsLostWithPlay(_world, item),
            });
            return Changes[^1];
        }
    }
}
