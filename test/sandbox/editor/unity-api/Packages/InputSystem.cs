using System;
using System.Collections.Generic;
using System.Linq;
using Simulation;
using UnityEngine.InputSystem.LowLevel;

namespace UnityEngine.InputSystem.LowLevel
{
    public struct InputEventPtr
    {
        internal InputDevice Device;
        internal Dictionary<string, Vector2> State;

        public readonly bool IsA<TOtherEvent>() => State != null && typeof(TOtherEvent) == typeof(StateEvent);
    }

    public enum InputUpdateType
    {
        Dynamic = 1,
    }

    public static class InputState
    {
        public static void Change(InputDevice device, InputEventPtr eventPtr, InputUpdateType updateType) =>
            device.State = eventPtr.State;
    }

    public struct DeltaStateEvent
    {
    }

    public struct StateEvent
    {
        public static IDisposable From(InputDevice device, out InputEventPtr eventPtr)
        {
            eventPtr = new InputEventPtr { Device = device, State = new(device.State) };
            return System.IO.Stream.Null;
        }
    }
}

namespace UnityEngine.InputSystem.Controls
{
    public class DiscreteButtonControl : InputControl<float>
    {
    }

    public class DpadControl
    {
        public InputControl<float> up { get; internal set; } = null!;
    }
}

namespace UnityEngine.InputSystem
{
    public class InputSettings
    {
        public enum UpdateMode
        {
            ProcessEventsInDynamicUpdate = 1,
            ProcessEventsInFixedUpdate,
            ProcessEventsManually,
        }

        public enum BackgroundBehavior
        {
            ResetAndDisableNonBackgroundDevices,
            IgnoreFocus = 2,
        }

        public enum EditorInputBehaviorInPlayMode
        {
            PointersAndKeyboardsRespectGameViewFocus,
            AllDeviceInputAlwaysGoesToGameView = 2,
        }

        public UpdateMode updateMode { get; set; } = UpdateMode.ProcessEventsInDynamicUpdate;
        public BackgroundBehavior backgroundBehavior { get; set; }
        public EditorInputBehaviorInPlayMode editorInputBehaviorInPlayMode { get; set; }
    }

    /// <summary>As in the package, an unfocused game gets events only with both settings changed.</summary>
    public static class InputSystem
    {
        private static readonly Queue<InputEventPtr> Queued = new();

        public static event Action<InputEventPtr, InputDevice>? onEvent;

        public static InputSettings settings { get; } = new();

        internal static List<InputDevice> Devices { get; } = new() { new Keyboard(), new Mouse() };

        public static TDevice AddDevice<TDevice>() where TDevice : InputDevice
        {
            Devices.Add(Activator.CreateInstance<TDevice>());
            return (TDevice)Devices[^1];
        }

        public static void RemoveDevice(InputDevice device) => Devices.Remove(device);

        public static void EnableDevice(InputDevice device) => device.Enabled = true;

        /// <summary>While the game is paused, only the editor's copy of the state is reset.</summary>
        public static void ResetDevice(InputDevice device) =>
            device.State = Native.State.Paused ? device.State : new();

        public static void QueueEvent(InputEventPtr eventPtr) => Queued.Enqueue(eventPtr);

        internal static void BeginFrame()
        {
            foreach (var device in Devices)
            {
                device.State.Remove("delta");
                device.State.Remove("scroll");
                device.Before = new(device.State);
            }

            var ignoresFocus = settings.backgroundBehavior == InputSettings.BackgroundBehavior.IgnoreFocus
                && settings.editorInputBehaviorInPlayMode != default;
            while (settings.updateMode != InputSettings.UpdateMode.ProcessEventsManually
                && Queued.TryDequeue(out var one))
            {
                if (Native.State.Focused || (ignoresFocus && one.Device.Enabled))
                {
                    onEvent?.Invoke(one, one.Device);
                    one.Device.State = one.State;
                }
            }
        }
    }

    public abstract class InputControl
    {
        public InputDevice device { get; internal set; } = null!;

        internal string Name { get; set; } = "";
        internal Vector2 Value => device.State.GetValueOrDefault(Name);
    }

    public class InputControl<TValue> : InputControl where TValue : struct
    {
        public bool isPressed => Value.x > 0.5f;
        public bool wasPressedThisFrame => isPressed && device.Before.GetValueOrDefault(Name).x <= 0.5f;

        public TValue ReadUnprocessedValue() => Value is TValue pair ? pair : (TValue)(object)Value.x;

        public TValue ReadValue() => ReadUnprocessedValue();

        public void WriteValueIntoEvent(TValue value, InputEventPtr eventPtr) =>
            eventPtr.State[Name] = value is Vector2 pair ? pair : new Vector2((float)(object)value, 0);
    }

    public abstract class InputDevice
    {
        private readonly Dictionary<string, InputControl> _controls = new();

        public bool added => InputSystem.Devices.Contains(this);

        internal bool Enabled { get; set; }
        internal Dictionary<string, Vector2> State { get; set; } = new();
        internal Dictionary<string, Vector2> Before { get; set; } = new();

        public InputControl TryGetChildControl(string path) =>
            path is "position" or "delta" or "scroll" or "leftStick" or "rightStick" ? Of<Vector2>(path)
                : Of<float>(path);

        internal InputControl<T> Of<T>(string name) where T : struct => (InputControl<T>)(_controls[name] =
            _controls.GetValueOrDefault(name) ?? new InputControl<T> { device = this, Name = name });
    }

    public class Keyboard : InputDevice
    {
        public static Keyboard current => InputSystem.Devices.OfType<Keyboard>().LastOrDefault()!;
        public InputControl<float> spaceKey => Of<float>("space");
    }

    public class Mouse : InputDevice
    {
        public static Mouse current => InputSystem.Devices.OfType<Mouse>().LastOrDefault()!;
        public InputControl<Vector2> delta => Of<Vector2>("delta");
        public InputControl<Vector2> scroll => Of<Vector2>("scroll");
    }

    public class Gamepad : InputDevice
    {
        public static Gamepad current => InputSystem.Devices.OfType<Gamepad>().LastOrDefault()!;
        public Controls.DpadControl dpad => new() { up = Of<float>("dpad/up") };
        public InputControl<Vector2> leftStick => Of<Vector2>("leftStick");
    }
}
