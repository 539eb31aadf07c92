using System;
using System.IO;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>
    /// The Worker's verdict on Claude Code, from a new host's journal. So the search and the version floor are the
    /// panel's own. It is the <c>cli</c> of <c>LaunchCheck</c> in src/workers/claude/launch/check-launch.ts.
    /// </summary>
    internal static class JournalledCli
    {
        private const string JobKind = "checkLaunch";

        /// <returns>Null until the Worker has looked.</returns>
        public static JObject? Find(string stateFolder)
        {
            // The host is writing to it, so the last line may not be whole.
            using var reader = new StreamReader(new FileStream(
                Path.Combine(stateFolder, "journal.jsonl"), FileMode.Open, FileAccess.Read,
                FileShare.ReadWrite | FileShare.Delete));
            return reader.ReadToEnd().Split('\n').SkipLast(1).Where(line => line.Contains(JobKind)).Select(Json.Parse)
                .Where(entry => (string?)entry["type"] == "recorded").Select(entry => Json.Parse(entry.Text("body")))
                .FirstOrDefault(record => (string?)record["kind"] == JobKind)?["data"]?["cli"] as JObject;
        }

        /// <summary>Throws unless the panel would run this CLI.</summary>
        public static string VersionOf(JObject cli) => (string?)cli["kind"] switch
        {
            null => cli.Text("version"),
            "cliMissing" => throw new InvalidOperationException(
                $"It is in none of these places: {string.Join(", ", cli["searched"]!.Values<string>())}"),
            "cliTooOld" => throw new InvalidOperationException(
                $"{cli["path"]} is {cli["version"]}, and the panel needs {cli["minimum"]} or later."),
            _ => throw new InvalidOperationException($"{cli["path"]} does not run: {cli["detail"]}"),
        };
    }
}
