using System;
using AgentPanel.Core;
using UnityEditor;
using UnityEditor.ShortcutManagement;
using UnityEditorInternal;
using UnityEngine;

namespace AgentPanel.Editor
{
    /// <summary>The docked window. It draws the page's frames, or a notice while there are none.</summary>
    internal sealed class AgentPanelWindow : EditorWindow, IHasCustomMenu, IPanelView
    {
        private const string Title = "Agent Panel";

        // The texture is a native object and outlives a reload. Holding on to it keeps the window from flashing.
        [SerializeField]
        private Texture2D? _frame;

        private readonly NoticeView _notice = new();
        private WindowInput? _input;

        private static PanelSession Session => PanelService.Session;
        private WindowInput PageInput => _input ??= new WindowInput(this, Session);

        public bool ShowsPage => _frame != null;

        [MenuItem("Window/" + Title)]
        public static void Open() => GetWindow<AgentPanelWindow>();

        // Where the main menu sees these keys before the window does, they would undo changes to the scene.
        // These shortcuts prevent that, since Unity prefers one with a window context to a global one.
        [Shortcut(Title + "/Undo Typing", typeof(AgentPanelWindow), KeyCode.Z, ShortcutModifiers.Action)]
        private static void UndoTyping(ShortcutArguments shortcut) => RunShortcut(shortcut, "undo");

        [Shortcut(Title + "/Redo Typing", typeof(AgentPanelWindow), KeyCode.Z,
            ShortcutModifiers.Action | ShortcutModifiers.Shift)]
        private static void RedoTyping(ShortcutArguments shortcut) => RunShortcut(shortcut, "redo");

#if !UNITY_EDITOR_OSX
        [Shortcut(Title + "/Redo Typing (Alternative)", typeof(AgentPanelWindow), KeyCode.Y, ShortcutModifiers.Action)]
        private static void RedoTypingAlternative(ShortcutArguments shortcut) => RunShortcut(shortcut, "redo");
#endif

        private static void RunShortcut(ShortcutArguments shortcut, string command) =>
            (shortcut.context as AgentPanelWindow)?.PageInput.RunCommand(command);

        public void AddItemsToMenu(GenericMenu menu) =>
            menu.AddItem(new GUIContent(Session.Wording.OpenInBrowser), false, Session.OpenInBrowser);

        public void ShowFrame(HostEvent.Frame frame)
        {
            if (_frame == null || _frame.width != frame.Width || _frame.height != frame.Height)
            {
                DropFrame();
                // The pixels are sRGB. Marked linear, they would look washed out in a Linear project.
                _frame = new Texture2D(frame.Width, frame.Height, TextureFormat.RGB24, mipChain: false, linear: false)
                {
                    hideFlags = HideFlags.HideAndDontSave,
                    filterMode = FilterMode.Point,
                };
            }

            _frame.LoadRawTextureData(frame.Pixels);
            _frame.Apply(updateMipmaps: false);
        }

        /// <param name="makeFrame">Takes the width and height of the page's frame, which comes back afterwards.</param>
        public void WhileShowing(Func<int, int, HostEvent.Frame> makeFrame, Action look)
        {
            var page = _frame!;
            _frame = null;
            try
            {
                ShowFrame(makeFrame(page.width, page.height));
                look();
            }
            finally
            {
                DropFrame();
                _frame = page;
                Repaint();
            }
        }

        public void ShowTitle(string text)
        {
            if (titleContent.text != text)
            {
                titleContent = new GUIContent(text);
            }
        }

        public void DropFrame()
        {
            if (_frame != null)
            {
                DestroyImmediate(_frame);
            }

            _frame = null;
        }

        private void OnEnable()
        {
            titleContent = new GUIContent(Title);
            minSize = new Vector2(280, 240);
            wantsMouseMove = true;
            wantsMouseEnterLeaveWindow = true;
            Session.View = this;
            Session.Start();
            Repaint();
        }

        private void OnDisable()
        {
            // Maximizing a window can enable its replacement first.
            if (ReferenceEquals(Session.View, this))
            {
                Session.Hide();
                Session.View = null;
            }
        }

        private void OnDestroy() => DropFrame();

        private void OnBecameInvisible() => Session.Hide();

        private void OnFocus() => Repaint();

        private void OnLostFocus()
        {
            PageInput.LoseFocus();
            Session.SetFocus(false);
        }

        private void OnGUI()
        {
            // Only a visible window gets here, and only here is the display scale that of its own screen.
            var scale = EditorGUIUtility.pixelsPerPoint;
            var focused = focusedWindow == this && InternalEditorUtility.isApplicationActive;
            Session.View = this;
            Session.SetViewport(new Viewport(true, position.width, position.height, scale));
            Session.SetFocus(focused);
            if (_frame == null)
            {
                _notice.Draw(Session);
                return;
            }

            PageInput.Handle(Event.current, focused);
            if (Event.current.type == EventType.Repaint)
            {
                // Pixel for pixel, so that text stays sharp and a resize does not stretch the old frame.
                var area = new Rect(0, 0, _frame.width / scale, _frame.height / scale);
                GUI.DrawTexture(area, _frame, ScaleMode.StretchToFill, alphaBlend: false);
                EditorGUIUtility.AddCursorRect(area, CursorFor(Session.Shell.Cursor));
            }
        }

        private static MouseCursor CursorFor(CursorShape shape) => shape switch
        {
            CursorShape.Text => MouseCursor.Text,
            CursorShape.Pointer => MouseCursor.Link,
            CursorShape.ResizeX => MouseCursor.ResizeHorizontal,
            CursorShape.ResizeY => MouseCursor.ResizeVertical,
            _ => MouseCursor.Arrow,
        };
    }
}
