using System.Numerics;

namespace AgentPanel.Core
{
    /// <summary>A piece of the game's UI that is on screen. Positions go from 0 to 1, from the top left.</summary>
    internal interface IUiElement
    {
        string Path { get; }

        /// <summary>Its type, such as Button.</summary>
        string Kind { get; }

        /// <summary>What it shows, or else what the first label inside it does. It may be empty.</summary>
        string Text { get; }

        /// <summary>It takes clicks, drags or text, unlike a plain label.</summary>
        bool IsControl { get; }

        bool IsEnabled { get; }
        Vector2 Centre { get; }

        /// <summary>Why a pointer at its centre would not reach it, or null if it would.</summary>
        string? Obstacle { get; }

        void Press();

        void DragTo(Vector2 position);

        /// <param name="completes">False lets go without a click or a drop.</param>
        void Release(bool completes);

        /// <returns>What the field holds afterwards, or null if it is no text field.</returns>
        string? Type(string text, bool submit);
    }
}
