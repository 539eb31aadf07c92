using System;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    internal interface IPlayControls
    {
        void Enter();

        void Exit();

        void SetPaused(bool paused);

        void Step();
    }

    /// <summary>Presses one of the Play buttons, and ends once the editor has settled, in whatever state.</summary>
    internal sealed class PlayCall : ILongCall
    {
        // Long enough for the first frames, where most errors show.
        private const double SettledAfter = 0.25;

        // Just after the button is pressed, Unity may show no sign of the change yet.
        private const double RefusedAfter = 1;

        private readonly IPlayControls _controls;
        private readonly LogQueue _logs;
        private readonly Func<EditorFacts> _facts;
        private readonly TickStopwatch _sinceBusy;

        public PlayCall(IPlayControls controls, LogQueue logs, Func<EditorFacts> facts, TickClock clock) =>
            (_controls, _logs, _facts, _sinceBusy) = (controls, logs, facts, new TickStopwatch(clock));

        public JObject Begin(JObject args)
        {
            _sinceBusy.Restart();
            return new JObject
            {
                ["action"] = args.Text("action"),
                ["delay"] = ((double?)args["delayMs"] ?? 0) / 1000,
                ["logsBefore"] = _logs.LastId,
            };
        }

        public JToken? Poll(JObject progress)
        {
            if (progress.ContainsKey("neverPressed"))
            {
                return progress;
            }

            var action = progress.Text("action");
            if (progress["delay"] is { } delay)
            {
                if (_sinceBusy.Seconds >= (double)delay && progress.Remove("delay"))
                {
                    _sinceBusy.Restart();
                    Press(action);
                }

                return null;
            }

            var facts = _facts();
            if (facts.Switching || (facts.Compiling && !facts.Playing))
            {
                _sinceBusy.Restart();
            }

            var arrived = facts.Playing == (action != "stop");
            return _sinceBusy.Seconds >= (arrived ? SettledAfter : RefusedAfter)
                ? new JObject { ["facts"] = facts.ToJson(), ["logsBefore"] = progress["logsBefore"] }
                : null;
        }

        public string Cancel(JObject progress)
        {
            var action = progress.Text("action");
            if (!progress.ContainsKey("delay"))
            {
                return $"Only the wait was cancelled. Unity was told to {action}, and carries that out by itself.";
            }

            progress["neverPressed"] = true;
            return $"The request \"{action}\" did not reach Unity, so Play mode is as it was.";
        }

        private void Press(string action)
        {
            Action press = action switch
            {
                "start" => _controls.Enter,
                "stop" => _controls.Exit,
                "pause" or "resume" => () => _controls.SetPaused(action == "pause"),
                "step" => _controls.Step,
                _ => throw new ArgumentException($"There is no action \"{action}\"."),
            };
            press();
        }
    }
}
