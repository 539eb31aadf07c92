using System;
using System.Collections.Generic;
using System.IO;
using System.Text;
using System.Threading.Tasks;

namespace AgentPanel.Host
{
    /// <summary>The running CLIs, each named by the id of its spawn. Their lines go to the journal unread.</summary>
    internal sealed class CliProcesses
    {
        public const int MaxLineBytes = 64 * 1024 * 1024;
        private const byte LineEnd = (byte)'\n';

        private readonly Dictionary<string, ChildProcess> running = new();
        private readonly Children children;
        private readonly LocalMachine machine;
        private readonly string project;
        private readonly Journal journal;

        public CliProcesses(Children children, LocalMachine machine, string project, Journal journal)
        {
            this.children = children;
            this.machine = machine;
            this.project = project;
            this.journal = journal;
        }

        public async Task<JournalEntry> Spawn(
            string id, Command command, IReadOnlyDictionary<string, string> variables, IReadOnlyList<string> unread)
        {
            var changes = await machine.CliVariables();
            foreach (var (name, value) in variables)
            {
                changes[name] = value;
            }

            var lines = new Splitter(LineEnd, MaxLineBytes, line =>
            {
                journal.Append(JournalEntry.Output(id, LongValues.TextWithout(line, unread)));
                Garbage.AfterMessage(line.Length);
            });
            var overlong = false;
            try
            {
                running[id] = children.Start(ChildRole.Cli, command, project, changes, OnOutput);
            }
            catch (IOException error)
            {
                return JournalEntry.SpawnFailed(id, error.Message);
            }

            var spawned = JournalEntry.Spawned(id, running[id].Pid);
            ReportExit(running[id]).InBackground();
            return spawned;

            void OnOutput(byte[] chunk)
            {
                try
                {
                    lines.Feed(overlong ? default : chunk.AsSpan());
                }
                catch (InvalidDataException)
                {
                    // Skipping the line could leave the CLI waiting for an answer for ever.
                    overlong = true;
                    running[id].EndTree().InBackground();
                }
            }

            async Task ReportExit(ChildProcess child)
            {
                var code = await child.Finished;
                running.Remove(id);
                lines.Flush();
                var note = overlong
                    ? $"\nAgent Panel ended the process: it printed a line of over {MaxLineBytes >> 20} MB."
                    : "";
                journal.Append(JournalEntry.Exited(id, code, child.ErrorTail + note));
            }
        }

        public void Write(string process, string line) =>
            running.GetValueOrDefault(process)?.Input.Write(Encoding.UTF8.GetBytes(line), LineEnd);

        public void Stop(string process, IEnumerable<string> lastLines, TimeSpan grace)
        {
            if (running.TryGetValue(process, out var child))
            {
                foreach (var line in lastLines)
                {
                    Write(process, line);
                }

                child.Input.Close();
                child.EndAfter(grace).InBackground();
            }
        }
    }
}
