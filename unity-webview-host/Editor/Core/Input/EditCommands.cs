using System;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    internal enum EditSource
    {
        Key,

        /// <summary>A command event or a shortcut.</summary>
        Unity,
    }

    /// <summary>Copy, paste and the like. Unity may report one press as a key, as a command, or as both.</summary>
    internal sealed class EditCommands
    {
        public const string ShiftDelete = "shiftDelete";
        private const double SamePressSeconds = 0.1;
        private readonly Platform _platform;
        private readonly Action<JObject> _send;
        private readonly Func<string> _readClipboard;
        private readonly TickClock _clock;
        private (string Command, EditSource Source, double At)? _unpaired;

        public EditCommands(Platform platform, Action<JObject> send, Func<string> readClipboard, TickClock clock) =>
            (_platform, _send, _readClipboard, _clock) = (platform, send, readClipboard, clock);

        public static string? ForUnityCommand(string name) => name switch
        {
            "Copy" => "copy",
            "Cut" => "cut",
            "Paste" => "paste",
            "SelectAll" => "selectAll",
            // Unity sends this command to a text field for Shift+Delete.
            "Delete" => ShiftDelete,
            _ => null,
        };

        public static string? ForChord(Platform platform, string key, Modifiers modifiers)
        {
            var isMac = platform == Platform.MacOS;
            var action = isMac ? Modifiers.Meta : Modifiers.Control;
            return key switch
            {
                "a" when modifiers == action => "selectAll",
                "c" when modifiers == action => "copy",
                "x" when modifiers == action => "cut",
                "v" when (modifiers & ~Modifiers.Shift) == action => "paste",
                "z" when modifiers == action => "undo",
                "z" when modifiers == (action | Modifiers.Shift) => "redo",
                "y" when !isMac && modifiers == action => "redo",
                "Insert" when !isMac && modifiers == action => "copy",
                "Insert" when !isMac && modifiers == Modifiers.Shift => "paste",
                "Delete" when !isMac && modifiers == Modifiers.Shift => "cut",
                _ => null,
            };
        }

        /// <returns>False if the same press has just arrived from the other source.</returns>
        public bool NoteIfNew(string command, EditSource source)
        {
            var isEcho = _unpaired is { } last && last.Command == command && last.Source != source
                && _clock.Seconds - last.At < SamePressSeconds;
            _unpaired = isEcho ? null : (command, source, _clock.Seconds);
            return !isEcho;
        }

        public void Run(string command, EditSource source)
        {
            if (command == ShiftDelete && _platform != Platform.MacOS)
            {
                command = "cut";
            }

            if (!NoteIfNew(command, source))
            {
                return;
            }

            if (command == ShiftDelete)
            {
                _send(EditorMessages.Key("down", "Delete", Modifiers.None));
                _send(EditorMessages.Key("up", "Delete", Modifiers.None));
            }
            else if (command != "paste")
            {
                _send(EditorMessages.Edit(command));
            }
            else if (_readClipboard() is { Length: > 0 } text)
            {
                _send(EditorMessages.Text(text.Replace("\r\n", "\n")));
            }
            else
            {
                _send(EditorMessages.Gesture(Gestures.PasteWithoutText()));
            }
        }
    }
}
