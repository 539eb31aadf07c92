using System;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>In points from the window's top left corner. A drag may take it outside.</summary>
    internal readonly struct Pointer
    {
        public Pointer(float x, float y, Modifiers modifiers) => (X, Y, Modifiers) = (x, y, modifiers);

        public float X { get; }
        public float Y { get; }
        public Modifiers Modifiers { get; }
    }

    /// <summary>Turns Unity's mouse events into link messages.</summary>
    internal sealed class MouseInput
    {
        private const string NoButton = "none";
        private readonly Action<JObject> _send;
        private readonly double _pixelsPerWheelUnit;
        private string _held = NoButton;
        private int _clicks;

        public MouseInput(Platform platform, Action<JObject> send)
        {
            _send = send;
            // A notch is 3 units, and 100 px in a browser. macOS accelerates the deltas itself, so its unit is a line.
            _pixelsPerWheelUnit = platform == Platform.MacOS ? 20 : 100 / 3.0;
        }

        public void Down(Pointer at, int button, int clicks)
        {
            if (NameOf(button) is { } name)
            {
                (_held, _clicks) = (name, Math.Max(1, clicks));
                _send(EditorMessages.Mouse("down", at, name, _clicks));
            }
        }

        public void Up(Pointer at, int button)
        {
            if (NameOf(button) is { } name)
            {
                // The release repeats the click count of the press, or the page would see no double click.
                _held = _held == name ? NoButton : _held;
                _send(EditorMessages.Mouse("up", at, name, _clicks));
            }
        }

        public void Drag(Pointer at) => _send(EditorMessages.Mouse("move", at, _held, 0));

        public void Move(Pointer at)
        {
            // Unity reports a plain move only with no button down, so a release was missed.
            if (_held != NoButton)
            {
                _send(EditorMessages.Mouse("up", at, _held, _clicks));
                _held = NoButton;
            }

            Drag(at);
        }

        public void Leave(Pointer at)
        {
            if (_held == NoButton)
            {
                _send(EditorMessages.Mouse("leave", at, NoButton, 0));
            }
        }

        public void Wheel(Pointer at, float dx, float dy) =>
            _send(EditorMessages.Wheel(
                at, Math.Round(dx * _pixelsPerWheelUnit, 2), Math.Round(dy * _pixelsPerWheelUnit, 2)));

        private static string? NameOf(int button) => button switch
        {
            0 => "left",
            1 => "right",
            2 => "middle",
            _ => null,
        };
    }
}
