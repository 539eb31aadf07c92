using AgentPanel.Core;
using UnityEditor;
using UnityEngine;

namespace AgentPanel.Editor
{
    /// <summary>
    /// Passes IMGUI events to the engine-free translators, and keeps the page's from the rest of the editor.
    /// </summary>
    internal sealed class WindowInput
    {
        private readonly EditorWindow _window;
        private readonly PanelSession _session;
        private readonly KeyboardInput _keyboard;
        private readonly MouseInput _mouse;
        private readonly ImeField _imeField;

        public WindowInput(EditorWindow window, PanelSession session)
        {
            _window = window;
            _session = session;
            _imeField = new ImeField(window);
            _mouse = new MouseInput(PanelService.Platform, session.SendInput);
            _keyboard = new KeyboardInput(
                PanelService.Platform, session.SendInput, () => EditorGUIUtility.systemCopyBuffer,
                session.Services.Clock);
        }

        public void RunCommand(string command) => _keyboard.Commands.Run(command, EditSource.Unity);

        public void LoseFocus() => _keyboard.LoseFocus();

        public void Handle(Event current, bool focused)
        {
            var control = GUIUtility.GetControlID(FocusType.Passive);
            if (current.type != EventType.Layout)
            {
                // The composition is global: it may belong to a field in another window.
                _keyboard.Composition.Observe(focused ? Input.compositionString : "");
                if (HandleKeyboard(current) || HandleMouse(current, control) || WindowDrops.Handle(current, _session))
                {
                    // Unity would move the focus on Tab, and run its shortcuts, if a key event were left unused.
                    current.Use();
                }

                _keyboard.Composition.Mirror();
            }

            // This comes last, so that the field finds nothing left to type and stays empty.
            _imeField.Draw(_session.Shell, focused, _keyboard.Composition.IsOpen);
        }

        private bool HandleKeyboard(Event current)
        {
            switch (current.type)
            {
                case EventType.KeyDown:
                    var used = _keyboard.KeyDown((int)current.keyCode, current.character, ModifiersOf(current));
                    if (!used)
                    {
                        // Linux puts a chord's letter in the same event, and the hidden field would type it.
                        current.character = '\0';
                    }

                    // The composition may change only after this event.
                    _window.Repaint();
                    return used;
                case EventType.KeyUp:
                    return _keyboard.KeyUp((int)current.keyCode, ModifiersOf(current));
                case EventType.ValidateCommand:
                    return EditCommands.ForUnityCommand(current.commandName) != null;
                case EventType.ExecuteCommand when EditCommands.ForUnityCommand(current.commandName) is { } command:
                    RunCommand(command);
                    return true;
                default:
                    return false;
            }
        }

        private bool HandleMouse(Event current, int control)
        {
            var at = new Pointer(current.mousePosition.x, current.mousePosition.y, ModifiersOf(current));
            // Outside the window an event's type is Ignore, but the hot control still gets it.
            var captured = GUIUtility.hotControl == control;
            switch (captured ? current.rawType : current.type)
            {
                case EventType.MouseDown:
                    GUIUtility.hotControl = control;
                    _keyboard.Composition.WithdrawForClick();
                    _mouse.Down(at, current.button, current.clickCount);
                    return true;
                case EventType.MouseDrag when captured:
                    _mouse.Drag(at);
                    return true;
                case EventType.MouseUp when captured:
                    GUIUtility.hotControl = 0;
                    _mouse.Up(at, current.button);
                    return true;
                case EventType.MouseMove:
                    if (captured)
                    {
                        // The release went to another window.
                        GUIUtility.hotControl = 0;
                    }

                    // The event is left unused, since using it makes Unity repaint.
                    _mouse.Move(at);
                    return false;
                case EventType.MouseLeaveWindow:
                    _mouse.Leave(at);
                    return false;
                case EventType.ScrollWheel:
                    _mouse.Wheel(at, current.delta.x, current.delta.y);
                    return true;
                case EventType.ContextClick:
                    // Keeps the hidden field's menu away. The page has had the press itself.
                    return true;
                default:
                    return false;
            }
        }

        private static Modifiers ModifiersOf(Event current) =>
            (current.alt ? Modifiers.Alt : 0) | (current.control ? Modifiers.Control : 0)
            | (current.command ? Modifiers.Meta : 0) | (current.shift ? Modifiers.Shift : 0);
    }
}
