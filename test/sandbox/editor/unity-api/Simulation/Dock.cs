using System;
using System.Linq;
using System.Reflection;
using UnityEditor;
using UnityEngine;

namespace Simulation
{
    /// <summary>Holds the one window, and calls its messages in Unity's order.</summary>
    internal static class Dock
    {
        private const BindingFlags Members = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;

        public static EditorWindow? Window { get; private set; }

        /// <summary>One of Unity's own windows, while it has the keyboard.</summary>
        public static EditorWindow? OtherFocused { get; private set; }

        public static GuiPass? OnScreen { get; private set; }
        public static bool NeedsRepaint { get; set; }

        public static EditorWindow Open(Type type)
        {
            if (Window is null)
            {
                Window = (EditorWindow)Activator.CreateInstance(type)!;
                Message("OnEnable");
                Message("OnBecameVisible");
            }

            SetFocus(true);
            return Window;
        }

        public static void Close()
        {
            LoseFocus();
            Message("OnBecameInvisible");
            Message("OnDisable");
            Message("OnDestroy");
            (Window, Imgui.HotControl, Imgui.KeyboardControl) = (null, 0, 0);
        }

        public static void SetFocus(bool focused)
        {
            Native.State.Focused = focused;
            if (focused)
            {
                Message("OnFocus");
            }
            else
            {
                LoseFocus();
            }

            NeedsRepaint = true;
        }

        public static void MoveKeyboardTo(EditorWindow? window)
        {
            if (OtherFocused is ProjectBrowser browser && !ReferenceEquals(browser, window))
            {
                browser.EndRenaming();
            }

            OtherFocused = ReferenceEquals(window, Window) ? null : window;
        }

        public static void DisableForReload() => Message("OnDisable");

        public static void SaveForReload()
        {
            Native.State.Window = null;
            if (Window is null)
            {
                return;
            }

            var saved = Native.State.Window = new SavedWindow { TypeName = Window.GetType().AssemblyQualifiedName! };
            foreach (var field in Window.GetType().GetFields(Members)
                .Where(field => field.IsDefined(typeof(SerializeField))))
            {
                if (field.GetValue(Window) is Texture2D texture)
                {
                    saved.TextureFields[field.Name] = texture.Id;
                }
            }
        }

        public static void RestoreAfterReload()
        {
            if (Native.State.Window is not { } saved)
            {
                return;
            }

            var type = Type.GetType(saved.TypeName, throwOnError: true)!;
            Window = (EditorWindow)Activator.CreateInstance(type)!;
            foreach (var (field, id) in saved.TextureFields)
            {
                type.GetField(field, Members)!.SetValue(Window, new Texture2D(id));
            }

            Message("OnEnable");
        }

        /// <summary>As in Unity, a layout pass comes before every event.</summary>
        public static GuiPass Send(Event current, string? pressedButton = null)
        {
            var pass = new GuiPass { PressedButton = pressedButton };
            Imgui.Run(new GuiPass(), new Event { type = EventType.Layout }, () => Message("OnGUI"));
            Imgui.Run(pass, current, () => Message("OnGUI"));
            if (current.type == EventType.KeyDown && (current.control || current.command))
            {
                // Only an unused event reaches the editor's shortcuts.
                Native.State.Opened.Add($"Shortcut {char.ToUpperInvariant((char)current.keyCode)}");
            }

            NeedsRepaint |= current.type == EventType.Used;
            return pass;
        }

        public static GuiPass Repaint()
        {
            NeedsRepaint = false;
            return OnScreen = Send(new Event { type = EventType.Repaint });
        }

        private static void LoseFocus()
        {
            Imgui.EditingTextField = false;
            Message("OnLostFocus");
            Native.State.Composition = "";
        }

        private static void Message(string name) =>
            Native.Call(() => Window?.GetType().GetMethod(name, Members)?.Invoke(Window, null));
    }
}
