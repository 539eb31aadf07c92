using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;
using System.Text.Json;
using System.Threading.Tasks;

namespace AgentPanel.Host
{
    /// <summary>Answers each <c>HostRequest</c> with a reply or a failure.</summary>
    internal sealed class Requests
    {
        private readonly Journal journal;
        private readonly LocalMachine machine;
        private readonly Children children;
        private readonly FileChanges changes;
        private readonly EditorQueries editor;
        private readonly StateFolder state;
        private readonly string project;
        private readonly ProjectScans scans;
        private readonly BlobStore blobs;
        private readonly Action<Draft> addDraft;
        private readonly HostLog log;

        public Requests(
            Journal journal,
            LocalMachine machine,
            Children children,
            FileChanges changes,
            EditorQueries editor,
            Action<Draft> addDraft,
            HostOptions options,
            HostLog log
        )
        {
            this.journal = journal;
            this.machine = machine;
            this.children = children;
            this.changes = changes;
            this.editor = editor;
            this.addDraft = addDraft;
            this.log = log;
            state = new StateFolder(options.State);
            project = options.Project;
            blobs = new BlobStore(state.Blobs);
            scans = new ProjectScans(project);
        }

        public async Task Answer(Page page, JsonElement message)
        {
            var request = message.Long("request");
            try
            {
                page.Send(
                    new
                    {
                        type = "reply",
                        request,
                        value = await Perform(message),
                    }
                );
            }
            catch (Exception error)
            {
                page.Send(
                    new
                    {
                        type = "failure",
                        request,
                        error = error.Message,
                    }
                );
            }
        }

        private async Task<object> Perform(JsonElement message)
        {
            switch (message.Text("type"))
            {
                case "findCli":
                    var skip = message.Optional("skip") == null ? new List<string>() : message.Texts("skip");
                    if (skip.Count == 0)
                    {
                        // Before a new search the user may have installed the CLI, or exported a key.
                        machine.LoginShell.Expire();
                    }

                    return await CliFinder.Find(machine, message.Text("setting"), skip);
                case "run":
                    return await Run(message);
                case "readFile":
                    return await FileReads.Text(PathIn(message), message.Long("maxBytes"));
                case "readBytes":
                    return await FileReads.Bytes(PathIn(message), message.Long("maxBytes"));
                case "keepFile":
                    return await FileReads.Keep(PathIn(message), message.Long("maxBytes"), blobs);
                case "readBlob":
                    return await Task.Run(() => blobs.Read(message.Text("name")));
                case "copyFiles":
                    var replace = message.Optional("replace") == null ? null : message.TextMap("replace");
                    await Task.Run(() => FileCopies.Copy(PathIn(message, "from"), PathIn(message, "to"), replace));
                    return new { };
                case "addDrafts":
                    message.Items("drafts").Select(Draft.Read).ToList().ForEach(addDraft);
                    return new { };
                case "stampFiles":
                    var paths = message.Texts("paths");
                    return await Task.Run(() => FileStamps.Of(paths.Select(path => Path.Combine(project, path))));
                case "resolvePath":
                    return await RealPath.Resolve(message.Text("path"), project, machine.Home, state.Root);
                case "scanFiles":
                    return await Task.Run(() => scans.Scan(message));
                case "listFiles":
                    return await Task.Run(() =>
                        FileReads.List(PathIn(message), message.Int("max"), message.IsSet("shallow")));
                case "findLines":
                    return await Task.Run(() =>
                        FileReads.Lines(PathIn(message), LineFilter.Read(message), message.Long("max")));
                case "findSections":
                    return await Task.Run(() => SectionSearch.Answer(project, message));
                case "readTypes":
                    return await Task.Run(() => TypeReads.Read(project, message));
                case "compareTypes":
                    return await Task.Run(() => TypeReads.Compare(project, message));
                case "queryEditor":
                    return new { body = await editor.Ask(message.Text("body")) };
                case "changeFiles":
                    var writes = message.Items("changes").Select(FileWrite.Read).ToList();
                    writes.ForEach(write => Scratch.RenewBlob(state.Blobs, write.Path));
                    var folders = message.Optional("removeIfEmpty") == null ? null : message.Texts("removeIfEmpty");
                    return new { conflicts = await changes.Apply(writes, folders) };
                case "newScratch":
                    return new { path = await Task.Run(() => Scratch.Create(state.Scratch, log)) };
                case "writeSettings":
                    StoredFile.Replace(state.Settings, Encoding.UTF8.GetBytes(message.Text("text")));
                    return new { };
                case "snapshot":
                    journal.Cut(message.Long("seq"), message.Text("state"));
                    return new { };
                case var other:
                    throw new InvalidDataException($"There is no request \"{other}\".");
            }
        }

        private string PathIn(JsonElement message, string name = "path") => Path.Combine(project, message.Text(name));

        private async Task<CommandResult> Run(JsonElement message)
        {
            var command = new Command(message.Text("file"), message.Texts("args"));
            var limit = TimeSpan.FromMilliseconds(Math.Max(0, message.Int("timeoutMs")));
            var variables = await machine.CliVariables();
            foreach (var (name, value) in message.Optional("env") == null ? new() : message.TextMap("env"))
            {
                variables[name] = value;
            }

            var folder = message.IsSet("inProject") ? project : state.Root;
            var role = message.IsSet("leavesServer") ? ChildRole.LeavesServer : ChildRole.Brief;
            return await ShortCommand.Run(children, command, folder, variables, limit, role);
        }
    }
}
