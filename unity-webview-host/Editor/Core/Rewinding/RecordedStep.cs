using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>A step that <see cref="WayBack"/> recorded, as a rewind meets it.</summary>
    internal sealed class RecordedStep
    {
        public RecordedStep(int call, int index, JObject json) => (Call, Index, Json) = (call, index, json);

        /// <summary>
        /// The index of the step's call among those that are rewound. <see cref="Index"/> is its place in that call.
        /// </summary>
        public int Call { get; }

        public int Index { get; }
        public JObject Json { get; }
        public string Kind => Json.Text("kind");

        /// <summary>The file that holds the object which it changed. Empty in a scene.</summary>
        public string Asset => Json.Text("asset");

        /// <summary>For a step that made something, why an earlier pass could not remove that.</summary>
        public StepOutcome? WhyKept { get; set; }
    }
}
