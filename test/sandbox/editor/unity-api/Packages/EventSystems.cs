using System;
using System.Collections.Generic;
using System.Linq;
using Simulation;
using UnityEngine.Events;

namespace UnityEngine.EventSystems
{
    public interface IEventSystemHandler
    {
    }

    public interface IPointerEnterHandler : IEventSystemHandler
    {
        void OnPointerEnter(PointerEventData eventData);
    }

    public interface IPointerExitHandler : IEventSystemHandler
    {
        void OnPointerExit(PointerEventData eventData);
    }

    public interface IPointerDownHandler : IEventSystemHandler
    {
        void OnPointerDown(PointerEventData eventData);
    }

    public interface IPointerUpHandler : IEventSystemHandler
    {
        void OnPointerUp(PointerEventData eventData);
    }

    public interface IPointerClickHandler : IEventSystemHandler
    {
        void OnPointerClick(PointerEventData eventData);
    }

    public interface IInitializePotentialDragHandler : IEventSystemHandler
    {
        void OnInitializePotentialDrag(PointerEventData eventData);
    }

    public interface IBeginDragHandler : IEventSystemHandler
    {
        void OnBeginDrag(PointerEventData eventData);
    }

    public interface IDragHandler : IEventSystemHandler
    {
        void OnDrag(PointerEventData eventData);
    }

    public interface IEndDragHandler : IEventSystemHandler
    {
        void OnEndDrag(PointerEventData eventData);
    }

    public interface IDropHandler : IEventSystemHandler
    {
        void OnDrop(PointerEventData eventData);
    }

    public struct RaycastResult
    {
        public GameObject gameObject { get; set; }
    }

    public class BaseEventData
    {
    }

    public class PointerEventData : BaseEventData
    {
        public PointerEventData(EventSystem eventSystem)
        {
        }

        public Vector2 position { get; set; }
        public Vector2 pressPosition { get; set; }
        public Vector2 delta { get; set; }
        public RaycastResult pointerCurrentRaycast { get; set; }
        public RaycastResult pointerPressRaycast { get; set; }
        public GameObject pointerEnter { get; set; } = null!;
        public GameObject pointerPress { get; set; } = null!;
        public GameObject rawPointerPress { get; set; } = null!;
        public GameObject pointerClick { get; set; } = null!;
        public GameObject pointerDrag { get; set; } = null!;
        public bool eligibleForClick { get; set; }
        public bool dragging { get; set; }
        public int clickCount { get; set; }
    }

    public class EventSystem : MonoBehaviour
    {
        public static EventSystem current => World.Now.Running<EventSystem>().FirstOrDefault()!;

        /// <summary>What was made later is in front.</summary>
        public void RaycastAll(PointerEventData eventData, List<RaycastResult> raycastResults) =>
            raycastResults.AddRange(World.Now.Running<UI.Graphic>()
                .Where(one => one.GetComponentInParent<UI.GraphicRaycaster>() != null
                    && ((RectTransform)one.transform).OnScreen.Contains(eventData.position))
                .OrderByDescending(one => one.Id).Select(one => new RaycastResult { gameObject = one.gameObject }));
    }

    public static class ExecuteEvents
    {
        public delegate void EventFunction<T1>(T1 handler, BaseEventData eventData);

        public static EventFunction<IPointerEnterHandler> pointerEnterHandler =>
            (handler, data) => handler.OnPointerEnter((PointerEventData)data);

        public static EventFunction<IPointerExitHandler> pointerExitHandler =>
            (handler, data) => handler.OnPointerExit((PointerEventData)data);

        public static EventFunction<IPointerDownHandler> pointerDownHandler =>
            (handler, data) => handler.OnPointerDown((PointerEventData)data);

        public static EventFunction<IPointerUpHandler> pointerUpHandler =>
            (handler, data) => handler.OnPointerUp((PointerEventData)data);

        public static EventFunction<IPointerClickHandler> pointerClickHandler =>
            (handler, data) => handler.OnPointerClick((PointerEventData)data);

        public static EventFunction<IInitializePotentialDragHandler> initializePotentialDrag =>
            (handler, data) => handler.OnInitializePotentialDrag((PointerEventData)data);

        public static EventFunction<IBeginDragHandler> beginDragHandler =>
            (handler, data) => handler.OnBeginDrag((PointerEventData)data);

        public static EventFunction<IDragHandler> dragHandler =>
            (handler, data) => handler.OnDrag((PointerEventData)data);

        public static EventFunction<IEndDragHandler> endDragHandler =>
            (handler, data) => handler.OnEndDrag((PointerEventData)data);

        public static EventFunction<IDropHandler> dropHandler =>
            (handler, data) => handler.OnDrop((PointerEventData)data);

        public static bool Execute<T>(GameObject target, BaseEventData eventData, EventFunction<T> functor)
            where T : IEventSystemHandler
        {
            var handlers = target.GetComponents<T>();
            Array.ForEach(handlers, handler => Native.Call(() => functor(handler, eventData)));
            return handlers.Length > 0;
        }

        public static GameObject ExecuteHierarchy<T>(
            GameObject root, BaseEventData eventData, EventFunction<T> callbackFunction)
            where T : IEventSystemHandler =>
            GetEventHandler<T>(root) is { } target && Execute(target, eventData, callbackFunction) ? target : null!;

        public static GameObject GetEventHandler<T>(GameObject root) where T : IEventSystemHandler =>
            (root.transform.GetComponentInParent<T>() as Component)?.gameObject!;
    }

    public enum EventTriggerType
    {
        Drag = 5,
    }

    public class EventTrigger : MonoBehaviour, IDragHandler
    {
        public List<Entry> triggers { get; } = new();

        public void OnDrag(PointerEventData eventData) => triggers.ForEach(entry => entry.callback.Invoke(eventData));

        public class Entry
        {
            public EventTriggerType eventID;
            public UnityEvent<BaseEventData> callback = new();
        }
    }
}
