using System;
using Simulation;
using UnityEngine.Events;
using UnityEngine.EventSystems;

// Every canvas is an overlay, and every rectangle is anchored at the middle of the screen. Nothing is drawn.

namespace UnityEngine
{
    public enum RenderMode
    {
        ScreenSpaceOverlay = 0,
        WorldSpace = 2,
    }

    public sealed class Canvas : Behaviour
    {
        public RenderMode renderMode { get; set; }
        public int sortingOrder { get; set; }
        public Camera worldCamera => null!;
        public Canvas rootCanvas => this;
    }

    public sealed class CanvasGroup : Behaviour
    {
        public float alpha { get; set; } = 1;
        public bool ignoreParentGroups { get; set; }
    }

    public sealed class RectTransform : Transform
    {
        public Vector2 sizeDelta { get; set; } = new(100, 100);
        public Rect rect => new(-sizeDelta.x / 2, -sizeDelta.y / 2, sizeDelta.x, sizeDelta.y);

        public Vector2 anchoredPosition
        {
            get => new(m_LocalPosition.x, m_LocalPosition.y);
            set => m_LocalPosition = value;
        }

        internal Rect OnScreen => RectTransformUtility.WorldToScreenPoint(null, position) is var middle
            ? new Rect(middle.x + rect.x, middle.y + rect.y, rect.width, rect.height)
            : default;
    }

    public sealed class RectTransformUtility
    {
        public static Vector2 WorldToScreenPoint(Camera? cam, Vector3 worldPoint) =>
            new(worldPoint.x + (Native.State.GameWidth / 2f), worldPoint.y + (Native.State.GameHeight / 2f));
    }
}

namespace UnityEngine.UI
{
    public class GraphicRaycaster : MonoBehaviour
    {
    }

    public abstract class Graphic : MonoBehaviour
    {
    }

    public class Image : Graphic
    {
    }

    public class Text : Graphic
    {
        public Font font { get; set; } = null!;
        public string text { get; set; } = "";
    }

    public class Selectable : MonoBehaviour, IPointerDownHandler
    {
        public bool interactable { get; set; } = true;

        public bool IsInteractable() => interactable;

        public void OnPointerDown(PointerEventData eventData)
        {
        }
    }

    public class Button : Selectable, IPointerClickHandler
    {
        [SerializeField] internal UnityEvent m_OnClick = new();

        public UnityEvent onClick => m_OnClick;

        public void OnPointerClick(PointerEventData eventData) => onClick.Invoke();
    }

    public class InputField : Selectable
    {
        public string text { get; set; } = "";
        public Text textComponent { get; set; } = null!;
        public int characterLimit { get; set; }
        public UnityEvent<string> onSubmit { get; } = new();

        public void ProcessEvent(Event e) =>
            text += characterLimit == 0 || text.Length < characterLimit ? $"{e.character}" : "";

        public void ForceLabelUpdate()
        {
        }
    }
}
