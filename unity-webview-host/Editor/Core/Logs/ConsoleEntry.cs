using System;

namespace AgentPanel.Core
{
    /// <summary>A row of Unity's Console window.</summary>
    internal sealed class ConsoleEntry
    {
        // Unity's LogMessageFlags.
        private const int Asserts = (1 << 1) | (1 << 21);
        private const int Errors = (1 << 0) | (1 << 4) | (1 << 6) | (1 << 8) | CompileError;
        private const int Warnings = (1 << 7) | (1 << 9) | (1 << 12);
        private const int CompileError = 1 << 11;
        private const int Exception = 1 << 17;

        /// <param name="text">The message, and from <paramref name="stackStart"/> on its stack trace.</param>
        public ConsoleEntry(int flags, string text, int stackStart)
        {
            var end = stackStart > 0 && stackStart <= text.Length ? stackStart : text.Length;
            (Message, Stack) = (text[..end].TrimEnd('\r', '\n'), text[end..].TrimStart('\r', '\n'));
            IsCompileError = (flags & CompileError) != 0;
            Type = (flags & Exception) != 0 ? "exception"
                : (flags & Asserts) != 0 ? "assert"
                : (flags & Errors) != 0 ? "error"
                : (flags & Warnings) != 0 ? "warning"
                : "log";
        }

        public string Type { get; }
        public string Message { get; }
        public string Stack { get; }
        public bool IsCompileError { get; }

        /// <summary>How many lines the row stands for.</summary>
        public int Count { get; set; } = 1;

        /// <summary>Gives the object that Unity pings for this row, if it has one and that still exists.</summary>
        public Func<string?> NameObject { get; set; } = () => null;

        /// <summary>Whether this is the line that was heard with these texts, which may have been cut.</summary>
        public bool Is(string message, string stack) =>
            Texts.Cut(Message, LogQueue.MaxMessage).TrimEnd() == message.TrimEnd()
            && Texts.Cut(Stack, LogQueue.MaxStack).TrimEnd() == stack.TrimEnd();
    }
}
