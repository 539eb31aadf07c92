using System;
using System.Collections.Generic;
using AgentPanel.Core;
using UnityEditor;
using UnityEngine;

namespace AgentPanel.Editor
{
    /// <summary>
    /// Sends events the way that the Game view passes on the user's own: between frames. Steps are taken before
    /// InputEndFrame and GUIClearEvents, which could wipe an event, or its GetKeyDown, before any script has run.
    /// </summary>
    internal sealed class OldInputManager : IInputBackend
    {
        private const float PixelTolerance = 2;
        private static readonly string[] Buttons = { "leftButton", "rightButton", "middleButton" };

        private readonly Queue<Event> _waiting = new();
        private Vector2? _pointer;
        private int _buttonsHeld;

        public OldInputManager() => UnityGame.FrameEnded += PassOn;

        public string Name => "old Input Manager";

        public string WhyUnseen =>
            "The old Input Manager did not take it. It may need Unity and its Game view in front. "
            + "A \"set\" step, or a click on UI, needs neither.";

        public bool Supports(in Control control) =>
            control.Device == "keyboard" || (control.Device == "mouse" && control.Name != "delta");

        public void Send(in Control control)
        {
            var size = Handles.GetMainGameViewSize();
            var (isDown, button) = (control.X != 0, Array.IndexOf(Buttons, control.Name));
            _pointer = control.Name == "position" ? new Vector2(control.X * size.x, control.Y * size.y) : _pointer;
            var input = new Event { mousePosition = _pointer ?? new Vector2(size.x / 2, size.y / 2) };
            if (control.Device == "keyboard")
            {
                (input.type, input.keyCode) = (isDown ? EventType.KeyDown : EventType.KeyUp, KeyOf(control));
            }
            else if (button >= 0)
            {
                (input.type, input.button, input.clickCount) =
                    (isDown ? EventType.MouseDown : EventType.MouseUp, button, 1);
                _buttonsHeld = isDown ? _buttonsHeld | (1 << button) : _buttonsHeld & ~(1 << button);
            }
            else if (control.Name == "scroll")
            {
                // An event counts lines downwards, three to a notch.
                (input.type, input.delta) = (EventType.ScrollWheel, new Vector2(0, -3 * control.Y));
            }
            else
            {
                input.type = _buttonsHeld == 0 ? EventType.MouseMove : EventType.MouseDrag;
            }

            _waiting.Enqueue(input);
        }

        public bool Reads(in Control control)
        {
            var (size, at) = (Handles.GetMainGameViewSize(), Input.mousePosition);
            return control switch
            {
                { Device: "keyboard" } => Input.GetKey(KeyOf(control)) == control.IsHeld,
                { Name: "scroll" } => Input.mouseScrollDelta.y != 0,
                { Name: "position" } => Math.Abs(at.x - (control.X * size.x)) <= PixelTolerance
                    && Math.Abs(at.y - ((1 - control.Y) * size.y)) <= PixelTolerance,
                _ => Input.GetMouseButton(Array.IndexOf(Buttons, control.Name)) == control.IsHeld,
            };
        }

        public void End()
        {
            (_pointer, _buttonsHeld) = (null, 0);
            PassOn();
        }

        private void PassOn()
        {
            while (_waiting.TryDequeue(out var input))
            {
                EditorGUIUtility.QueueGameViewInputEvent(input);
            }
        }

        private static KeyCode KeyOf(in Control control) => Enum.Parse<KeyCode>(control.Code);
    }
}
