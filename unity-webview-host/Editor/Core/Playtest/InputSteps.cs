using System.Collections;
using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>Presses keys, buttons and sticks, and reads each back as the game would.</summary>
    internal sealed class InputSteps
    {
        // Input that is read at the physics rate can take some frames to arrive.
        private const int FramesToArrive = 10;

        private readonly List<IInputBackend> _backends;
        private readonly ICollection<string> _notes;
        private readonly List<Control> _held = new();

        public InputSteps(List<IInputBackend> backends, ICollection<string> notes) =>
            (_backends, _notes) = (backends, notes);

        public static void RefuseUnsupported(List<IInputBackend> backends, JObject step)
        {
            foreach (var control in ControlsOf(step).Where(one => !backends.Any(backend => backend.Supports(one))))
            {
                throw new RefusalException(
                    $"Only the Input System package can be sent the {control.Device}'s {control.Name}, "
                    + "and this project does not have it active.");
            }
        }

        public IEnumerable Run(JObject step)
        {
            var controls = ControlsOf(step);
            foreach (var frame in SendUntilSeen(controls))
            {
                yield return frame;
            }

            for (var left = (int)step.Required("frames") - 1; left > 0; left--)
            {
                SendMotions(controls);
                yield return null;
            }

            var releases = controls.Where(one => one.IsHeld).Select(one => one.Released).ToArray();
            if (releases.Length > 0 && (bool)step.Required("release"))
            {
                foreach (var frame in SendUntilSeen(releases))
                {
                    yield return frame;
                }
            }
        }

        public void ReleaseAll() => _held.ToList().ForEach(control => Send(control.Released));

        private static Control[] ControlsOf(JObject step) =>
            step["controls"]!.Select(control => Control.From((JObject)control)).ToArray();

        private IEnumerable SendUntilSeen(Control[] controls)
        {
            System.Array.ForEach(controls, Send);
            var waiting = controls.ToList();
            for (var frames = 0; waiting.Count > 0; frames++)
            {
                if (frames == FramesToArrive)
                {
                    var reasons = BackendsFor(waiting[0]).Select(backend => backend.WhyUnseen);
                    throw new RefusalException(
                        $"The game never saw {Describe(waiting[0])}. {string.Join(" ", reasons)}");
                }

                yield return null;
                waiting.RemoveAll(IsSeen);
            }
        }

        private bool IsSeen(Control control)
        {
            var blind = BackendsFor(control).Where(backend => !backend.Reads(control)).ToList();
            var isSeen = blind.Count < BackendsFor(control).Count();
            foreach (var backend in blind.Where(_ => isSeen && control.IsHeld))
            {
                _notes.Add($"Scripts that use the {backend.Name} may not have seen {Describe(control)}.");
            }

            return isSeen;
        }

        private void SendMotions(Control[] controls)
        {
            foreach (var control in controls)
            {
                if (control.IsMotion)
                {
                    Send(control);
                }
            }
        }

        private void Send(Control control)
        {
            // The control is noted before it is sent, so that it is released even if sending fails halfway.
            for (var at = _held.Count - 1; at >= 0; at--)
            {
                if (_held[at].IsSame(control))
                {
                    _held.RemoveAt(at);
                }
            }

            if (control.IsHeld)
            {
                _held.Add(control);
            }

            foreach (var backend in _backends)
            {
                if (backend.Supports(control))
                {
                    backend.Send(control);
                }
            }
        }

        private IEnumerable<IInputBackend> BackendsFor(Control control) =>
            _backends.Where(backend => backend.Supports(control));

        private static string Describe(in Control control) =>
            $"{(control.IsHeld || control.IsMotion || control.Name == "position" ? "" : "the release of ")}"
            + $"the {control.Device}'s {control.Name}";
    }
}
