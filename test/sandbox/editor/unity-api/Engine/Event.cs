namespace UnityEngine
{
    public enum EventType
    {
        MouseDown = 0,
        MouseUp = 1,
        MouseMove = 2,
        MouseDrag = 3,
        KeyDown = 4,
        KeyUp = 5,
        ScrollWheel = 6,
        Repaint = 7,
        Layout = 8,
        DragUpdated = 9,
        DragPerform = 10,
        Ignore = 11,
        Used = 12,
        ValidateCommand = 13,
        ExecuteCommand = 14,
        ContextClick = 16,
        MouseLeaveWindow = 21,
    }

    /// <summary>A printable key's code is its lower-case ASCII character.</summary>
    public enum KeyCode
    {
        None = 0,
        Backspace = 8,
        Tab = 9,
        Return = 13,
        Escape = 27,
        Space = 32,
        Alpha0 = 48,
        Alpha1 = 49,
        Alpha2 = 50,
        Alpha3 = 51,
        A = 97,
        B = 98,
        C = 99,
        D = 100,
        E = 101,
        F = 102,
        G = 103,
        H = 104,
        I = 105,
        J = 106,
        K = 107,
        L = 108,
        M = 109,
        N = 110,
        O = 111,
        P = 112,
        Q = 113,
        R = 114,
        S = 115,
        T = 116,
        U = 117,
        V = 118,
        W = 119,
        X = 120,
        Y = 121,
        Z = 122,
        Delete = 127,
        KeypadEnter = 271,
        UpArrow = 273,
        DownArrow = 274,
        RightArrow = 275,
        LeftArrow = 276,
        Insert = 277,
        Home = 278,
        End = 279,
        PageUp = 280,
        PageDown = 281,
        F1 = 282,
        F12 = 293,
        LeftShift = 304,
        LeftControl = 306,
        Mouse0 = 323,
    }

    public enum EventModifiers
    {
        None = 0,
        Shift = 1,
    }

    public sealed class Event
    {
        public static Event current { get; set; } = null!;

        public EventType type { get; set; }
        public EventType rawType => type == EventType.Ignore ? IgnoredType : type;
        public Vector2 mousePosition { get; set; }
        public Vector2 delta { get; set; }
        public int button { get; set; }
        public int clickCount { get; set; }
        public KeyCode keyCode { get; set; }
        public char character { get; set; }
        public string commandName { get; set; } = "";
        public bool alt { get; set; }
        public bool control { get; set; }
        public bool command { get; set; }
        public bool shift { get; set; }

        internal EventType IgnoredType { get; set; }

        public void Use()
        {
            if (type is EventType.Repaint or EventType.Layout)
            {
                Simulation.Native.Log(UnityEngine.LogType.Warning, $"A {type} event must not be used.");
            }

            type = EventType.Used;
        }
    }
}
