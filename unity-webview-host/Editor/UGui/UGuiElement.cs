using System.Collections.Generic;
using System.Linq;
using AgentPanel.Core;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;
using UnityEngine.Events;
using UnityEngine.EventSystems;
using UnityEngine.UI;
using Point = System.Numerics.Vector2;

namespace AgentPanel.Editor
{
    /// <summary>
    /// An object under a Canvas. Its events are sent as an input module would send them, so they work with either
    /// kind of input, and with none. Unity compiles this assembly only in a project that has uGUI.
    /// </summary>
    internal sealed class UGuiElement : IUiElement
    {
        private readonly RectTransform _rect;
        private PointerEventData _pointer = null!;

        private UGuiElement(RectTransform rect) => _rect = rect;

        public string Path => PathOf(_rect);
        public string Kind =>
            (Handler ?? _rect.gameObject.GetComponents<Graphic>().FirstOrDefault() ?? (Component)_rect).GetType().Name;
        public bool IsControl => Handler != null;
        public bool IsEnabled =>
            _rect.GetComponent<Selectable>() is var control && (control == null || control.IsInteractable());

        public string Text =>
            (IsControl ? _rect.GetComponentsInChildren<Graphic>() : _rect.gameObject.GetComponents<Graphic>())
            .Where(graphic => graphic.isActiveAndEnabled).Select(graphic => Member(graphic, "text") as string)
            .FirstOrDefault(text => !string.IsNullOrEmpty(text)) ?? "";

        public Point Centre => new(Middle.x / Screen.x, 1 - (Middle.y / Screen.y));

        public string? Obstacle => EventSystem.current == null ? "the scene has no active EventSystem"
            : Centre is { X: < 0 or > 1 } or { Y: < 0 or > 1 } ? "it is off screen"
            : HitAt(Middle).gameObject is var top && top == null
                ? "no raycast hits it. It needs a Raycast Target, a Graphic Raycaster, and a Game view that is drawn"
                : top.transform.IsChildOf(_rect) || (!IsControl && _rect.IsChildOf(top.transform))
                    ? null
                    : $"{PathOf(top.transform)} is in front of it";

        private MonoBehaviour? Handler => _rect.gameObject.GetComponents<MonoBehaviour>().FirstOrDefault(one =>
            one is IPointerClickHandler or IPointerDownHandler or IDragHandler or IDropHandler && one.enabled);

        private Vector2 Middle => RectTransformUtility.WorldToScreenPoint(
            CameraOf(_rect.GetComponentInParent<Canvas>().rootCanvas), _rect.TransformPoint(_rect.rect.center));

        private static Vector2 Screen => Handles.GetMainGameViewSize();

        public void Press()
        {
            var hit = HitAt(Middle);
            var top = hit.gameObject;
            _pointer = new PointerEventData(EventSystem.current)
            {
                position = Middle,
                pressPosition = Middle,
                pointerCurrentRaycast = hit,
                pointerPressRaycast = hit,
                rawPointerPress = top,
                eligibleForClick = true,
                clickCount = 1,
            };
            _pointer.pointerEnter = ExecuteEvents.ExecuteHierarchy(top, _pointer, ExecuteEvents.pointerEnterHandler);
            _pointer.pointerClick = ExecuteEvents.GetEventHandler<IPointerClickHandler>(top);
            _pointer.pointerDrag = ExecuteEvents.GetEventHandler<IDragHandler>(top);
            var pressed = ExecuteEvents.ExecuteHierarchy(top, _pointer, ExecuteEvents.pointerDownHandler);
            _pointer.pointerPress = pressed != null ? pressed : _pointer.pointerClick;
            Send(_pointer.pointerDrag, ExecuteEvents.initializePotentialDrag);
        }

        public void DragTo(Point position)
        {
            if (_pointer.pointerDrag == null && !_pointer.dragging)
            {
                throw new RefusalException($"{Path} cannot be dragged: nothing there handles a drag.");
            }

            var (size, from) = (Screen, _pointer.position);
            _pointer.position = new Vector2(position.X * size.x, (1 - position.Y) * size.y);
            _pointer.delta = new Vector2(_pointer.position.x - from.x, _pointer.position.y - from.y);
            _pointer.pointerCurrentRaycast = HitAt(_pointer.position);
            Send(_pointer.dragging ? null : _pointer.pointerDrag, ExecuteEvents.beginDragHandler);
            (_pointer.dragging, _pointer.eligibleForClick) = (true, false);
            Send(_pointer.pointerDrag, ExecuteEvents.dragHandler);
        }

