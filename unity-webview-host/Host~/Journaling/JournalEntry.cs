using System.Collections.Generic;

namespace AgentPanel.Host
{
    /// <summary>An event before it has its number and time. journal-events.ts says what each one means.</summary>
    internal sealed class JournalEntry
    {
        private readonly string type;
        private readonly (string Name, object? Value)[] fields;

        private JournalEntry(string type, string? effectId, params (string Name, object? Value)[] fields)
        {
            this.type = type;
            this.fields = fields;
            EffectId = effectId;
        }

        /// <summary>The effect that this event settles.</summary>
        public string? EffectId { get; }

        /// <summary>A page clears the user's draft on seeing such an event, so it has to survive a power cut.</summary>
        public bool MustReachDisk => type == "recorded";

        public static JournalEntry HostStarted(string build, string? damagedFile) =>
            new("hostStarted", null, ("build", build), ("damagedFile", damagedFile));

        public static JournalEntry Recorded(string id, string body) => new("recorded", id, ("body", body));

        public static JournalEntry Done(string id, string? refused = null) => new("done", id, ("refused", refused));

        public static JournalEntry Spawned(string id, int pid) => new("spawned", id, ("pid", pid));

        public static JournalEntry SpawnFailed(string id, string error) => new("spawnFailed", id, ("error", error));

        public static JournalEntry Output(string process, string line) =>
            new("output", null, ("process", process), ("line", line));

        public static JournalEntry Exited(string process, int code, string stderr) =>
            new("exited", null, ("process", process), ("code", code), ("stderr", stderr));

        public static JournalEntry EditorConnected(string session) =>
            new("editorConnected", null, ("session", session));

        public static JournalEntry EditorDisconnected() => new("editorDisconnected", null);

        public static JournalEntry EditorReport(string body) => new("editorReport", null, ("body", body));

        public JournalEvent Stamp(long seq, long at)
        {
            var content = new Dictionary<string, object>
            {
                ["seq"] = seq,
                ["at"] = at,
                ["type"] = type,
            };
            if (EffectId != null)
            {
                content["id"] = EffectId;
            }

            foreach (var (name, value) in fields)
            {
                if (value != null)
                {
                    content[name] = value;
                }
            }

            return new JournalEvent(seq, EffectId, Json.Write(content), CanWait: type == "done");
        }
    }

    /// <summary>One line of the journal.</summary>
    /// <param name="CanWait">Nothing waits for the page to hear of it, so it need not cost a batch of its own.</param>
    internal sealed record JournalEvent(long Seq, string? EffectId, string Text, bool CanWait = false);
}
