using System.Collections.Generic;
using Simulation;

namespace UnityEngine
{
    /// <summary>The old Input Manager. It takes the Game view's events at the start of a frame.</summary>
    public class Input
    {
        private static readonly Queue<Event> Queued = new();
        private static readonly HashSet<int> Held = new();
        private static readonly HashSet<int> Changed = new();

        public static string compositionString => Native.State.Composition;
        public static Vector3 mousePosition { get; private set; }
        public static Vector2 mouseScrollDelta { get; private set; }

        internal static int HeldCount => Held.Count;

        public static bool GetKey(KeyCode key) => Held.Contains((int)key);

        public static bool GetKeyDown(KeyCode key) => GetKey(key) && Changed.Contains((int)key);

        public static bool GetKeyUp(KeyCode key) => !GetKey(key) && Changed.Contains((int)key);

        public static bool GetMouseButton(int button) => GetKey(KeyCode.Mouse0 + button);

        public static bool GetMouseButtonDown(int button) => GetKeyDown(KeyCode.Mouse0 + button);

        internal static void Queue(Event input) => Queued.Enqueue(input);

        /// <summary>The worst that Unity could do with an event that is queued in the middle of a frame.</summary>
        internal static void EndFrame() => Queued.Clear();

        internal static void BeginFrame()
        {
            Changed.Clear();
            mouseScrollDelta = default;
            while (Queued.TryDequeue(out var input))
            {
                if (!Native.State.DropsGameEvents)
                {
                    Take(input);
                }
            }
        }

        private static void Take(Event input)
        {
            var isKey = input.type is EventType.KeyDown or EventType.KeyUp;
            var code = (int)(isKey ? input.keyCode : KeyCode.Mouse0 + input.button);
            mousePosition = isKey
                ? mousePosition
                : new Vector3(input.mousePosition.x, Native.State.GameHeight - input.mousePosition.y, 0);
            mouseScrollDelta =
                input.type == EventType.ScrollWheel ? new Vector2(0, input.delta.y / -3) : mouseScrollDelta;
            if (input.type is EventType.KeyDown or EventType.MouseDown ? Held.Add(code)
                : input.type is EventType.KeyUp or EventType.MouseUp && Held.Remove(code))
            {
                Changed.Add(code);
            }
        }
    }
}
