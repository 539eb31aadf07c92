namespace AgentPanel.Core
{
    /// <summary>
    /// What became of one step, or would. <c>RewindStep</c> of src/bridge/scene-rewind.ts names the states.
    /// </summary>
    internal sealed class StepOutcome
    {
        public static readonly StepOutcome Done = new("done");
        public static readonly StepOutcome Partly = new("partly");

        /// <summary>It is back already, or what it changed is gone.</summary>
        public static readonly StepOutcome Needless = new("needless");

        public static readonly StepOutcome Changed = new("changed");
        public static readonly StepOutcome NotOpen = new("notOpen");
        public static readonly StepOutcome Open = new("open");
        public static readonly StepOutcome Playing = new("playing");
        public static readonly StepOutcome NoCopy = new("noCopy");

        private StepOutcome(string state, string detail = "") => (State, Detail) = (state, detail);

        public string State { get; }
        public string Detail { get; }
        public bool IsLeft => this != Done && this != Partly && this != Needless;

        public static StepOutcome InUse(string user) => new("inUse", user);

        public static StepOutcome Failed(string why) => new("failed", why);
    }
}
