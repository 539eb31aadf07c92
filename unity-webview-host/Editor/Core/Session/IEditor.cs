using System;
using System.Collections.Generic;

namespace AgentPanel.Core
{
    /// <summary>What the session needs from Unity. For the main thread only.</summary>
    internal interface IEditor
    {
        string Clipboard { get; set; }
        IScriptPipeline Scripts { get; }
        IPlayControls Play { get; }

        /// <summary>Called on every tick, so it must not allocate.</summary>
        EditorFacts ReadFacts();

        void OpenUrl(string url);

        /// <param name="listener">Takes type, message and stack trace, on the thread that logs. Null stops it.</param>
        void ListenToLogs(Action<string, string, string>? listener);

        /// <summary>The errors and warnings in the Console window. It throws if Unity has changed.</summary>
        IEnumerable<ConsoleEntry> ReadConsoleWindow();

        void ClearConsoleWindow();

        void Warn(string message);
    }

    /// <summary>The window, while it is open.</summary>
    internal interface IPanelView
    {
        /// <summary>Must copy the pixels before it returns.</summary>
        void ShowFrame(HostEvent.Frame frame);

        /// <summary>The last frame no longer shows a living page.</summary>
        void DropFrame();

        void ShowTitle(string title);

        void Repaint();
    }
}
