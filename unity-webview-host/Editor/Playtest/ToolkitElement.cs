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
        private Vector2 _pointer;

        private ToolkitElement(VisualElement element, string path) => (_element, Path) = (element, path);

        public string Path { get; }
        public string Kind => _element.GetType().Name;
        public string Text => TextIn(_element) ?? "";
        public bool IsControl => _element.focusable && _element is not Label;
        public bool IsEnabled => _element.enabledInHierarchy;
        public Point Centre => new(Middle.x / Screen.width, Middle.y / Screen.height);

        public string? Obstacle => _element.panel.Pick(Middle) switch
        {
            null => "it is off screen, or takes no pointer",
            var top when top == _element || _element.Contains(top) || (!IsControl && top.Contains(_element)) => null,
            var top => $"{top.GetType().Name} {top.name} is in front of it",
        };

        private Vector2 Middle => _element.worldBound.center;
        private Rect Screen => _element.panel.visualTree.worldBound;

        public static IEnumerable<IUiElement> OnScreen() => Resources.FindObjectsOfTypeAll<UIDocument>()
            .Where(document =>
            document.isActiveAndEnabled && document.parentUI == null && document.rootVisualElement?.panel != null)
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
            // A button counts a release as a click only above itself.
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
            if (submit)
            {
                var enter = KeyDownEvent.GetPooled('\n', KeyCode.Return, EventModifiers.None);
                enter.target = field;
                Send(enter);
            }

            return held;
        }

        private static bool Shows(VisualElement element) => element.resolvedStyle.display != DisplayStyle.None;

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

        /// <summary>A handler may have taken the element off its panel.</summary>
        private void Send(EventBase pooled)
        {
            using (pooled)
            {
                _element.panel?.visualTree.SendEvent(pooled);
            }
        }
    }
}
