using System;
using System.Collections.Generic;

namespace AgentPanel.Core
{
    /// <summary>The engine's own objects behind the items of a world. For the main thread only.</summary>
    internal interface ILiveObjects
    {
        /// <summary>
        /// The types whose static members may be read: the game's and the engine's, but not the editor's.
        /// </summary>
        IEnumerable<Type> GameTypes { get; }

        IWorld OpenWorld();

        object Unwrap(IItem item);

        /// <summary>Whether the value is an engine object that has been destroyed. This must not allocate.</summary>
        bool IsGone(object value);

        /// <summary>Whether the value is an asset, whose changes would outlast Play mode.</summary>
        bool IsAsset(object value);

        /// <summary>Null for anything but an engine object.</summary>
        string? NameOf(object value);
    }
}
