using System.Collections.Generic;

namespace AgentPanel.Core
{
    internal interface ITestFramework
    {
        /// <summary>Unity would ask whether to save these, in a dialog.</summary>
        IEnumerable<string> UnsavedScenes { get; }

        /// <summary>Whether any run is under way. Always false in a version that does not tell.</summary>
        bool IsRunning { get; }

        /// <summary>Whether this version can end such a run early, and restores the scenes when it does.</summary>
        bool CanStop(bool playMode);

        /// <param name="filter">A regular expression for full test names, or null for all.</param>
        /// <returns>The framework's id for the run.</returns>
        string Execute(bool playMode, string? filter, string? category, string? assembly);

        /// <summary>No event follows. It also leaves Play mode, for a Play mode run.</summary>
        void Stop(string runId, bool playMode);
    }
}
