using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary><c>LoggedError</c> of src/bridge/logs.ts.</summary>
    internal sealed class TalliedError
    {
        private readonly long _id;
        private readonly (int Run, int AfterRun) _runs;
        private readonly long _at;

        public TalliedError(
            long id, string type, string message, string stack, (int Run, int AfterRun) runs, long at) =>
            (_id, Type, Message, Stack, _runs, _at) = (id, type, message, stack, runs, at);

        public string Type { get; }
        public string Message { get; }
        public string Stack { get; }
        public bool IsRest { get; set; }
        public string? Object { get; set; }
        public long Count { get; set; }
        public long LastAt { get; set; }

        /// <summary>As of its last report, or 0 before the first.</summary>
        public long SentCount { get; set; }

        public static TalliedError From(JObject json) => new(
            (long)json["id"]!, json.Text("type"), json.Text("message"), json.Text("stack"),
            ((int)json["run"]!, (int)json["afterRun"]!), (long)json["at"]!)
        {
            IsRest = (bool)json["isRest"]!,
            Object = (string?)json["object"],
            Count = (long)json["count"]!,
            LastAt = (long)json["lastAt"]!,
        };

        public JObject CountToJson() => new() { ["id"] = _id, ["count"] = Count, ["lastAt"] = LastAt };

        public JObject ToJson()
        {
            var json = CountToJson();
            (json["type"], json["message"], json["stack"], json["object"]) = (Type, Message, Stack, Object);
            (json["run"], json["afterRun"], json["at"], json["isRest"]) = (_runs.Run, _runs.AfterRun, _at, IsRest);
            return json;
        }
    }
}
