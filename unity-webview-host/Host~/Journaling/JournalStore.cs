using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;
using System.Text.Json;

namespace AgentPanel.Host
{
    /// <param name="EffectIds">The latest ids among the events that were cut, oldest first.</param>
    internal sealed record Snapshot(long Seq, string State, IReadOnlyList<string> EffectIds);

    /// <summary>The snapshot and the events after it, on disk and in memory alike.</summary>
    internal sealed class JournalStore : IDisposable
    {
        public const int RememberedEffectIds = 4096;

        private readonly List<JournalEvent> events = new();
        private readonly StateFolder state;
        private readonly HostLog log;

        // Null when the file may differ from `events`: at the start, after a cut, and after a failed write.
        private FileStream? file;

        public JournalStore(StateFolder state, HostLog log)
        {
            this.state = state;
            this.log = log;
            Snapshot = StoredFile.Load(state.Snapshot, StoredFormats.Snapshot, ReadSnapshot, log, out var setAsideAs);
            var damagedJournal = LoadEvents();
            DamagedFile = setAsideAs ?? damagedJournal;
        }

        /// <summary>Where a file that could not be loaded was set aside.</summary>
        public string? DamagedFile { get; }

        public Snapshot? Snapshot { get; private set; }

        public IReadOnlyList<JournalEvent> Events => events;

        public long LastSeq => SnapshotSeq + events.Count;

        public IEnumerable<string> EffectIds => EffectIdsUpTo(LastSeq);

        private long SnapshotSeq => Snapshot?.Seq ?? 0;

        /// <summary>Either the event is stored, or this throws and it can be tried again.</summary>
        public void Append(JournalEvent added, bool flushToDisk)
        {
            try
            {
                file ??= Rewrite();
                file.Write(Line(added.Text));
                file.Flush(flushToDisk);
                events.Add(added);
            }
            catch
            {
                CloseFile();
                throw;
            }
        }

        /// <summary>
        /// The snapshot is stored first. After a crash in between, loading skips the events it covers.
        /// </summary>
        public void Cut(long seq, string workerState)
        {
            if (seq < 0 || seq > LastSeq)
            {
                throw new InvalidDataException($"There is no event {seq} to cut at; the last is {LastSeq}.");
            }

            if (seq < SnapshotSeq)
            {
                return;
            }

            var effectIds = EffectIdsUpTo(seq).TakeLast(RememberedEffectIds).ToList();
            var content = new
            {
                version = StoredFormats.Snapshot.Version,
                seq,
                state = workerState,
                effectIds,
            };
            StoredFile.Replace(state.Snapshot, Json.WriteBytes(content));
            Snapshot = new Snapshot(seq, workerState, effectIds);
            events.RemoveAll(stored => stored.Seq <= seq);
            CloseFile();
            file = Rewrite();
        }

        public void Dispose() => CloseFile();

        private static byte[] Line(string text) => Encoding.UTF8.GetBytes(text + "\n");

        private static Snapshot ReadSnapshot(JsonElement stored) =>
            new(
                stored.Long("seq"),
                stored.Text("state"),
                stored.Optional("effectIds") == null ? Array.Empty<string>() : stored.Texts("effectIds")
            );

        private IEnumerable<string> EffectIdsUpTo(long seq) =>
            (Snapshot?.EffectIds ?? Array.Empty<string>()).Concat(
                events.Where(stored => stored.Seq <= seq).Select(stored => stored.EffectId).OfType<string>()
            );

        /// <summary>Keeps the events before any damage, and gives the path of the damaged file.</summary>
        private string? LoadEvents()
        {
            int? version = null;
            try
            {
                if (File.Exists(state.Journal))
                {
                    var bytes = ShortLocks.Read(() => File.ReadAllBytes(state.Journal));
                    new Splitter((byte)'\n', int.MaxValue, LoadLine).Feed(bytes);
                    if (bytes.LastOrDefault() != '\n')
                    {
                        throw new InvalidDataException("Its last line is torn.");
                    }
                }

                return null;
            }
            catch (Exception error) when (Json.IsMalformed(error))
            {
                return StoredFile.SetAside(state.Journal, error, log);
            }

            void LoadLine(ReadOnlySpan<byte> line)
            {
                var content = Json.Parse(line);
                if (version == null)
                {
                    version = StoredFormats.Journal.VersionOf(state.Journal, content);
                }
                else if (content.Long("seq") == LastSeq + 1)
                {
                    var text = StoredFormats.Journal.Migrate(Encoding.UTF8.GetString(line), version.Value);
                    events.Add(new JournalEvent(LastSeq + 1, content.OptionalText("id"), text));
                }
                else if (content.Long("seq") > SnapshotSeq || events.Count > 0)
                {
                    throw new InvalidDataException($"Event {content.Long("seq")} follows event {LastSeq}.");
                }
            }
        }

        /// <summary>Replaces the file in one step, so a crash leaves the old journal as it was.</summary>
        private FileStream Rewrite()
        {
            StoredFile.Replace(state.Journal, stream =>
            {
                stream.Write(Line(Json.Write(new { version = StoredFormats.Journal.Version })));
                events.ForEach(stored => stream.Write(Line(stored.Text)));
            });
            return ShortLocks.Change(() =>
                new FileStream(state.Journal, FileMode.Append, FileAccess.Write, FileShare.Read, bufferSize: 0));
        }

        private void CloseFile()
        {
            file?.Dispose();
            file = null;
        }
    }
}
