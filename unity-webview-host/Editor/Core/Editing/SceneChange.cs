using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary><c>SceneChange</c> of src/bridge/scene-edits.ts.</summary>
    internal sealed class SceneChange
    {
        public const int MaxValue = 200;

        public string Action { get; set; } = "";
        public string Object { get; set; } = "";
        public string Property { get; set; } = "";
        public string? OldValue { get; set; }
        public string? NewValue { get; set; }
        public int Instances { get; set; }
        public bool Undoable { get; set; } = true;
        public bool LostWithPlay { get; set; }
        public string? Revert { get; set; }

        /// <summary>The file that it changes. Empty in an open scene.</summary>
        public string Asset { get; set; } = "";

        /// <summary>The id of the GameObject that it changes. Null for any other asset.</summary>
        public string? NodeId { get; set; }

        public (int Number, int Of)? Namesake { get; set; }

        /// <summary>The index of its step, if that chose its objects by a query.</summary>
        public int? Each { get; set; }

        public JObject ToJson()
        {
            var json = new JObject
            {
                ["action"] = Action,
                ["object"] = Object,
                ["property"] = Property,
                ["oldValue"] = OldValue,
                ["newValue"] = NewValue,
                ["instances"] = Instances,
                ["undoable"] = Undoable,
                ["lostWithPlay"] = LostWithPlay,
                ["revert"] = Revert,
            };
            if (Namesake is var (number, of))
            {
                json["namesake"] = new JObject { ["number"] = number, ["of"] = of };
            }

            if (Each is { } step)
            {
                json["each"] = step;
            }

            return json;
        }
    }
}
