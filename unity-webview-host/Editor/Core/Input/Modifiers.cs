using System;

namespace AgentPanel.Core
{
    /// <summary>The numbers are those of src/bridge/link-messages.ts.</summary>
    [Flags]
    internal enum Modifiers
    {
        None = 0,
        Alt = 1,
        Control = 2,
        Meta = 4,
        Shift = 8,
    }
}
