using System;
using System.Linq;
using System.Text.Json;
using System.Threading.Tasks;

namespace AgentPanel.Host
{
    /// <summary>
    /// The page in one run of the browser: opens it, serves it, keeps it in place and carries its messages.
    /// </summary>
    internal sealed class DockedPage
    {
        public const string HostName = "app.invalid";
        private const string Binding = "agentPanelPost";
        private const string PostToPage = "batch => window.postMessage(batch, location.origin)";

        private readonly TaskCompletionSource<string> lost = Tasks.Promise<string>();
        private readonly TaskCompletionSource<bool> spoke = Tasks.Promise<bool>();
        private readonly DevTools devTools;
        private readonly string address;
        private readonly WebRoot web;
        private readonly PageHub pages;
        private readonly Screencast screen;

        // Each document is a connection of its own, from its first message on.
        private Page? connection;
        private int connectionContext;
        private bool opened;

        public DockedPage(DevTools devTools, string projectKey, WebRoot web, PageHub pages, Screencast screen)
        {
            this.devTools = devTools;
            address = $"https://{HostName}/{Uri.EscapeDataString(projectKey)}/";
            this.web = web;
            this.pages = pages;
            this.screen = screen;
            devTools.Notified += Handle;
        }

        /// <summary>Ends, with what the browser did, when the page is gone though the browser may live.</summary>
        public Task<string> Lost => lost.Task;

        /// <summary>Ends at the page's first message. Until then it is blank, and would lose what is typed.</summary>
        public async Task Open()
        {
            var target = await devTools.AskBrowser("Target.createTarget", new { url = "about:blank" });
            var attached = await devTools.AskBrowser(
                "Target.attachToTarget",
                new { targetId = target.Text("targetId"), flatten = true }
            );
            devTools.PageSession = attached.Text("sessionId");
            await Task.WhenAll(
                devTools.AskBrowser("Target.setDiscoverTargets", new { discover = true }),
                devTools.AskPage("Inspector.enable", new { }),
                devTools.AskPage("Page.enable", new { }),
                devTools.AskPage("Runtime.enable", new { }),
                devTools.AskPage("Runtime.addBinding", new { name = Binding }),
                devTools.AskPage("Fetch.enable", new { patterns = new[] { new { urlPattern = "*" } } })
            );
            var navigation = await devTools.AskPage("Page.navigate", new { url = address });
            if (navigation.OptionalText("errorText") is { Length: > 0 } error)
            {
                throw new DevToolsException(error);
            }

            opened = true;
            await spoke.Task;
        }

        public void Disconnect()
        {
            if (connection is { } page)
            {
                connection = null;
                pages.Disconnect(page);
            }
        }

        private void Handle(string method, JsonElement details)
        {
            switch (method)
            {
                case "Page.screencastFrame":
                    screen.Receive(details);
                    break;
                case "Runtime.bindingCalled" when details.Text("name") == Binding:
                    spoke.TrySetResult(true);
                    pages.Receive(ConnectionOf(details.Int("executionContextId")), details.Text("payload"));
                    break;
                case "Runtime.executionContextsCleared":
                case "Runtime.executionContextDestroyed" when details.Int("executionContextId") == connectionContext:
                    Disconnect();
                    break;
                case "Fetch.requestPaused":
                    Serve(details).InBackground();
                    break;
                case "Page.frameNavigated" when opened && IsElsewhere(details.Field("frame")):
                    // Some addresses, such as about:blank, load without a request that could be failed.
                    devTools.Tell("Page.navigate", new { url = address }).InBackground();
                    break;
                case "Page.javascriptDialogOpening":
                    // A dialog is in no frame, and would block the page for ever.
                    devTools
                        .Tell("Page.handleJavaScriptDialog", new { accept = details.Text("type") == "beforeunload" })
                        .InBackground();
                    break;
                case "Target.targetCreated" when IsPopup(details.Field("targetInfo")):
                    devTools
                        .TellBrowser(
                            "Target.closeTarget",
                            new { targetId = details.Field("targetInfo").Text("targetId") }
                        )
                        .InBackground();
                    break;
                case "Inspector.targetCrashed":
                    lost.TrySetResult("lost the page's renderer");
                    break;
                case "Target.detachedFromTarget" when details.Text("sessionId") == devTools.PageSession:
                    lost.TrySetResult("closed the page");
                    break;
            }
        }

        private static bool IsPopup(JsonElement target) =>
            target.Text("type") == "page" && target.Optional("openerId") != null;

        private bool IsElsewhere(JsonElement frame) =>
            frame.Optional("parentId") == null && TargetOf(frame.Text("url")) == null;

        private string? TargetOf(string url) =>
            url.StartsWith(address, StringComparison.Ordinal) ? url[address.Length..] : null;

        private Page ConnectionOf(int context)
        {
            if (connection == null || context != connectionContext)
            {
                Disconnect();
                connectionContext = context;
                connection = new Page(Page.Window, Post, () => lost.TrySetResult("stopped taking messages"));
            }

            return connection;

            Task Post(string batch) =>
                devTools.Tell(
                    "Runtime.callFunctionOn",
                    new
                    {
                        functionDeclaration = PostToPage,
                        executionContextId = context,
                        arguments = new[] { new { value = batch } },
                    }
                );
        }

        private async Task Serve(JsonElement paused)
        {
            var requestId = paused.Text("requestId");
            var target = TargetOf(paused.Field("request").Text("url"));
            var isAllowed = target != null && (paused.Text("resourceType") != "Document" || WebRoot.IsPage(target));
            if (isAllowed && await web.Find(target!, socket: null) is { } file)
            {
                var responseHeaders = file.Headers.Select(header => new { name = header.Key, value = header.Value });
                await devTools.Tell(
                    "Fetch.fulfillRequest",
                    new
                    {
                        requestId,
                        responseCode = 200,
                        responseHeaders,
                        body = file.Content,
                    }
                );
            }
            else
            {
                // With any other reason, a failed navigation would replace the page by an error page.
                await devTools.Tell("Fetch.failRequest", new { requestId, errorReason = "Aborted" });
            }
        }
    }
}
