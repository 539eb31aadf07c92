using System;

namespace AgentPanel.Core
{
    /// <summary>Counts the Play runs, and knows in which the game moved.</summary>
    internal sealed class PlayRuns
    {
        /// <summary>An unfocused Unity runs a frame or two on entering Play mode, and then waits.</summary>
        public const int FramesToCount = 5;

        private const string RunsKey = "play.runs";
        private const string InRunKey = "play.inRun";
        private const string PlayedKey = "play.played";

        private readonly ISessionStore _store;
        private int _firstFrame = int.MaxValue;

        public PlayRuns(ISessionStore store)
        {
            _store = store;
            (Latest, Played) = ((int)store.ReadNumber(RunsKey), (int)store.ReadNumber(PlayedKey));
            InRun = store.ReadNumber(InRunKey) == 1;
        }

        public int Latest { get; private set; }
        public bool InRun { get; private set; }

        /// <summary>The last run in which the game moved.</summary>
        public int Played { get; private set; }

        public void SetInRun(bool inRun)
        {
            (Latest, InRun, _firstFrame) = (Latest + (inRun ? 1 : 0), inRun, int.MaxValue);
            _store.WriteNumber(RunsKey, Latest);
            _store.WriteNumber(InRunKey, inRun ? 1 : 0);
        }

        public void Watch(in EditorFacts facts)
        {
            if (!facts.Playing || Played == Latest)
            {
                return;
            }

            // The count may still be that of Edit mode at first, and then start over.
            _firstFrame = Math.Min(_firstFrame, facts.Frame);
            if (facts.Frame - _firstFrame >= FramesToCount)
            {
                Played = Latest;
                _store.WriteNumber(PlayedKey, Played);
            }
        }
    }
}
