using Simulation;
using UnityEngine;

namespace UnityEditor
{
    public enum MouseCursor
    {
        Arrow = 0,
        Text = 1,
        ResizeVertical = 2,
        ResizeHorizontal = 3,
        Link = 4,
    }

    public sealed class EditorStyles
    {
        public static GUIStyle label => Native.OnMainThread(new GUIStyle());
        public static GUIStyle wordWrappedLabel => label;
        public static GUIStyle helpBox => label;
    }

    public sealed class EditorGUIUtility : GUIUtility
    {
        public static bool isProSkin => Native.State.DarkSkin;
        public static float pixelsPerPoint => Native.State.Scale;
        public static bool editingTextField => Native.OnMainThread(Imgui.EditingTextField);

        public static string systemCopyBuffer
        {
            get => Native.State.Clipboard;
            set => Native.State.Clipboard = value;
        }

        public static void QueueGameViewInputEvent(Event evt) => Input.Queue(evt);

        public static void PingObject(Object obj) =>
            Native.State.Opened.Add(
                "Pinged " + (AssetDatabase.GetAssetPath(obj) is { Length: > 0 } path ? path : obj.name));

        public static void AddCursorRect(Rect position, MouseCursor mouse) => Imgui.Pass.Cursor = mouse;
    }

    public sealed class EditorGUI
    {
        public static void FocusTextInControl(string name)
        {
            GUIUtility.keyboardControl = Imgui.NamedControls.TryGetValue(name, out var control) ? control : 0;
            Imgui.EditingTextField = true;
        }

        public static string TextField(Rect position, string text, GUIStyle style)
        {
            var pass = Imgui.Pass;
            var control = ++pass.LastControl;
            if (pass.NextControlName is { } name)
            {
                (Imgui.NamedControls[name], pass.NextControlName) = (control, null);
            }

            if (Imgui.KeyboardControl == control && Imgui.EditingTextField)
            {
                pass.Candidates = new Vector2(position.x, position.y + position.height);
                // Unity's field leaves a Ctrl or Cmd chord alone, unless it comes with a character.
                var isChord = (Event.current.control || Event.current.command) && Event.current.character == '\0';
                if (Event.current.type == EventType.KeyDown && !isChord)
                {
                    Native.Log(UnityEngine.LogType.Warning, "A text field took a key event.");
                    Event.current.Use();
                }
            }

            return text;
        }
    }
}
