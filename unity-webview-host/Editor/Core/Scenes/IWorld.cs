using System;
using System.Collections.Generic;

namespace AgentPanel.Core
{
    /// <summary>Any Unity object. Two wrappers of one object have the same id, but need not be equal.</summary>
    internal interface IItem
    {
        /// <summary>Starts with '#'. It lasts through reloads, but not beyond the editor's process.</summary>
        string Id { get; }

        string Name { get; }
        Type Type { get; }

        /// <summary>The file that holds it. Empty for an object of an open scene.</summary>
        string Asset { get; }

        /// <summary>It is part of a prefab instance, and not something that was added to one.</summary>
        bool FollowsPrefab { get; }

        IPropertySheet OpenProperties();
    }

    /// <summary>A GameObject.</summary>
    internal interface INode : IItem
    {
        /// <summary>Null in a prefab asset.</summary>
        IScene? Scene { get; }

        INode? Parent { get; }
        IReadOnlyList<INode> Children { get; }
        IReadOnlyList<IPart> Components { get; }
        int MissingScripts { get; }
        bool Active { get; }

        /// <summary>For the root of a prefab instance, the prefab's path: empty if it is missing.</summary>
        string? Prefab { get; }

        /// <summary>It is inside a prefab instance, where the prefab decides its place.</summary>
        bool PlacedByPrefab { get; }
    }

    /// <summary>A component.</summary>
    internal interface IPart : IItem
    {
        INode Owner { get; }
    }

    internal interface IScene
    {
        string Name { get; }

        /// <summary>Empty until it has been saved.</summary>
        string Path { get; }

        bool Dirty { get; }

        /// <summary>It is a prefab in Prefab Mode, and so has exactly one root.</summary>
        bool IsPrefab { get; }

        /// <summary>Prefab Mode was opened from an instance, which lends the root its place.</summary>
        bool IsInContext => false;

        IReadOnlyList<INode> Roots { get; }
    }

    /// <summary>What an address can lead to.</summary>
    internal interface IObjectSource
    {
        /// <summary>New objects go into the first: the prefab in Prefab Mode, or else the active scene.</summary>
        IReadOnlyList<IScene> Scenes { get; }

        IItem? Find(string id);

        /// <summary>The main asset, then its sub-assets. Empty if there is no such file.</summary>
        IReadOnlyList<IItem> AssetsAt(string path);
    }

    /// <summary>The editor's objects, for the length of one call. For the main thread only.</summary>
    internal interface IWorld : IObjectSource
    {
        bool Playing { get; }
        IEnumerable<Type> ComponentTypes { get; }
        IReadOnlyList<IItem> Selection { get; set; }

        /// <summary>An id that outlives the editor. Null in Prefab Mode, and in a scene that has no file.</summary>
        string? LastingIdOf(IItem item);

        /// <summary>Null if it is gone or its scene is closed. It may look through a whole scene.</summary>
        IItem? FindLasting(string id);

        /// <summary>The components that one of this type cannot do without.</summary>
        IEnumerable<Type> Requirements(Type component);

        /// <summary>The roots of this prefab's instances in open scenes.</summary>
        IReadOnlyList<INode> InstancesOf(string prefab);

        /// <summary>For an object of a prefab asset, the matching object in each open instance.</summary>
        IEnumerable<IItem> CounterpartsOf(IItem source);

        /// <summary>
        /// The object that the item inherits from in its prefab, then that object's own source, and so on.
        /// </summary>
        IEnumerable<IItem> SourcesOf(IItem item);

        IEnumerable<(string Property, string Id)> ReferencesIn(IItem item);

        /// <summary>A script's fields that Unity does not serialize, as text.</summary>
        IEnumerable<(string Name, string Value)> RuntimeFields(IPart part);

        /// <summary>Unity makes it from another file, such as a model, and would not keep a change to it.</summary>
        bool IsImported(string asset);

        IScratch OpenScratch();

        /// <summary>Disposing of it takes back all that was not committed.</summary>
        ITransaction Begin(string undoName);
    }
}
