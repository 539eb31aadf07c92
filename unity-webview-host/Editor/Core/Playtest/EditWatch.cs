using System;

namespace AgentPanel.Core
{
    /// <summary>
    /// Separates lasting edits of the project from the changes that Play mode and the agent's calls cause.
    /// </summary>
    internal sealed class EditWatch
    {
        /// <summary>
        /// Unity reports changes a little late, including its own restoring of the scenes after Play mode.
        /// </summary>
        public const double SettledAfter = 0.1;
        private const string ArmedKey = "playtest.watchesEdits";

        // Unity reports the agent's edit within this many ticks, which is too soon for a person's edit.
        private const int TicksUntilTold = 2;

        private readonly EditorServices _services;
        private readonly TickStopwatch _sincePlay;
        private bool _hasPlayed;
        private int _ticksLeftForOwnEdit;

        public EditWatch(EditorServices services)
        {
            (_services, _sincePlay) = (services, new TickStopwatch(services.Clock));
            services.Ticked += () => _ticksLeftForOwnEdit = Math.Max(0, _ticksLeftForOwnEdit - 1);
        }

        /// <summary>Objects were changed, and not by the agent.</summary>
        public event Action? EditedByOthers;

        /// <summary>The next edit is reported, since it puts a playtest's result out of date.</summary>
        public void Arm() => _services.Store.WriteNumber(ArmedKey, 1);

        public void AgentEdited() => _ticksLeftForOwnEdit = TicksUntilTold;

        public void PlayModeChanged()
        {
            _hasPlayed = true;
            _sincePlay.Restart();
        }

        /// <summary>What is changed during Play mode ends with it.</summary>
        public void ObjectsChanged()
        {
            if (_services.ReadFacts() is not { Playing: false, Switching: false }
                || (_hasPlayed && _sincePlay.Seconds < SettledAfter))
            {
                return;
            }

            AssetsChanged();
            // Unity reports the agent's edit in one batch, so a second batch is someone else's.
            var isOwn = _ticksLeftForOwnEdit > 0;
            _ticksLeftForOwnEdit = 0;
            if (!isOwn)
            {
                EditedByOthers?.Invoke();
            }
        }

        public void AssetsChanged()
        {
            if (_services.Store.ReadNumber(ArmedKey) == 1)
            {
                _services.Store.Erase(ArmedKey);
                _services.Report(EditorReports.ProjectEdited());
            }
        }
    }
}
