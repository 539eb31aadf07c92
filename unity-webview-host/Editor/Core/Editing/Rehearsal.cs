using System;
using System.Collections.Generic;
using System.Linq;

namespace AgentPanel.Core
{
    /// <summary>
    /// The world as a batch would leave it. Drafts are laid over the real objects as they are met, and take every
    /// change, so scenes, Undo and redo stay as they are.
    /// </summary>
    internal sealed class Rehearsal : IObjectSource, IChanges, IDisposable
    {
        private readonly IWorld _world;
        private readonly IScratch _scratch;
        private readonly Dictionary<string, DraftItem> _drafts = new();
        private int _made;

        public Rehearsal(IWorld world)
        {
            (_world, _scratch) = (world, world.OpenScratch());
            Scenes = world.Scenes.Select(scene => new DraftScene(this, scene)).ToList();
        }

        public IReadOnlyList<IScene> Scenes { get; }

        public IItem? Find(string id) =>
            (_drafts.GetValueOrDefault(id) ?? (_world.Find(id) is { } real ? Over(real) : null)) is { } draft
            && !draft.IsGone ? draft : null;

        public IReadOnlyList<IItem> AssetsAt(string path) => _world.AssetsAt(path).Select(Over).ToList();

        public DraftItem Over(IItem real) => _drafts.GetValueOrDefault(real.Id) ?? Keep(real switch
        {
            INode node => new DraftNode(this, node, node.Id),
            IPart part => new DraftPart(this, part, part.Id, (DraftNode)Over(part.Owner)),
            _ => new DraftItem(this, real, real.Id),
        });

        public DraftScene? SceneOver(IScene? real) => Scenes.Cast<DraftScene>().FirstOrDefault(one => one.Real == real);

        public INode Create(string? primitive, INode? parent, IScene? scene = null)
        {
            var node = Place(Copy((DraftNode)Over(_scratch.NewObject())), parent, scene ?? Scenes[0]);
            node.Active = true;
            foreach (var name in primitive == null ? Array.Empty<string>() : Primitives.ComponentsOf(primitive))
            {
                // A project without the physics module has no colliders.
                if (_world.ComponentTypes.FirstOrDefault(type => type.FullName == "UnityEngine." + name) is { } type)
                {
                    AddComponent(node, type);
                }
            }

            Change(node, root => PropertyPaths.Existing(root, "m_IsActive").Property.Value = true);
            return node;
        }

        public INode Instantiate(INode prefab, INode? parent, IScene? scene = null)
        {
            var instance = Place(Copy((DraftNode)prefab), parent, scene ?? Scenes[0]);
            foreach (var node in instance.WithDescendants().Cast<DraftNode>())
            {
                node.PlacedByPrefab = node != instance;
            }

            instance.Prefab = prefab.Asset;
            return instance;
        }

        public INode Duplicate(INode node)
        {
            var copy = Place(Copy((DraftNode)node), node.Parent, node.Scene);
            copy.PlacedByPrefab = false;
            return copy;
        }

        public void Rename(INode node, string name) => ((DraftNode)node).Name = name;

        public void Reparent(INode node, INode? parent)
        {
            var (draft, scene) = ((DraftNode)node, node.Scene);
            var place = WorldPose.KeptUnder(node, parent);
            Change(node.Components[0], root => ValueWriter.WithoutReferences.Write(root, "", place));
            draft.Siblings.Remove(draft);
            Place(draft, parent, scene);
        }

        public void SetSiblingIndex(INode node, int index)
        {
            var siblings = ((DraftNode)node).Siblings;
            siblings.Remove((DraftNode)node);
            siblings.Insert(Math.Min(index, siblings.Count), (DraftNode)node);
        }

        public void MoveToScene(INode root, IScene scene)
        {
            ((DraftNode)root).Siblings.Remove((DraftNode)root);
            Place((DraftNode)root, parent: null, scene);
        }

        public void Unpack(INode instance) => ((DraftNode)instance).Prefab = null;

        public void Delete(INode node)
        {
            ((DraftNode)node).Siblings.Remove((DraftNode)node);
            ((DraftNode)node).Removed = true;
        }

        public IReadOnlyList<IPart> AddComponent(INode node, Type type)
        {
            var owner = (DraftNode)node;
            var added = _scratch.TryComponent(type, node.Components.Select(part => part.Type))
                .Select(sample => Keep(new DraftPart(this, sample, NewId(), owner))).ToList();
            foreach (var part in added)
            {
                // A RectTransform takes the Transform's place.
                if (part.Is("Transform"))
                {
                    owner.Parts[0] = part;
                }
                else
                {
                    owner.Parts.Add(part);
                }
            }

            return added;
        }

        public void RemoveComponent(IPart part)
        {
            ((DraftNode)part.Owner).Parts.Remove((DraftPart)part);
            ((DraftPart)part).Removed = true;
        }

        public void Change(IItem item, Action<IProperty> write) => ((DraftItem)item).Change(write);

        public void Dispose()
        {
            foreach (var draft in _drafts.Values)
            {
                draft.Close();
            }

            _scratch.Dispose();
        }

        private string NewId() => $"{DraftItem.NewIdPrefix}{++_made}";

        private T Keep<T>(T draft) where T : DraftItem => (T)(_drafts[draft.Id] = draft);

        private DraftNode Copy(DraftNode original)
        {
            var copy = Keep(new DraftNode(this, (INode)original.Real, NewId()));
            copy.BecomeEmptyCopyOf(original);
            foreach (var part in original.Parts)
            {
                copy.Parts.Add(Keep(new DraftPart(this, (IPart)part.Real, NewId(), copy)));
                copy.Parts[^1].RepeatChangesOf(part);
            }

            foreach (var child in original.Children)
            {
                Place(Copy((DraftNode)child), copy, scene: null);
            }

            return copy;
        }

        private static DraftNode Place(DraftNode node, INode? parent, IScene? scene)
        {
            node.MoveTo((DraftNode?)parent, (DraftScene?)scene);
            node.Siblings.Add(node);
            return node;
        }
    }
}
