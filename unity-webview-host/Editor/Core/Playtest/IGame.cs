using System;
using System.Collections.Generic;

namespace AgentPanel.Core
{
    /// <summary>The running game. For the main thread only.</summary>
    internal interface IGame
    {
        /// <summary>The seconds that each frame counts for, however long it takes. Zero is real time.</summary>
        float FixedStep { get; set; }

        float TimeScale { get; set; }

        /// <param name="callback">Runs in each frame, after the scripts and before drawing. Null stops it.</param>
        void CallEachFrame(Action? callback);

        /// <param name="listener">Takes type, message and stack trace, on the thread that logs. Null stops it.</param>
        void ListenToLogs(Action<string, string, string>? listener);

        /// <summary>The paths of the project's scenes.</summary>
        IEnumerable<string> Scenes { get; }

        /// <summary>The scene is loaded by the end of the next frame.</summary>
        void LoadScene(string path);
    }

    /// <summary>All that a playtest works with. An optional package's assembly adds its own input or UI.</summary>
    internal sealed class PlaytestParts
    {
        public PlaytestParts(IGame game, ILiveObjects objects, IViews views, IProfiler profiler, string folder) =>
            (Game, Objects, Views, Profiler, Folder) = (game, objects, views, profiler, folder);

        public IGame Game { get; }
        public ILiveObjects Objects { get; }
        public IViews Views { get; }
        public IProfiler Profiler { get; }

        /// <summary>Where samples and pictures are left for the Worker.</summary>
        public string Folder { get; }

        public List<IInputBackend> Inputs { get; } = new();
        public List<Func<IEnumerable<IUiElement>>> UiSystems { get; } = new();
    }
}
