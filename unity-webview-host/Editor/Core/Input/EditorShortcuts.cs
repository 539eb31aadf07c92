namespace AgentPanel.Core
{
    /// <summary>Unity's shortcuts, such as Ctrl+S, see only the key events that the window leaves unused.</summary>
    internal static class EditorShortcuts
    {
        /// <summary>Whether it is a Ctrl or Cmd chord that the page has no use for.</summary>
        public static bool MayTake(Platform platform, string key, Modifiers modifiers)
        {
            var isMac = platform == Platform.MacOS;
            var action = isMac ? Modifiers.Meta : Modifiers.Control;
            var isAltGr = !isMac && (modifiers & Modifiers.Alt) != 0;
            var isFind = key == "f" && modifiers == action;

            // The other named keys move the caret, delete or send. Ctrl+Space switches some IMEs.
            var isCharacterOrFunctionKey = key.Length == 1 ? key != " " : key[0] == 'F';
            return (modifiers & action) != 0 && isCharacterOrFunctionKey && !isAltGr && !isFind
                && EditCommands.ForChord(platform, key, modifiers) == null;
        }
    }
}
