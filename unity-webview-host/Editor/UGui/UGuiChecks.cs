using AgentPanel.Core;
using UnityEngine;
using UnityEngine.EventSystems;
using UnityEngine.UI;

namespace AgentPanel.Editor
{
    internal static class UGuiChecks
    {
        public static void AddTo(PlayChecks checks)
        {
            var root = checks.NewObject("uGUI check");
            var canvas = root.AddComponent<Canvas>();
            (canvas.renderMode, canvas.sortingOrder) = (RenderMode.ScreenSpaceOverlay, short.MaxValue);
            root.AddComponent<GraphicRaycaster>();
            if (EventSystem.current == null)
            {
                root.AddComponent<EventSystem>();
            }

            var (clicks, drags) = (0, 0);
            Box(root, "Check button", -150).AddComponent<Button>().onClick.AddListener(() => clicks++);
            var drag = new EventTrigger.Entry { eventID = EventTriggerType.Drag };
            drag.callback.AddListener(_ => drags++);
            Box(root, "Check handle", 0).AddComponent<EventTrigger>().triggers.Add(drag);
            var field = Box(root, "Check field", 150).AddComponent<InputField>();
            checks.Add("uGUI: a click", "{op:'click',target:'Check button'}", _ => CheckReport.Expect(clicks, 1));
            checks.Add(
                "uGUI: a drag", "{op:'drag',target:'Check handle',to:'Check field',frames:3}",
                _ => CheckReport.Expect(drags, 3));
            checks.Add("uGUI: typing", "{op:'type',target:'Check field',text:'aあ'}",
                _ => CheckReport.Expect(field.text, "aあ"));
        }

        private static GameObject Box(GameObject canvas, string name, float x)
        {
            var box = new GameObject(name, typeof(RectTransform));
            box.transform.SetParent(canvas.transform, worldPositionStays: false);
            ((RectTransform)box.transform).anchoredPosition = new Vector2(x, 0);
            box.AddComponent<Image>();
            return box;
        }
    }
}
