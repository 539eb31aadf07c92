using System;
using System.Collections.Generic;
using System.Linq;

namespace AgentPanel.Core
{
    /// <summary>An object in a <see cref="Rehearsal"/>. A new one borrows its first values from a real one.</summary>
    internal class DraftItem : IItem, IPropertySheet
    {
        public const string NewIdPrefix = "#new";
        private readonly List<Action<IProperty>> _changes = new();
        private readonly Dictionary<string, IItem?> _references = new();
        private IPropertySheet? _sheet;
        private string? _name;

        public DraftItem(Rehearsal rehearsal, IItem real, string id) => (Rehearsal, Real, Id) = (rehearsal, real, id);

        public IItem Real { get; }
        public string Id { get; }
        public string Name { get => _name ?? Real.Name; set => _name = value; }
        public Type Type => Real.Type;
        public virtual string Asset => Real.Asset;
        public bool FollowsPrefab => Real.FollowsPrefab;
        public bool Removed { get; set; }
        public bool IsGone => Removed || this.Node()?.WithAncestors().Any(node => ((DraftNode)node).Removed) == true;
        public IProperty Root => new DraftProperty(Rehearsal, (_sheet ??= Real.OpenProperties()).Root, "", _references);

        protected Rehearsal Rehearsal { get; }

        public IPropertySheet OpenProperties() => this;

        public void Change(Action<IProperty> write)
        {
            write(Root);
            _changes.Add(write);
        }

        public void RepeatChangesOf(DraftItem original) => original._changes.ForEach(Change);

        /// <summary>The sheet holds the changes, so it outlives each reader, until <see cref="Close"/>.</summary>
        public void Dispose()
        {
        }

        public void Close() => _sheet?.Dispose();
    }

    internal sealed class DraftPart : DraftItem, IPart
    {
        public DraftPart(Rehearsal rehearsal, IPart real, string id, DraftNode owner) : base(rehearsal, real, id) =>
            Owner = owner;

        public INode Owner { get; }
        public override string Asset => Owner.Asset;
    }

    internal sealed class DraftNode : DraftItem, INode
    {
        private readonly INode _real;
        private (DraftNode? Parent, DraftScene? Scene)? _place;
        private List<DraftNode>? _children;
        private List<DraftPart>? _parts;
        private (string? Prefab, bool Placed, bool Active)? _facts;

        public DraftNode(Rehearsal rehearsal, INode real, string id) : base(rehearsal, real, id) => _real = real;

        public INode? Parent => Place.Parent;
        public IScene? Scene => Top.Place.Scene;
        public override string Asset => Scene == null ? Top.Real.Asset : "";
        public IReadOnlyList<INode> Children => ChildList;
        public IReadOnlyList<IPart> Components => Parts;
        public int MissingScripts => _real.MissingScripts;
        public string? Prefab { get => Facts.Prefab; set => _facts = (value, Facts.Placed, Facts.Active); }
        public bool PlacedByPrefab { get => Facts.Placed; set => _facts = (Facts.Prefab, value, Facts.Active); }
        public bool Active { get => Facts.Active; set => _facts = (Facts.Prefab, Facts.Placed, value); }
        public List<DraftPart> Parts => _parts ??= _real.Components.Select(Rehearsal.Over).Cast<DraftPart>().ToList();

        /// <summary>The list that holds it.</summary>
        public List<DraftNode> Siblings => Place.Parent?.ChildList ?? Place.Scene!.RootList;

        private List<DraftNode> ChildList =>
            _children ??= _real.Children.Select(Rehearsal.Over).Cast<DraftNode>().ToList();

        private DraftNode Top => (DraftNode)this.WithAncestors().Last();

        private (string? Prefab, bool Placed, bool Active) Facts =>
            _facts ??= (_real.Prefab, _real.PlacedByPrefab, _real.Active);

        private (DraftNode? Parent, DraftScene? Scene) Place => _place ??= _real.Parent is { } parent
            ? ((DraftNode)Rehearsal.Over(parent), null)
            : (null, Rehearsal.SceneOver(_real.Scene));

        public void MoveTo(DraftNode? parent, DraftScene? scene) => _place = (parent, scene);

        public void BecomeEmptyCopyOf(DraftNode original)
        {
            (Name, _facts, _children, _parts) = (original.Name, original.Facts, new(), new());
            RepeatChangesOf(original);
        }
    }

    internal sealed class DraftScene : IScene
    {
        private readonly Rehearsal _rehearsal;
        private List<DraftNode>? _roots;

        public DraftScene(Rehearsal rehearsal, IScene real) => (_rehearsal, Real) = (rehearsal, real);

        public IScene Real { get; }
        public string Name => Real.Name;
        public string Path => Real.Path;
        public bool Dirty => Real.Dirty;
        public bool IsPrefab => Real.IsPrefab;
        public bool IsInContext => Real.IsInContext;
        public IReadOnlyList<INode> Roots => RootList;
        public List<DraftNode> RootList => _roots ??= Real.Roots.Select(_rehearsal.Over).Cast<DraftNode>().ToList();
    }
}
