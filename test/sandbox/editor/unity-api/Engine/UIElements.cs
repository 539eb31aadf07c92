using System;
using System.Collections.Generic;
using System.Linq;
using Simulation;

// Elements stand in a column, each 200 by 30 unless its style says otherwise. Nothing is drawn.

namespace UnityEngine.UIElements
{
    public enum DisplayStyle
    {
        Flex,
        None,
    }

    public enum TrickleDown
    {
        TrickleDown = 1,
    }

    public interface IPanel
    {
        VisualElement visualTree { get; }

        VisualElement Pick(Vector2 point);
    }

    public class PanelSettings : ScriptableObject
    {
    }

    public sealed class UIDocument : MonoBehaviour, IPanel
    {
        public UIDocument() => rootVisualElement = new VisualElement { Document = this };

        public PanelSettings panelSettings { get; set; } = null!;
        public UIDocument parentUI => null!;
        public VisualElement rootVisualElement { get; }
        public VisualElement visualTree => rootVisualElement;

        public VisualElement Pick(Vector2 point) => rootVisualElement.Children()
            .LastOrDefault(one => one.style.display == DisplayStyle.Flex && one.worldBound.Contains(point))!;
    }

    public sealed class Style
    {
        public float width { get; set; } = 200;
        public float height { get; set; } = 30;
        public float opacity { get; set; } = 1;
        public DisplayStyle display { get; set; }
    }

    public class VisualElement
    {
        private readonly List<VisualElement> _children = new();
        private VisualElement? _parent;
        private VisualElement? _focused;
        private Action<EventBase>? _callbacks;

        public string name { get; set; } = "";
        public bool focusable { get; set; }
        public bool visible => true;
        public bool enabledInHierarchy { get; private set; } = true;
        public Style style { get; } = new();
        public Style resolvedStyle => style;
        public VisualElement hierarchy => this;
        public IPanel panel => Document ?? _parent?.panel!;

        public Rect worldBound => _parent == null
            ? new Rect(0, 0, Native.State.GameWidth, Native.State.GameHeight)
            : new Rect(0, _parent._children.TakeWhile(one => one != this).Sum(one => one.style.height), style.width,
            style.height);

        internal UIDocument? Document { get; set; }
        internal VisualElement? Pressed { get; set; }

        public IEnumerable<VisualElement> Children() => _children;

        public void Add(VisualElement child)
        {
            _children.Add(child);
            child._parent = this;
        }

        public void SetEnabled(bool value) => enabledInHierarchy = value;

        public bool Contains(VisualElement child) => child._parent is { } above && (above == this || Contains(above));

        public T GetFirstAncestorOfType<T>() where T : class => _parent as T ?? _parent?.GetFirstAncestorOfType<T>()!;

        public void Focus() => panel.visualTree._focused = this;

        public void Blur() => panel.visualTree._focused = null;

        public void RegisterCallback<T>(Action<T> callback, TrickleDown useTrickleDown) => _callbacks += e =>
        {
            if (e is T wanted)
            {
                callback(wanted);
            }
        };

        public void SendEvent(EventBase e)
        {
            if (e is KeyDownEvent)
            {
                _focused?._callbacks?.Invoke(e);
            }

            var under = panel.Pick(e.Position);
            Pressed = e is PointerDownEvent ? under : Pressed;
            if (e is PointerUpEvent && under == Pressed && under is Button button)
            {
                Native.Call(button.Click);
            }
        }
    }

    public class TextElement : VisualElement
    {
        public string text { get; set; } = "";
    }

    public class Label : TextElement
    {
    }

    public class Button : TextElement
    {
        public Button(Action clickEvent) => (Click, focusable) = (clickEvent, true);

        internal Action Click { get; }
    }

    public class TextField : VisualElement
    {
        public TextField() => focusable = true;

        public string value { get; set; } = "";
        public bool multiline { get; set; }
        public bool isReadOnly { get; set; }
        public int maxLength { get; set; } = -1;
    }

    public abstract class EventBase : IDisposable
    {
        internal Vector2 Position { get; set; }

        public void Dispose() => GC.SuppressFinalize(this);
    }

    public sealed class KeyDownEvent : EventBase
    {
        public static KeyDownEvent GetPooled(char c, KeyCode keyCode, EventModifiers modifiers) => new();
    }

    public sealed class PointerDownEvent : EventBase
    {
        public static PointerDownEvent GetPooled(Event systemEvent) => new() { Position = systemEvent.mousePosition };
    }

    public sealed class PointerMoveEvent : EventBase
    {
        public static PointerMoveEvent GetPooled(Event systemEvent) => new() { Position = systemEvent.mousePosition };
    }

    public sealed class PointerUpEvent : EventBase
    {
        public static PointerUpEvent GetPooled(Event systemEvent) => new() { Position = systemEvent.mousePosition };
    }
}
