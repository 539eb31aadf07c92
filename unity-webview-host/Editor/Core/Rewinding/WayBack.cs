using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>
    /// Records the steps of one call, so that <see cref="RewindCall"/> can take them back. It is a stored format.
    /// A step of the kind "none" has no way back.
    /// </summary>
    internal sealed class WayBack
    {
        public const int Version = 1;
        private const int CopyingMs = 5000;
        private readonly Stopwatch _copying = new();
        private readonly IWorld _world;
        private readonly AssetPaths _paths;
        private readonly SavedCopies _copies;
        private readonly List<(JObject Step, ObjectTable Table, SceneChange Change)> _steps = new();
        private Uses? _uses;

        public WayBack(IWorld world, AssetPaths paths, string epoch)
        {
            (_world, _paths, _copies) = (world, paths, new SavedCopies(paths));
            Identities = new Identities(world, world, epoch, _copies);
        }

        public Identities Identities { get; }

        /// <returns>To be called once the value is written, with what <see cref="ImportEffects"/> saw.</returns>
        public Action<JObject>? Setting(SceneChange change, IItem owner, string path, bool inWorld = false)
        {
            if (change.LostWithPlay)
            {
                return null;
            }

            var table = new ObjectTable(Identities);
            var step = PropertyStep.Begin(table, owner, path);
            Add("set", step, table, change, owner);
            return step == null ? null : effects =>
            {
                PropertyStep.End(step, table, Identities, owner);
                (step["inWorld"], step["effects"]) = (inWorld, effects);
            };
        }

        public void Created(SceneChange change, INode node) => InScene(change, node, "created", table =>
            Copy(table, node) is { } copy
                ? new JObject { ["copy"] = copy, ["place"] = PlaceOf(table, node) }
                : null);

        public void Added(SceneChange change, IPart part) =>
            InScene(change, part, "added", table => new JObject { ["copy"] = Trees.CopyValues(table, part) });

        public void Renaming(SceneChange change, INode node, string name) =>
            InScene(change, node, "renamed", _ => new JObject { ["before"] = node.Name, ["after"] = name });

        /// <returns>To be called once it has moved.</returns>
        public Action? Moving(SceneChange change, INode node)
        {
            Action? moved = null;
            InScene(change, node, "moved", table =>
            {
                JObject State() => new()
                {
                    ["place"] = PlaceOf(table, node),
                    ["transform"] = Trees.CopyValues(table, node.Components[0]),
                };
                var step = new JObject { ["before"] = State() };
                moved = () => step["after"] = State();
                return step;
            });
            return moved;
        }

        public void Deleting(SceneChange change, INode node) => InScene(change, node, "deleted", table =>
            Copy(table, node) is { } copy
                ? WithUses(table, node.WithDescendants().SelectMany(Items.WithComponents), new JObject
                {
                    ["copy"] = copy,
                    ["place"] = PlaceOf(table, node),
                })
                : null);

        public void Removing(SceneChange change, IPart part) => InScene(change, part, "removed", table => WithUses(
            table,
            new[] { part },
            new JObject { ["copy"] = Trees.CopyValues(table, part), ["owner"] = table.NameOf(part.Owner) }));

        /// <summary>For applying or reverting its overrides.</summary>
        /// <param name="prefab">Its prefab's path, if that changes too.</param>
        public void Instance(SceneChange change, INode instance, string? prefab, Action act)
        {
            var table = new ObjectTable(Identities);
            var (before, file) = (Copy(table, instance), prefab == null ? null : Keep(prefab));
            act();
            var after = Copy(table, instance);
            var step = before == null || after == null ? null : new JObject { ["before"] = before, ["after"] = after };
            if (step != null && prefab != null)
            {
                step["file"] = Rewritten(prefab, file);
            }

            Add("instance", step, table, change, instance);
        }

        /// <summary>
        /// Copies an asset, with the user's unsaved edits, before its file is overwritten. Null if no copy is kept.
        /// </summary>
        public string? Keep(string path)
        {
            _paths.Assets.SaveIfUnsaved(path);
            return OrNull(() => _copies.KeepFile(_paths.Check(path)));
        }

        /// <param name="before">From <see cref="Keep"/>.</param>
        /// <param name="minor">Only values changed, and each has a step of its own.</param>
        public void Saved(string path, string? before, bool minor)
        {
            var step = Rewritten(path, before);
            step["minor"] = minor;
            OfAsset("rewritten", "restructure", path, step);
        }

        /// <param name="instance">The object that was saved as this prefab.</param>
        public void NewAsset(string path, INode? instance = null)
        {
            var files = OrNull(() => AssetListing.Take(_paths.Check(path), SavedCopies.HashOfFile));
            OfAsset("newAsset", "newAsset", path, files == null ? null : new JObject { ["files"] = files }, instance);
        }

        public void NewFolder(string path, bool minor) =>
            OfAsset("newFolder", "newAsset", path, new JObject { ["minor"] = minor });

        public void Trashing(string path, IEnumerable<string> assets)
        {
            assets.ToList().ForEach(_paths.Assets.SaveIfUnsaved);
            var files = OrNull(() => AssetListing.Take(_paths.Check(path), _copies.KeepFile));
            OfAsset("trashed", "trash", path, files == null ? null : new JObject { ["files"] = files });
        }

        public void MovedAsset(string from, string to) => OfAsset(
            "movedAsset", "move", to, new JObject { ["from"] = from }, _world.AssetsAt(to).Take(1).SingleOrDefault());

        /// <summary>Gives each change of a property its <see cref="SceneChange.Revert"/>.</summary>
        /// <param name="atEnd">Takes an id, and gives that object now.</param>
        /// <returns>The name of the record. Null if it could not be stored.</returns>
        public string? Finish(Func<string, IItem?> atEnd)
        {
            foreach (var (step, table, change) in _steps)
            {
                step["objects"] = table.ToJson(atEnd);
                if (step.Text("kind") == "set")
                {
                    change.Revert = Reverts.Token(step);
                }

                step["shown"] = new JObject
                {
                    ["action"] = change.Action,
                    ["object"] = change.Object,
                    ["property"] = change.Property,
                    ["oldValue"] = change.OldValue,
                    ["newValue"] = change.NewValue,
                };
            }

            return OrNull(() =>
            {
                Identities.SaveSuccessors();
                return _copies.Keep(
                    new JObject { ["version"] = Version, ["steps"] = new JArray(_steps.Select(one => one.Step)) });
            });
        }

        /// <summary>A full disk must not fail a change that Unity has made.</summary>
        private static T? OrNull<T>(Func<T?> work) where T : class
        {
            try
            {
                return work();
            }
            catch (Exception error) when (error is IOException or UnauthorizedAccessException)
            {
                return null;
            }
        }

        private static JObject PlaceOf(ObjectTable table, INode node) => new()
        {
            ["parent"] = node.Parent is { } parent ? table.NameOf(parent) : null,
            ["scene"] = node.Scene!.Path,
            ["index"] = node.SiblingIndex(),
        };

        private JObject? Copy(ObjectTable table, INode root)
        {
            _copying.Start();
            var copy = Trees.Copy(_world, table, root, () => _copying.ElapsedMilliseconds > CopyingMs);
            _copying.Stop();
            return copy;
        }

        private JObject Rewritten(string path, string? before) => new()
        {
            ["path"] = path,
            ["before"] = before,
            ["after"] = OrNull(() => SavedCopies.HashOfFile(_paths.Check(path))),
        };

        private void OfAsset(string kind, string action, string path, JObject? step, IItem? subject = null)
        {
            step?.Merge(new JObject { ["path"] = path });
            var change = new SceneChange { Action = action, Object = path, OldValue = (string?)step?["from"] };
            Add(kind, step, new ObjectTable(Identities), change, subject);
        }

        /// <summary>A prefab asset's objects come back with its file.</summary>
        private void InScene(SceneChange change, IItem subject, string kind, Func<ObjectTable, JObject?> record)
        {
            if (change.Asset == "" && !change.LostWithPlay)
            {
                var table = new ObjectTable(Identities);
                Add(kind, record(table), table, change, subject);
            }
        }

        private JObject WithUses(ObjectTable table, IEnumerable<IItem> going, JObject step)
        {
            _uses ??= new Uses(_world);
            step["uses"] = new JArray(_uses.InScenes(_world, going).Select(use => new JObject
            {
                ["owner"] = table.NameOf(use.Owner),
                ["property"] = use.Property,
                ["target"] = table.NameOf(use.Target),
            }));
            step["hasAllUses"] = _uses.Complete;
            return step;
        }

        private void Add(string kind, JObject? step, ObjectTable table, SceneChange change, IItem? subject)
        {
            // Any other step may have made a reference.
            _uses = kind is "deleted" or "removed" ? _uses : null;
            (kind, step) = step == null ? ("none", new JObject()) : (kind, step);
            (step["kind"], step["asset"]) = (kind, change.Asset);
            step["subject"] = subject == null ? null : table.NameOf(subject);
            _steps.Add((step, table, change));
        }
    }
}
