using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using System.Text.Json;
using System.Threading.Tasks;

namespace AgentPanel.Host
{
    /// <param name="Family">The mark by which its <see cref="Descendants"/> are recognised.</param>
    internal sealed record ChildRecord(string Role, int Pid, long StartedAt, string Name, string? Family = null)
    {
        public const string CliRole = "cli";

        /// <summary>What a CLI has started on macOS.</summary>
        public const string DescendantRole = "descendant";

        // On Linux a start time is counted from the boot time, which two hosts can read a second apart.
        private const int StartToleranceMs = 1500;

        /// <summary>A process that has already ended gets a record too, since it may still have descendants.</summary>
        public static ChildRecord Of(string role, int pid, string? family) =>
            new(role, pid, ProcessTable.StartTime(pid) ?? 0, ProcessTable.Name(pid) ?? "", family);

        /// <summary>Whether this very process still runs, and not another that was given its pid.</summary>
        public bool IsRunning() =>
            ProcessTable.StartTime(Pid) is { } startedAt
            && Math.Abs(startedAt - StartedAt) <= StartToleranceMs
            && ProcessTable.Name(Pid) == Name;
    }

    /// <summary>children.json, from which the next host learns what a killed one left running.</summary>
    internal sealed class ChildRecords
    {
        private readonly List<ChildRecord> records;
        private readonly List<ChildRecord> inherited;
        private readonly string path;
        private readonly HostLog log;

        public ChildRecords(string path, HostLog log)
        {
            this.path = path;
            this.log = log;
            records = StoredFile.Load(path, StoredFormats.Children, ReadAll, log, out _) ?? new();
            inherited = records.ToList();
        }

        /// <summary>What an earlier host left, and this one could not end.</summary>
        public IEnumerable<ChildRecord> Survivors => inherited.Where(record => record.IsRunning());

        /// <returns>Why it could not be stored, or null.</returns>
        public string? Add(string role, int pid, string? family)
        {
            records.Add(ChildRecord.Of(role, pid, family));
            return Save();
        }

        public void SetDescendants(string family, IReadOnlyList<ChildRecord> descendants)
        {
            bool IsReplaced(ChildRecord record) => record.Role == ChildRecord.DescendantRole && record.Family == family;
            if (!records.Where(IsReplaced).SequenceEqual(descendants))
            {
                records.RemoveAll(IsReplaced);
                records.AddRange(descendants);
                Save();
            }
        }

        public void RefreshName(int pid)
        {
            var index = records.FindIndex(record => record.Pid == pid);
            if (index >= 0 && ProcessTable.Name(pid) is { } name && name != records[index].Name)
            {
                records[index] = records[index] with { Name = name };
                Save();
            }
        }

        public void Remove(int pid)
        {
            if (records.RemoveAll(record => record.Pid == pid) > 0)
            {
                Save();
            }
        }

        /// <summary>Ends the recorded processes. One that will not die stays on record for the next host.</summary>
        public async Task EndOrphans(TimeSpan patience)
        {
            var macFamilies = records
                .Where(record => record.Role is ChildRecord.CliRole or ChildRecord.DescendantRole)
                .Where(record => OperatingSystem.IsMacOS() && record.Family != null)
                .ToLookup(record => record.Family!);
            foreach (var family in macFamilies)
            {
                await Task.Run(new MacFamily(family.Key, family, ProcessListing.Commands, log).Sweep);
            }

            var others = records.Except(macFamilies.SelectMany(family => family)).ToList();
            foreach (var orphan in others.Where(record => record.IsRunning()))
            {
                log.Write($"Ending {orphan.Name} ({orphan.Pid}), which an earlier host left running.");
                await Task.Run(() => ProcessTable.EndTree(orphan.Pid, log));
            }

            foreach (var family in others.Select(record => record.Family).OfType<string>())
            {
                await Task.Run(() => Descendants.End(family, log));
            }

            var waited = Stopwatch.StartNew();
            while (records.Any(record => record.IsRunning()) && waited.Elapsed < patience)
            {
                await Task.Delay(20);
            }

            records.RemoveAll(record => !record.IsRunning());
            Save();
        }

        private static List<ChildRecord> ReadAll(JsonElement file) => file.Items("children").Select(Read).ToList();

        private static ChildRecord Read(JsonElement child) =>
            new(
                child.Text("role"),
                child.Int("pid"),
                child.Long("startedAt"),
                child.Text("name"),
                child.OptionalText("family")
            );

        private string? Save()
        {
            try
            {
                var content = new { version = StoredFormats.Children.Version, children = records };
                StoredFile.Replace(path, Json.WriteBytes(content));
                return null;
            }
            catch (Exception error) when (StoredFile.IsFileError(error))
            {
                log.Write($"Cannot record the children: {error.Message}");
                return error.Message;
            }
        }
    }
}
