using System;
using System.Collections.Generic;
using System.Linq;
using AgentPanel.Core;
using UnityEditor;
using UnityEngine;
using UnityEngine.InputSystem;
using UnityEngine.InputSystem.Controls;
using UnityEngine.InputSystem.LowLevel;
using Background = UnityEngine.InputSystem.InputSettings.BackgroundBehavior;
using InEditor = UnityEngine.InputSystem.InputSettings.EditorInputBehaviorInPlayMode;

namespace AgentPanel.Editor
{
    /// <summary>Unity compiles this assembly only in a project that has the Input System active.</summary>
    internal sealed class InputSystemBackend : IInputBackend
    {
        private readonly Dictionary<string, InputDevice> _devices = new();
        private readonly List<InputDevice> _added = new();
        private readonly List<(InputControl Target, Control Value)> _sent = new();
        private (Background, InEditor)? _settingsBefore;

        public string Name => "Input System";

        public string WhyUnseen => InputSystem.settings.updateMode switch
        {
            InputSettings.UpdateMode.ProcessEventsManually =>
                "The Input System is set to be updated by the game, which did not call InputSystem.Update.",
            InputSettings.UpdateMode.ProcessEventsInFixedUpdate when Time.timeScale == 0 =>
                "The Input System is updated with physics, which stands still while timeScale is 0.",
            _ => "The Input System did not take it. The game may have disabled the device.",
        };

        private static (Background, InEditor) Settings
        {
            get => (InputSystem.settings.backgroundBehavior, InputSystem.settings.editorInputBehaviorInPlayMode);
            set => (InputSystem.settings.backgroundBehavior, InputSystem.settings.editorInputBehaviorInPlayMode) =
                value;
        }

        public bool Supports(in Control control) => true;

        public void Send(in Control control)
        {
            var target = TargetOf(control);
            for (var at = _sent.Count - 1; at >= 0; at--)
            {
                if (_sent[at].Target == target || _sent[at].Value.IsMotion)
                {
                    _sent.RemoveAt(at);
                }
            }

            _sent.Add((target, control));
            Queue(target.device);
        }

        public bool Reads(in Control control)
        {
            var (target, wanted) = (TargetOf(control), ValueOf(control));
            var actual = target is InputControl<Vector2> pair
                ? pair.ReadUnprocessedValue()
                : new Vector2(((InputControl<float>)target).ReadUnprocessedValue(), 0);
            var tolerance = control.Name == "position" ? 2 : 0.05;
            return control.IsMotion
                ? actual.x != 0 || actual.y != 0
                : Math.Abs(actual.x - wanted.x) <= tolerance && Math.Abs(actual.y - wanted.y) <= tolerance;
        }

        public void End()
        {
            InputSystem.onEvent -= KeepHeld;
            foreach (var device in _devices.Values.Where(one => one.added))
            {
                // While the game is paused, a queued release and a reset reach only the editor's copy of the state.
                using (StateEvent.From(device, out var state))
                {
                    WriteSent(device, state, value => !value.IsMotion);
                    InputState.Change(device, state, InputUpdateType.Dynamic);
                }

                InputSystem.ResetDevice(device);
            }

            _added.FindAll(device => device.added).ForEach(InputSystem.RemoveDevice);
            if (_settingsBefore is { } before)
            {
                Settings = before;
            }

            _settingsBefore = null;
            _devices.Clear();
            _added.Clear();
            _sent.Clear();
        }

        [InitializeOnLoadMethod]
        private static void Register()
        {
            if (PanelService.IsMainEditor)
            {
                UnityPlaytests.Parts.Inputs.Add(new InputSystemBackend());
            }
        }

        private static Vector2 ValueOf(in Control control)
        {
            var size = Handles.GetMainGameViewSize();
            return control.Name == "position"
                ? new Vector2(control.X * size.x, (1 - control.Y) * size.y)
                : new Vector2(control.X, control.Y);
        }

        /// <summary>An event is a device's whole state, so each repeats all that has been sent to the device.</summary>
        private void Queue(InputDevice device)
        {
            using (StateEvent.From(device, out var state))
            {
                // Movement and scrolling add up within a frame, so their present amounts must not be sent again.
                if (device is Mouse mouse)
                {
                    mouse.delta.WriteValueIntoEvent(default(Vector2), state);
                    mouse.scroll.WriteValueIntoEvent(default(Vector2), state);
                }

                WriteSent(device, state, _ => true);
                InputSystem.QueueEvent(state);
            }
        }

        /// <summary>
        /// The real device goes on reporting its whole state, which would release what the playtest holds.
        /// </summary>
        private void KeepHeld(InputEventPtr state, InputDevice device)
        {
            if (state.IsA<StateEvent>() || state.IsA<DeltaStateEvent>())
            {
                WriteSent(device, state, value => value.IsHeld || value.Name == "position");
            }
        }

        private void WriteSent(InputDevice device, InputEventPtr state, Func<Control, bool> isWanted)
        {
            foreach (var (target, value) in _sent)
            {
                if (target.device != device || !isWanted(value))
                {
                    continue;
                }

                if (target is InputControl<Vector2> pair)
                {
                    pair.WriteValueIntoEvent(ValueOf(value), state);
                }
                else
                {
                    ((InputControl<float>)target).WriteValueIntoEvent(value.X, state);
                }
            }
        }

        private InputControl TargetOf(in Control control) => DeviceOf(control.Device).TryGetChildControl(control.Name)
            ?? throw new RefusalException($"The {control.Device} has no {control.Name}.");

        private InputDevice DeviceOf(string kind)
        {
            if (!_devices.TryGetValue(kind, out var device))
            {
                if (_settingsBefore == null)
                {
                    _settingsBefore = Settings;
                    InputSystem.onEvent += KeepHeld;
                }

                // Otherwise input goes to the editor while the Game view has no focus. The asset is not marked as
                // changed.
                Settings = (Background.IgnoreFocus, InEditor.AllDeviceInputAlwaysGoesToGameView);
                // An existing device is preferred, since the game may have kept it or paired it with a player.
                device = _devices[kind] = kind switch
                {
                    "keyboard" => Keyboard.current ?? Add<Keyboard>(),
                    "mouse" => Mouse.current ?? Add<Mouse>(),
                    // A PlayStation pad keeps its D-pad as one direction, and throws when a button of it is written.
                    _ => Gamepad.current is { dpad: { up: not DiscreteButtonControl } } pad ? pad : Add<Gamepad>(),
                };
                // It was disabled when Unity lost focus.
                InputSystem.EnableDevice(device);
            }

            return device;
        }

        private InputDevice Add<T>() where T : InputDevice
        {
            _added.Add(InputSystem.AddDevice<T>());
            return _added[^1];
        }
    }
}
