using System;
using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>Takes back one recorded change to an object, unless that would cost something done since.</summary>
    internal sealed class ObjectSteps
    {
        private readonly RewindPass _pass;
        private readonly IChanges _changes;
        private readonly KnownObjects _known;
        private readonly JToken _step;

        public ObjectSteps(RewindPass pass, IChanges changes, KnownObjects known, JToken step) =>
            (_pass, _changes, _known, _step) = (pass, changes, known, step);

        private IObjectSource Source => _pass.Identities.Source;
        private StepOutcome Restored => _known.LostSome ? StepOutcome.Partly : StepOutcome.Done;

        public StepOutcome TakeBack(string kind, IItem? subject) => (kind, subject) switch
        {
            (_, null) when _known.IsInClosedScene(_step["subject"]!) => StepOutcome.NotOpen,
            ("deleted", null) => Rebuild(),
            ("removed", null) => AddAgain(),
            ("set", { } owner) => Reset(owner),
            ("created", INode node) => Delete(node),
            ("added", IPart part) => Remove(part),
            ("renamed", INode node) => Rename(node),
            ("moved", INode node) => Move(node),
            _ => StepOutcome.Needless,
        };

        /// <param name="restoreFile">For overrides that were applied to the prefab.</param>
        public StepOutcome Reshape(INode instance, Func<StepOutcome>? restoreFile)
        {
            if (!Trees.IsLike(_known, instance, _step["after"]!, _pass.Excused))
            {
                return StepOutcome.Changed;
            }

            var builder = new TreeBuilder(_pass.World, _changes, _known);
            builder.CheckTypes(_step["before"]!);
            if (restoreFile?.Invoke() is { IsLeft: true } left)
            {
                return left;
            }

            builder.Reshape((INode)_known.Find(_step["subject"])!, _step["before"]!);
            builder.WriteValues();
            return Restored;
        }

        private StepOutcome Reset(IItem owner)
        {
            var property = new PropertyStep(_pass.Identities, _known, _step, owner);
            if (property.IsBack || !property.IsUntouched)
            {
                return property.IsBack ? StepOutcome.Needless : StepOutcome.Changed;
            }

            if (!property.CanGoBack)
            {
                return StepOutcome.NoCopy;
            }

            if (property.NeededBy(_pass.Identities.Source) is { } user)
            {
                return StepOutcome.InUse(new Addresses(_pass.Identities.Source).PathOf(user));
            }

            _pass.Rules.CheckWritable(owner);
            property.TakeBack(_changes);
            return StepOutcome.Done;
        }

        private StepOutcome Delete(INode node)
        {
            if (!HasParent(node, _step["place"]!) || !Trees.IsLike(_known, node, _step["copy"]!, _pass.Excused))
            {
                return StepOutcome.Changed;
            }

            if (UserOf(node.WithDescendants().SelectMany(Items.WithComponents)) is { } user)
            {
                return user;
            }

            _changes.Delete(node);
            return StepOutcome.Done;
        }

        private StepOutcome Remove(IPart part)
        {
            if (!Trees.HasValues(_known, part, _step["copy"]!))
            {
                return StepOutcome.Changed;
            }

            // A RectTransform took the Transform's place, and goes only with its object.
            if (part.Is("Transform"))
            {
                _pass.Excused.Add(part.Id);
                return StepOutcome.Needless;
            }

            if (UserOf(new[] { part }) is { } user)
            {
                return user;
            }

            _pass.Rules.CheckRemove(part);
            _changes.RemoveComponent(part);
            return StepOutcome.Done;
        }

        private StepOutcome Rename(INode node)
        {
            var before = (string)_step["before"]!;
            if (node.Name == before || node.Name != (string?)_step["after"])
            {
                return node.Name == before ? StepOutcome.Needless : StepOutcome.Changed;
            }

            _changes.Rename(node, before);
            return StepOutcome.Done;
        }

        private StepOutcome Move(INode node)
        {
            var (before, after) = (_step["before"]!, _step["after"]!);
            var (from, to) = (before["place"]!, after["place"]!);
            // A scene may have been saved under another name, so its path is compared only for a move between scenes.
            bool IsUnder(JToken place) => HasParent(node, place) && (node.Parent != null
                || (string?)from["scene"] == (string?)to["scene"] || node.Scene!.Path == (string?)place["scene"]);
            var onlyOrder = IsUnder(from) && IsUnder(to);
            bool IsAt(JToken place) =>
                IsUnder(place) && (!onlyOrder || node.SiblingIndex() == (int)place["index"]!);
            if (IsAt(from) || !IsAt(to))
            {
                return IsAt(from) ? StepOutcome.Needless : StepOutcome.Changed;
            }

            if (Locate(from, out var parent, out var scene) is { } missing)
            {
                return missing;
            }

            EditRules.CheckMove(node, parent);
            var isInPlace = Trees.HasValues(_known, node.Components[0], after["transform"]!);
            if (!onlyOrder)
            {
                _changes.Reparent(node, parent);
                if (parent == null && node.Scene != scene)
                {
                    _changes.MoveToScene(node, scene);
                }
            }

            // Keeping its place in the world rounds these numbers. If the user has moved it, that place stays.
            if (isInPlace)
            {
                _changes.Change(node.Components[0], root => _known.Write(root, before["transform"]!["values"]!));
            }

            _changes.SetSiblingIndex(node, (int)from["index"]!);
            return StepOutcome.Done;
        }

        private StepOutcome Rebuild()
        {
            // If a part of the object is back already, restoring the copy would duplicate that part.
            bool IsPartlyBack(JToken copy) => _known.IsBack(copy["object"]!) || copy["children"]!.Any(IsPartlyBack);
            if (IsPartlyBack(_step["copy"]!))
            {
                return StepOutcome.Changed;
            }

            if (Locate(_step["place"]!, out var parent, out var scene) is { } missing)
            {
                return missing;
            }

            var builder = new TreeBuilder(_pass.World, _changes, _known);
            builder.CheckTypes(_step["copy"]!);
            _changes.SetSiblingIndex(builder.Make(_step["copy"]!, parent, scene), (int)_step["place"]!["index"]!);
            return Finish(builder);
        }

        private StepOutcome AddAgain()
        {
            if (_known.Find(_step["owner"]) is not INode owner)
            {
                return StepOutcome.Needless;
            }

            var builder = new TreeBuilder(_pass.World, _changes, _known);
            builder.AddPart(owner, _step["copy"]!);
            return Finish(builder);
        }

        /// <summary>A reference that the user has pointed elsewhere meanwhile stays so.</summary>
        private StepOutcome Finish(TreeBuilder builder)
        {
            builder.WriteValues();
            _known.LostSome |= !(bool)_step["hasAllUses"]!;
            foreach (var use in _step["uses"]!)
            {
                if (_known.Find(use["owner"]) is { } owner && IsEmpty(owner, (string)use["property"]!))
                {
                    _changes.Change(owner, root =>
                        _known.Write(PropertyPaths.Existing(root, (string)use["property"]!).Property, use["target"]!));
                }
            }

            return Restored;
        }

        /// <summary>A Missing reference is None once its scene has been saved and opened again.</summary>
        private static bool IsEmpty(IItem owner, string path)
        {
            try
            {
                return owner.Read(root =>
                    PropertyPaths.Existing(root, path).Property is { Kind: PropertyKind.Reference, Reference: null });
            }
            catch (RefusalException)
            {
                return false;
            }
        }

        private bool HasParent(INode node, JToken place) => node.Parent is { } parent
            ? (string?)place["parent"] != null && _known.Is(place["parent"]!, parent)
            : (string?)place["parent"] == null;

        /// <returns>Why nothing can be put there, or null.</returns>
        private StepOutcome? Locate(JToken place, out INode? parent, out IScene scene)
        {
            var path = (string?)place["scene"];
            parent = _known.Find(place["parent"]) as INode;
            scene = (parent?.Scene ?? Source.Scenes.FirstOrDefault(one => one.Path == path))!;
            return scene == null ? StepOutcome.NotOpen
                : parent == null && (string?)place["parent"] != null ? StepOutcome.Changed
                : null;
        }

        private StepOutcome? UserOf(IEnumerable<IItem> going) => _pass.Uses.InScenes(Source, going)
            .Select(use => StepOutcome.InUse(new Addresses(Source).PathOf(use.Owner))).FirstOrDefault();
    }
}
