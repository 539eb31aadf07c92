using System.Collections.Generic;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary><c>EditorReport</c> of src/bridge/editor-messages.ts.</summary>
    internal static class EditorReports
    {
        public static JObject Facts(EditorFacts facts) => new() { ["type"] = "facts", ["facts"] = facts.ToJson() };

        public static JObject Reloading() => new() { ["type"] = "reloading" };

        public static JObject Compiled(JObject result) => new() { ["type"] = "compiled", ["result"] = result };

        public static JObject Errors(JArray errors, JArray counts) =>
            new() { ["type"] = "errors", ["errors"] = errors, ["counts"] = counts };

        public static JObject LogCleared(long lastId) => new() { ["type"] = "logCleared", ["lastId"] = lastId };

        public static JObject ObjectsChanged() => new() { ["type"] = "objectsChanged" };

        public static JObject ProjectEdited() => new() { ["type"] = "projectEdited" };

        public static JObject Undone(string step, bool isRedo) =>
            new() { ["type"] = "undone", ["step"] = step, ["isRedo"] = isRedo };

        public static JObject Tuned(bool on, JArray values, bool overflowed) =>
            new() { ["type"] = "tuned", ["on"] = on, ["values"] = values, ["overflowed"] = overflowed };

        public static JObject Progress(string id, JObject progress) =>
            new() { ["type"] = "progress", ["id"] = id, ["progress"] = progress };

        public static JObject Context(int selected, string name, int key, string? scene) => new()
        {
            ["type"] = "context",
            ["context"] = new JObject
            {
                ["selection"] = selected == 0
                    ? null
                    : new JObject { ["count"] = selected, ["name"] = name, ["key"] = key },
                ["scene"] = scene,
            },
        };

        public static JObject ProjectTools(JArray tools) => new() { ["type"] = "projectTools", ["tools"] = tools };

        public static JObject Methods(IEnumerable<string> names) =>
            new() { ["type"] = "methods", ["names"] = new JArray(names) };

        public static JObject Succeeded(string id, JToken value) => Outcome(id, "ok", value);

        public static JObject Failed(string id, string message) => Outcome(id, "error", message);

        public static JObject Cancelled(string id, string howLeft) => Outcome(id, "cancelled", howLeft);

        public static JObject CutOff(string id) => new() { ["type"] = "outcome", ["id"] = id, ["status"] = "unknown" };

        private static JObject Outcome(string id, string status, JToken value) =>
            new() { ["type"] = "outcome", ["id"] = id, ["status"] = status, ["value"] = value };
    }
}
