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
            // A field takes only the characters that its label's font has.
            var label = Child(field.gameObject, "Check label", 0).AddComponent<Text>();
            label.font = Resources.GetBuiltinResource<Font>("LegacyRuntime.ttf");
            field.textComponent = label;
            var faded = Box(root, "Check group", 300);
            faded.AddComponent<CanvasGroup>().alpha = 0;
            Box(faded, "Check faded", 0);
            Box(root, "Check shrunk", -300).transform.localScale = new Vector3(0, 0, 0);
            checks.Add("uGUI: what is faded out is not on screen", "{op:'expect',target:'Check faded',exists:false}");
            checks.Add("uGUI: what is shrunk is not on screen", "{op:'expect',target:'Check shrunk',exists:false}");
            checks.Add("uGUI: a click", "{op:'click',target:'Check button'}", _ => CheckReport.Expect(clicks, 1));
            checks.Add(
                "uGUI: a drag", "{op:'drag',target:'Check handle',to:'Check field',frames:3}",
                _ => CheckReport.Expect(drags, 3));
            checks.Add("uGUI: typing", "{op:'type',target:'Check field',text:'aあ'}",
                _ => CheckReport.Expect(field.text, "aあ"));
        }

        private static GameObject Box(GameObject parent, string name, float x) =>
            Child(parent, name, x).AddComponent<Image>().gameObject;

        private static GameObject Child(GameObject parent, string name, float x)
        {
            var child = new GameObject(name, typeof(RectTransform));
            child.transform.SetParent(parent.transform, worldPositionStays: false);
            ((RectTransform)child.transform).anchoredPosition = new Vector2(x, 0);
            return child;
        }
    }
}