        public void Release(bool completes)
        {
            Send(_pointer.pointerPress, ExecuteEvents.pointerUpHandler);
            Send(completes && _pointer.eligibleForClick ? _pointer.pointerClick : null,
                ExecuteEvents.pointerClickHandler);
            if (completes && _pointer.dragging && HitAt(_pointer.position).gameObject is var under && under != null)
            {
                ExecuteEvents.ExecuteHierarchy(under, _pointer, ExecuteEvents.dropHandler);
            }

            Send(_pointer.dragging ? _pointer.pointerDrag : null, ExecuteEvents.endDragHandler);
            Send(_pointer.pointerEnter, ExecuteEvents.pointerExitHandler);
        }

        /// <summary>
        /// Uses reflection, since TextMesh Pro's field has the same members but may not be installed.
        /// </summary>
        public string? Type(string text, bool submit)
        {
            var field = _rect.GetComponentInParent<Selectable>();
            if (field == null || field.GetType().GetMethod("ProcessEvent", new[] { typeof(Event) }) is not { } takeKey)
            {
                return null;
            }

            if (Member(field, "readOnly") is not true)
            {
                field.GetType().GetProperty("text")!.SetValue(field, "");
            }

            // Key by key, so that the field's own limit and validation apply.
            foreach (var character in text)
            {
                takeKey.Invoke(field, new object[] { new Event { type = EventType.KeyDown, character = character } });
            }

            field.GetType().GetMethod("ForceLabelUpdate")!.Invoke(field, null);
            var held = (string)Member(field, "text")!;
            (submit ? Member(field, "onSubmit") as UnityEvent<string> : null)?.Invoke(held);
            (Member(field, "onEndEdit") as UnityEvent<string>)?.Invoke(held);
            return held;
        }

        [InitializeOnLoadMethod]
        private static void Register()
        {
            PlayChecks.Optional += UGuiChecks.AddTo;
            if (PanelService.IsMainEditor)
            {
                UnityPlaytests.Parts.UiSystems.Add(OnScreen);
            }
        }

        private static IEnumerable<IUiElement> OnScreen() => Resources.FindObjectsOfTypeAll<RectTransform>()
            .Where(rect =>
            rect.gameObject.activeInHierarchy && !EditorSceneManager.IsPreviewScene(rect.gameObject.scene)
                && rect.GetComponentInParent<Canvas>() is var canvas && canvas != null && canvas.enabled
                && canvas.rootCanvas.enabled && !IsHidden(rect, canvas.rootCanvas.transform))
            .Select(rect => new UGuiElement(rect)).OrderBy(element => element.Path, System.StringComparer.Ordinal);

        /// <summary>Menus are often left active, and faded out or shrunk to nothing.</summary>
        private static bool IsHidden(Transform rect, Transform root)
        {
            var heedsGroups = true;
            for (var one = rect; one != null; one = one.parent)
            {
                // Unity sets the root canvas's scale, which is zero until it has been laid out.
                if (one != root && one.localScale is { x: 0 } or { y: 0 })
                {
                    return true;
                }

                if (heedsGroups && one.TryGetComponent<CanvasGroup>(out var group) && group.enabled)
                {
                    heedsGroups = !group.ignoreParentGroups;
                    if (group.alpha <= 0)
                    {
                        return true;
                    }
                }
            }

            return false;
        }

        private static Camera? CameraOf(Canvas canvas) => canvas.renderMode switch
        {
            RenderMode.ScreenSpaceOverlay => null,
            RenderMode.WorldSpace when canvas.worldCamera == null => Camera.main,
            _ => canvas.worldCamera,
        };

        private static object? Member(Component owner, string name) =>
            owner.GetType().GetProperty(name)?.GetValue(owner);

        private static string PathOf(Transform one) =>
            one.parent == null ? one.name : $"{PathOf(one.parent)}/{one.name}";

        private static RaycastResult HitAt(Vector2 position)
        {
            var hits = new List<RaycastResult>();
            EventSystem.current.RaycastAll(new PointerEventData(EventSystem.current) { position = position }, hits);
            return hits.FirstOrDefault();
        }

        /// <summary>A handler may have destroyed the target.</summary>
        private void Send<T>(GameObject? target, ExecuteEvents.EventFunction<T> handler) where T : IEventSystemHandler
        {
            if (target != null)
            {
                ExecuteEvents.Execute(target, _pointer, handler);
            }
        }
    }
}
