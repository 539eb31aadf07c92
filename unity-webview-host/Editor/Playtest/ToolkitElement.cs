using System;
using System.Collections.Generic;
using System.Linq;
using AgentPanel.Core;
using UnityEngine;
using UnityEngine.UIElements;
using Point = System.Numerics.Vector2;

namespace AgentPanel.Editor
{
    /// <summary>
    /// An element of a <c>UIDocument</c>. Its path is the document's object, and then the elements' names.
    /// </summary>
    internal sealed class ToolkitElement : IUiElement
    {
        private readonly VisualElement _element;

        // The panel is kept, since a handler may detach the element before the pointer is released.
        private readonly IPanel _panel;
        private Vector2 _pointer;

        private ToolkitElement(VisualElement element, string path) =>
            (_element, _panel, Path) = (element, element.panel, path);

        public string Path { get; }
        public string Kind => _element.GetType().Name;
        public string Text => TextIn(_element) ?? "";
        public bool IsControl => _element.focusable && _element is not Label;
        public bool IsEnabled => _element.enabledInHierarchy;
        public Point Centre => new(Middle.x / Screen.width, Middle.y / Screen.height);

        public string? Obstacle => _panel.Pick(Middle) switch
        {
            null => "it is off screen, or takes no pointer",
            var top when top == _element || _element.Contains(top) || (!IsControl && top.Contains(_element)) => null,
            var top => $"{top.GetType().Name} {top.name} is in front of it",
        };

        private Vector2 Middle => _element.worldBound.center;
        private Rect Screen => _panel.visualTree.worldBound;

        public static IEnumerable<IUiElement> OnScreen() => Resources.FindObjectsOfTypeAll<UIDocument>()
            .Where(document =>
            document.isActiveAndEnabled && document.parentUI == null && document.rootVisualElement?.panel != null)
            .Where(document => Shows(document.rootVisualElement))
            .SelectMany(document => Below(document.rootVisualElement, document.name));

        public void Press()
        {
            _pointer = Middle;
            Send(PointerMoveEvent.GetPooled(Mouse(EventType.MouseMove)));
            Send(PointerDownEvent.GetPooled(Mouse(EventType.MouseDown)));
        }

        public void DragTo(Point position)
        {
            var from = _pointer;
            _pointer = new Vector2(position.X * Screen.width, position.Y * Screen.height);
            var drag = Mouse(EventType.MouseDrag);
            drag.delta = new Vector2(_pointer.x - from.x, _pointer.y - from.y);
            Send(PointerMoveEvent.GetPooled(drag));
        }

        public void Release(bool completes)
        {
            // A button counts a release as a click only if the pointer is over it.
            _pointer = completes ? _pointer : new Vector2(-1, -1);
            Send(PointerUpEvent.GetPooled(Mouse(EventType.MouseUp)));
        }

        public string? Type(string text, bool submit)
        {
            if ((_element as TextField ?? _element.GetFirstAncestorOfType<TextField>()) is not { } field)
            {
                return null;
            }

            if (!field.isReadOnly)
            {
                field.value = field.maxLength < 0 ? text : text[..Math.Min(text.Length, field.maxLength)];
            }

            var held = field.value;
            // Unity 2022.3 gives a key to the focused element, whatever the event's target is.
            field.Focus();
            if (submit)
            {
                // In a field of several lines, Return alone would replace the text, which the focus has selected.
                Send(KeyDownEvent.GetPooled(
                    '\n', KeyCode.Return, field.multiline ? EventModifiers.Shift : EventModifiers.None));
            }

            field.Blur();
            return held;
        }

        private static bool Shows(VisualElement element) =>
            element.resolvedStyle is { display: not DisplayStyle.None, opacity: > 0 };

        /// <summary>Unity's own parts of a control are reached through the control.</summary>
        private static bool IsNamed(VisualElement element) =>
            !string.IsNullOrEmpty(element.name) && !element.name.StartsWith("unity-", StringComparison.Ordinal);

        private static string? TextIn(VisualElement element) => element is TextElement { text: { Length: > 0 } text }
            ? text
            : element.focusable || !IsNamed(element)
                ? element.hierarchy.Children().Where(Shows).Select(TextIn).FirstOrDefault(inner => inner != null)
                : null;

        private static IEnumerable<IUiElement> Below(VisualElement parent, string path)
        {
            foreach (var child in parent.hierarchy.Children().Where(Shows))
            {
                var isNamed = IsNamed(child);
                var counts = isNamed || child is TextElement || (child.focusable && !parent.focusable);
                var own = counts ? $"{path}/{(isNamed ? child.name : child.GetType().Name)}" : path;
                if (counts && child.visible)
                {
                    yield return new ToolkitElement(child, own);
                }

                foreach (var inner in child is TextField ? Enumerable.Empty<IUiElement>() : Below(child, own))
                {
                    yield return inner;
                }
            }
        }

        private Event Mouse(EventType type) => new() { type = type, mousePosition = _pointer, clickCount = 1 };

        private void Send(EventBase pooled)
        {
            using (pooled)
            {
                _panel.visualTree.SendEvent(pooled);
            }
        }
    }
}
