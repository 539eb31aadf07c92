using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.Json;
using System.Threading.Tasks;

namespace AgentPanel.Host
{
    internal sealed record Draft(string Key, long Revision, string Body)
    {
        public static Draft Read(JsonElement draft) =>
            new(draft.Text("key"), draft.Long("revision"), draft.Text("body"));

        /// <summary>A page of an older release cannot read a newer body, so it must not replace one.</summary>
        public bool Replaces(Draft held) => Revision > held.Revision && BodyVersion() >= held.BodyVersion();

        /// <summary>0 for a body that has none.</summary>
        private int BodyVersion()
        {
            try
            {
                return Json.Parse(Body).Int("version");
            }
            catch (Exception error) when (Json.IsMalformed(error))
            {
                return 0;
            }
        }
    }

    /// <summary>
    /// The newest draft of each conversation. The window and a tab have separate storage, and meet here.
    /// </summary>
    internal sealed class DraftMirror
    {
        private static readonly TimeSpan RetryInterval = TimeSpan.FromMilliseconds(500);

        private readonly Dictionary<string, Draft> drafts = new();
        private readonly string path;
        private readonly HostLog log;
        private bool unsaved;

        public DraftMirror(string path, HostLog log)
        {
            this.path = path;
            this.log = log;
            StoredFile
                .Load(path, StoredFormats.Drafts, file => file.Items("drafts").Select(Draft.Read).ToList(), log, out _)
                ?.ForEach(draft => drafts[draft.Key] = draft);
        }

        public IReadOnlyList<Draft> All => drafts.Values.ToList();

        /// <summary>Ends when all that was put so far has been written.</summary>
        public Task Saved { get; private set; } = Task.CompletedTask;

        /// <returns>Whether the draft has replaced the one held.</returns>
        public bool Put(Draft draft)
        {
            if (drafts.TryGetValue(draft.Key, out var held) && !draft.Replaces(held))
            {
                return false;
            }

            drafts[draft.Key] = draft;
            unsaved = true;
            if (Saved.IsCompleted)
            {
                Saved = Save();
            }

            return true;
        }

        /// <summary>Keystrokes that arrive during one write share the next.</summary>
        private async Task Save()
        {
            while (unsaved)
            {
                unsaved = false;
                var content = new { version = StoredFormats.Drafts.Version, drafts = All };
                try
                {
                    await Task.Run(() => StoredFile.Replace(path, Json.WriteBytes(content)));
                }
                catch (Exception error) when (StoredFile.IsFileError(error))
                {
                    log.Write($"Cannot save the drafts yet: {error.Message}");
                    unsaved = true;
                    await Task.Delay(RetryInterval);
                }
            }
        }
    }
}
