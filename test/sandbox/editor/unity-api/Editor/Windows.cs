using System;
using System.Collections.Generic;
using Simulation;
using UnityEngine;

namespace UnityEditor
{
    [AttributeUsage(AttributeTargets.Method, AllowMultiple = true)]
    public sealed class MenuItem : Attribute
    {
        public string menuItem;

        public MenuItem(string itemName) => menuItem = itemName;
    }

    public interface IHasCustomMenu
    {
        void AddItemsToMenu(GenericMenu menu);
    }

    public sealed class GenericMenu
    {
        public delegate void MenuFunction();

        internal List<(string Label, MenuFunction Run)> Items { get; } = new();

        public void AddItem(GUIContent content, bool on, MenuFunction func) => Items.Add((content.text, func));
    }

    public class EditorWindow : ScriptableObject
    {
        public static EditorWindow? focusedWindow => Native.OnMainThread(Dock.OtherFocused ?? Dock.Window);

        public Rect position => new(0, 0, Native.State.WindowWidth, Native.State.WindowHeight);
        public GUIContent titleContent { get; set; } = new("");
        public Vector2 minSize { get; set; }
        public bool wantsMouseMove { get; set; }
        public bool wantsMouseEnterLeaveWindow { get; set; }

        public static T GetWindow<T>() where T : EditorWindow => (T)Dock.Open(typeof(T));

        public void Focus() => Dock.MoveKeyboardTo(this);

        public bool SendEvent(Event e)
        {
            Dock.Send(e);
            return e.type == EventType.Used;
        }

        public void Repaint() => Dock.NeedsRepaint = Native.OnMainThread(true);

        internal void RepaintImmediately() => Dock.Repaint();
    }
}
