using System;
using System.Collections;
using System.Threading.Tasks;

namespace AgentPanel.Host
{
    /// <summary>Wires the host's parts together, and takes them down again.</summary>
    internal static class HostApp
    {
        private static readonly TimeSpan LastSavePatience = TimeSpan.FromSeconds(2);

        /// <param name="signalled">Ends, with the reason, when the host is told from outside to exit.</param>
        public static async Task Run(
            HostOptions options,
            IDictionary environment,
            SerialLoop loop,
            HostLog log,
            Task<string> signalled
        )
        {
            log.Write($"Host {Environment.ProcessId} starts on .NET {Environment.Version}.");
            var state = new StateFolder(options.State);
            StoredFormats.RefuseNewerFiles(state);
            var web = new WebRoot(options.Web);
            var editorGone = EditorWatch.WaitForExit(options.EditorPid);
            var children = new Children(state.Children, ChildEnvironment.From(environment), loop, log);
            await children.EndOrphans();

            var fileChanges = new FileChanges(state.Undo, log);
            await fileChanges.Finished;
            // The journal is read before the snapshot, since a blob's name can move from the one to the other.
            Task.Run(() => Scratch.RemoveOldBlobs(state.Blobs, state.Journal, state.Snapshot, state.Drafts))
                .InBackground();

            var machine = new LocalMachine(children, state.Root);
            var health = new Health();
            using var journal = new Journal(new JournalStore(state, log), options.Build, health, Now);
            using var link = new EditorLink(log);
            var shell = new Shell(link);
            var drafts = new DraftMirror(state.Drafts, log);
            var pages = new PageHub(journal, drafts, health, HostInfo.Of(options, machine, environment), log);
            using var tabs = new TabServer(state, web, pages, log);
            var webView = new WebView(
                state,
                machine,
                new BrowserLauncher(children, loop, state.Root),
                MacBrowsers.On(machine, children, state.Root, log),
                web,
                pages,
                link,
                log
            );
            var editor = new EditorMessages(link, journal, shell, webView, health, pages, OpenTab);
            pages.Handlers = new PageHandlers(
                new Effects(journal, new CliProcesses(children, machine, options.Project, journal), link),
                new Requests(
                    journal, machine, children, fileChanges, new EditorQueries(link), pages.AddDraft, options, log),
                shell,
                OpenTab,
                webView.Restart
            );

            try
            {
                tabs.Resume();
                var address = new
                {
                    version = StoredFormats.Address.Version,
                    pid = Environment.ProcessId,
                    editorPid = options.EditorPid,
                    build = options.Build,
                    port = link.Port,
                    token = link.Secret,
                };
                StoredFile.Replace(state.Address, Json.WriteBytes(address));
                webView.Restart();
                log.Write($"The host exits: {await await Task.WhenAny(signalled, editorGone, editor.Quit)}.");
            }
            finally
            {
                // The exits that follow need no events: the next host's first event says that every process is gone.
                journal.Dispose();
                await Task.WhenAll(
                    webView.Close(),
                    children.EndAllBut(ChildRole.Browser),
                    drafts.Saved.EndsWithin(LastSavePatience),
                    fileChanges.Finished.EndsWithin(LastSavePatience)
                );
                await children.EndAll();
                StoredFile.Delete(state.Address);
            }

            void OpenTab() => shell.OpenWhenConnected(tabs.Open());
        }

        private static long Now() => DateTimeOffset.UtcNow.ToUnixTimeMilliseconds();
    }
}
