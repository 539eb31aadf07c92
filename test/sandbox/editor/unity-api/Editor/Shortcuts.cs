using System;
using UnityEngine;

namespace UnityEditor.ShortcutManagement
{
    [Flags]
    public enum ShortcutModifiers
    {
        None = 0,
        Action = 2,
        Shift = 4,
    }

    public struct ShortcutArguments
    {
        public object context;
    }

    /// <summary>Never triggered here: the window uses these keys' events, and Unity skips used ones.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    public class ShortcutAttribute : Attribute
    {
        public ShortcutAttribute(
            string id, Type context, KeyCode defaultKeyCode,
            ShortcutModifiers defaultShortcutModifiers = ShortcutModifiers.None)
        {
        }
    }
}
