using System;
using System.Collections.Generic;

namespace AgentPanel.Core
{
    /// <summary>What a batch can do. A null parent is the top of the object's scene, or of the first.</summary>
    internal interface IChanges
    {
        /// <param name="scene">Where an object with no parent goes, if not into the first.</param>
        INode Create(string? primitive, INode? parent, IScene? scene = null);

        INode Instantiate(INode prefab, INode? parent, IScene? scene = null);

        INode Duplicate(INode node);

        void Rename(INode node, string name);

        void Reparent(INode node, INode? parent);

        void SetSiblingIndex(INode node, int index);

        /// <param name="root">An object with no parent.</param>
        void MoveToScene(INode root, IScene scene);

        /// <summary>Turns a prefab instance into plain objects. Instances inside it stay.</summary>
        void Unpack(INode instance);

        void Delete(INode node);

        /// <returns>The component, and any that were added because it requires them. Empty if Unity refuses.</returns>
        IReadOnlyList<IPart> AddComponent(INode node, Type type);

        void RemoveComponent(IPart part);

        /// <param name="write">Takes the root of its properties.</param>
        void Change(IItem item, Action<IProperty> write);
    }

    /// <summary>One Undo step of its own. Assets are saved only by <see cref="Commit"/>.</summary>
    internal interface ITransaction : IChanges, IDisposable
    {
        /// <summary>
        /// A copy of a prefab asset whose objects can be added and removed, as the asset's own cannot. Committing
        /// saves it over the asset, which Undo does not cover.
        /// </summary>
        INode OpenPrefab(string path);

        void Commit();
    }

    /// <summary>Hidden, inactive objects outside every scene, which show what new ones would be like.</summary>
    internal interface IScratch : IDisposable
    {
        INode NewObject();

        /// <returns>What adding this type to an object with those components adds. Empty if Unity refuses.</returns>
        IReadOnlyList<IPart> TryComponent(Type type, IEnumerable<Type> present);
    }
}
