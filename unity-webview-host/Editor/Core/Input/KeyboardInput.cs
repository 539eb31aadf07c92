using System;
using System.Collections.Generic;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>
    /// Turns Unity's key events into link messages. A press is usually two KeyDown events, one with the key code and
    /// one with the character, but Linux may put both in one.
    /// </summary>
    internal sealed class KeyboardInput
    {
        private const char MacBackTab = (char)25;
        private readonly Platform _platform;
        private readonly Action<JObject> _send;
        private readonly HashSet<string> _held = new();
        private readonly HashSet<int> _leftToUnity = new();
        private char? _highSurrogate;

        // Only the last key pressed repeats, so a release that Unity never reported is forgotten with the next key.
        private string? _repeating;

        public KeyboardInput(Platform platform, Action<JObject> send, Func<string> readClipboard, TickClock clock)
        {
            (_platform, _send) = (platform, send);
            Composition = new Composition(send, clock);
            Commands = new EditCommands(platform, send, readClipboard, clock);
        }

        public Composition Composition { get; }
        public EditCommands Commands { get; }

        /// <returns>False if the event is to be left to Unity's shortcuts.</returns>
        public bool KeyDown(int keyCode, char character, Modifiers modifiers)
        {
            var key = KeyNames.Of(keyCode);
            if (key == null && character == MacBackTab && !_held.Contains("Tab"))
            {
                key = "Tab";
            }

            _leftToUnity.Remove(keyCode);
            if (key != null && !Composition.OwnsKeys)
            {
                Press(key, modifiers);
                if (EditorShortcuts.MayTake(_platform, key, modifiers))
                {
                    _leftToUnity.Add(keyCode);
                }
            }
            else if (Composition.OwnsKeys)
            {
                _repeating = null;
            }

            if (IsText(character, modifiers))
            {
                Type(character);
            }

            return !_leftToUnity.Contains(keyCode);
        }

        /// <returns>
        /// False if the press was left to Unity, which then needs the release too, to end a held shortcut.
        /// </returns>
        public bool KeyUp(int keyCode, Modifiers modifiers)
        {
            var key = KeyNames.Of(keyCode);
            _repeating = key == _repeating ? null : _repeating;
            if (key is "Enter" or "Escape" or "Backspace")
            {
                Composition.ConfirmingKeyReleased();
            }

            if (key != null && _held.Remove(key))
            {
                _send(EditorMessages.Key("up", key, modifiers));
            }

            return !_leftToUnity.Remove(keyCode);
        }

        public void LoseFocus()
        {
            Composition.ConfirmForLostFocus();
            _held.Clear();
            _repeating = null;
        }

        private void Press(string key, Modifiers modifiers)
        {
            if (EditCommands.ForChord(_platform, key, modifiers) is { } command)
            {
                Commands.Run(command, EditSource.Key);
                return;
            }

            if ((key, modifiers) is ("Delete", Modifiers.Shift)
                && !Commands.NoteIfNew(EditCommands.ShiftDelete, EditSource.Key))
            {
                return;
            }

            _send(EditorMessages.Key("down", key, modifiers, repeat: key == _repeating));
            if (_platform == Platform.MacOS && (modifiers & Modifiers.Meta) != 0)
            {
                // macOS reports no release while Command is held.
                _send(EditorMessages.Key("up", key, modifiers));
            }
            else
            {
                _held.Add(key);
                _repeating = key;
            }
        }

        private bool IsText(char character, Modifiers modifiers)
        {
            // macOS sends control characters for Shift+Tab and Esc.
            // It gives arrow and function keys characters from this private range.
            if (char.IsControl(character) || (_platform == Platform.MacOS && character is >= '\uF700' and < '\uF8FF'))
            {
                return false;
            }

            const Modifiers AltGr = Modifiers.Control | Modifiers.Alt;
            return (modifiers & (Modifiers.Control | Modifiers.Meta)) == 0
                || (_platform != Platform.MacOS && (modifiers & AltGr) == AltGr)
                // Ctrl+M and Ctrl+Enter confirm in Japanese IMEs.
                || Composition.OwnsKeys;
        }

        private void Type(char character)
        {
            var high = _highSurrogate;
            _highSurrogate = char.IsHighSurrogate(character) ? character : null;
            if (!char.IsSurrogate(character))
            {
                Composition.Type(character.ToString());
            }
            else if (high != null && char.IsLowSurrogate(character))
            {
                Composition.Type($"{high}{character}");
            }
        }
    }
}
