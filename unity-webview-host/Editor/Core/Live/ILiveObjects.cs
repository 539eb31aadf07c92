using System;
using System.Collections.Generic;

namespace AgentPanel.Core
{
    /// <summary>The engine's own objects behind the items of a world. For the main thread only.</summary>
    internal interface ILiveObjects
    {
        /// <summary>Those whose static members may be read: the game's and the engine's, not the editor's.</summary>
        IEnumerable<Type> GameTypes { get; }

        IWorld OpenWorld();

        object Unwrap(IItem item);

        /// <summary>An engine object that has been destroyed. It must not allocate.</summary>
        bool IsGone(object value);

        /// <summary>A change to it would outlast Play mode.</summary>
        bool IsAsset(object value);

        /// <summary>Null for anything but an engine object.</summary>
        string? NameOf(object value);
    }
}
