namespace AgentPanel.Core
{
    /// <summary>How long the editor has ticked since the last restart. A stall adds next to nothing.</summary>
    internal sealed class TickStopwatch
    {
        private readonly TickClock _clock;
        private double _restartedAt;

        public TickStopwatch(TickClock clock) => (_clock, _restartedAt) = (clock, clock.Seconds);

        public double Seconds => _clock.Seconds - _restartedAt;

        public void Restart() => _restartedAt = _clock.Seconds;
    }
}
