using System.IO;

namespace AgentPanel.Core
{
    internal interface IBackgroundSetting
    {
        bool IsOn { get; }

        void TurnOn();

        /// <summary>Also turns it off in the project's file, if that was saved meanwhile.</summary>
        void TurnOff();
    }

    /// <summary>
    /// Keeps an unfocused game running, by turning on the project's Run In Background for a while. A marker file
    /// records that the setting must be turned off again, even after a reload or a crash.
    /// </summary>
    internal sealed class BackgroundRun
    {
        // Just after Play is pressed, Unity may show no sign of Play mode yet.
        private const double RefusedAfter = 1;

        private readonly IBackgroundSetting _setting;
        private readonly string _marker;
        private bool _isBorrowed;
        private bool _hasPlayed;
        private double? _idleSince;

        public BackgroundRun(IBackgroundSetting setting, string marker) =>
            (_setting, _marker, _isBorrowed) = (setting, marker, File.Exists(marker));

        /// <summary>Turns the setting on until Play mode ends.</summary>
        /// <returns>Whether it was off.</returns>
        public bool Borrow()
        {
            (_hasPlayed, _idleSince) = (false, null);
            if (_setting.IsOn)
            {
                return false;
            }

            Directory.CreateDirectory(Path.GetDirectoryName(_marker)!);
            File.WriteAllText(
                _marker, "Run In Background was off. Agent Panel turns it off again, and removes this file.\n");
            _isBorrowed = true;
            _setting.TurnOn();
            return true;
        }

        public void GiveBack()
        {
            if (_isBorrowed)
            {
                _isBorrowed = false;
                _setting.TurnOff();
                File.Delete(_marker);
            }
        }

        public void Tick(bool playing, bool aboutToPlay, double seconds)
        {
            _hasPlayed |= playing;
            _idleSince = playing || aboutToPlay ? null : _idleSince ?? seconds;
            if (seconds - _idleSince >= (_hasPlayed ? 0 : RefusedAfter))
            {
                GiveBack();
            }
        }
    }
}
