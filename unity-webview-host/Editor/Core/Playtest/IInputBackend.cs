using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>
    /// A key, a button, a stick or the pointer, with a value. <c>InputControl</c> of src/bridge/playtest.ts.
    /// </summary>
    internal readonly struct Control
    {
        public Control(string device, string name, string code, float x, float y = 0) =>
            (Device, Name, Code, X, Y) = (device, name, code, x, y);

        public string Device { get; }

        /// <summary>As the Input System has it.</summary>
        public string Name { get; }

        /// <summary>The old Input Manager's <c>KeyCode</c>, for a key.</summary>
        public string Code { get; }

        /// <summary>A position goes from 0 to 1, from the top left.</summary>
        public float X { get; }

        public float Y { get; }

        /// <summary>It lasts for one frame, and so is sent again for each.</summary>
        public bool IsMotion => Name is "delta" or "scroll";

        public bool IsHeld => !IsMotion && Name != "position" && (X != 0 || Y != 0);
        public Control Released => new(Device, Name, Code, 0);

        public static Control From(JObject json) => new(
            json.Text("device"), json.Text("name"), (string?)json["code"] ?? "", (float)json.Required("x"),
            (float?)json["y"] ?? 0);

        public bool IsSame(in Control other) => Device == other.Device && Name == other.Name;
    }

    /// <summary>One of Unity's two ways for a game to read input.</summary>
    internal interface IInputBackend
    {
        string Name { get; }

        /// <summary>For the model: why the game may not have seen what was sent.</summary>
        string WhyUnseen { get; }

        bool Supports(in Control control);

        void Send(in Control control);

        /// <summary>Whether a script that asked in this frame would get that value.</summary>
        bool Reads(in Control control);

        /// <summary>Puts back whatever sending has changed. It may be called with nothing sent.</summary>
        void End();
    }
}
