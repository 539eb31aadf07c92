namespace AgentPanel.Core
{
    /// <summary>Reports the first edit of the project after a playtest, which puts its result out of date.</summary>
    internal sealed class EditWatch
    {
        /// <summary>
        /// Leaving Play mode puts the scenes back, and Unity tells of that a little later, as of a change.
        /// </summary>
        public const double SettledAfter = 0.1;
        private const string ArmedKey = "playtest.watchesEdits";

        private readonly EditorServices _services;
        private readonly TickStopwatch _sincePlay;
        private bool _hasPlayed;

        public EditWatch(EditorServices services) =>
            (_services, _sincePlay) = (services, new TickStopwatch(services.Clock));

        public void Arm() => _services.Store.WriteNumber(ArmedKey, 1);

        public void PlayModeChanged()
        {
            _hasPlayed = true;
            _sincePlay.Restart();
        }

        /// <summary>What is changed during Play mode ends with it.</summary>
        public void ObjectsChanged()
        {
            if (_services.ReadFacts() is { Playing: false, Switching: false }
                && (!_hasPlayed || _sincePlay.Seconds >= SettledAfter))
            {
                AssetsChanged();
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
