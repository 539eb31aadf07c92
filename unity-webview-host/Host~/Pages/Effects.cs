using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.Json;

namespace AgentPanel.Host
{
    /// <summary>Carries out each <c>HostEffect</c> once, through the journal.</summary>
    internal sealed class Effects
    {
        private const string LineBreakRefusal = "A line for the CLI must not hold a line break.";

        private readonly Journal journal;
        private readonly CliProcesses cli;
        private readonly IEditorLink editor;

        public Effects(Journal journal, CliProcesses cli, IEditorLink editor)
        {
            this.journal = journal;
            this.cli = cli;
            this.editor = editor;
        }

        public void Take(JsonElement effect)
        {
            var id = effect.Text("id");
            switch (effect.Text("type"))
            {
                case "record":
                    journal.Settle(JournalEntry.Recorded(id, effect.Text("body")));
                    break;
                case "spawn":
                    Spawn(id, effect);
                    break;
                case "write":
                    Write(id, effect.Text("process"), effect.Text("line"));
                    break;
                case "stop":
                    Stop(id, effect.Text("process"), effect.Texts("lastLines"), Math.Max(0, effect.Int("graceMs")));
                    break;
                case "callEditor":
                    var call = new { type = "call", body = effect.Text("body") };
                    journal.Settle(JournalEntry.Done(id), () => editor.Send(call));
                    break;
            }
        }

        /// <summary>The CLI would read such a line as two, and exit on the first that is not JSON.</summary>
        private static bool HasLineBreak(string line) => line.AsSpan().IndexOfAny('\n', '\r') >= 0;

        private void Spawn(string id, JsonElement effect)
        {
            var (command, variables) = (new Command(effect.Text("file"), effect.Texts("args")), effect.TextMap("env"));
            var unread = effect.Optional("unread") == null ? new List<string>() : effect.Texts("unread");
            journal.Attempt(id, () => cli.Spawn(id, command, variables, unread));
        }

        private void Write(string id, string process, string line)
        {
            if (HasLineBreak(line))
            {
                journal.Settle(JournalEntry.Done(id, LineBreakRefusal));
            }
            else
            {
                journal.Settle(JournalEntry.Done(id), () => cli.Write(process, line));
            }
        }

        private void Stop(string id, string process, List<string> lastLines, int graceMs) =>
            journal.Settle(JournalEntry.Done(id, lastLines.Any(HasLineBreak) ? LineBreakRefusal : null), () =>
                cli.Stop(process, lastLines.Where(line => !HasLineBreak(line)), TimeSpan.FromMilliseconds(graceMs))
            );
    }
}
