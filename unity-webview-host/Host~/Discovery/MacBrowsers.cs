using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.Json;
using System.Text.RegularExpressions;
using System.Threading.Tasks;

namespace AgentPanel.Host
{
    /// <summary>
    /// macOS knows an application by its bundle id, whatever its profile. So links and clicks on the Dock that are
    /// meant for the user's browser can reach a hidden one of the same make.
    /// </summary>
    internal sealed class MacBrowsers
    {
        private const string Handlers =
            "Library/Preferences/com.apple.LaunchServices/com.apple.launchservices.secure.plist";

        private static readonly TimeSpan Limit = TimeSpan.FromSeconds(5);
        private static readonly Dictionary<string, string> KindsByBundleId = new(StringComparer.OrdinalIgnoreCase)
        {
            ["com.microsoft.edgemac"] = BrowserKind.Edge,
            ["com.google.chrome"] = BrowserKind.Chrome,
            ["org.chromium.chromium"] = BrowserKind.Chromium,
            ["com.google.chrome.for.testing"] = BrowserKind.ChromeForTesting,
        };

        private readonly Machine machine;
        private readonly Func<Command, Task<CommandResult>> run;
        private readonly HostLog log;

        public MacBrowsers(Machine machine, Func<Command, Task<CommandResult>> run, HostLog log)
        {
            this.machine = machine;
            this.run = run;
            this.log = log;
        }

        /// <summary>Null on other systems.</summary>
        public static MacBrowsers? On(Machine machine, Children children, string workFolder, HostLog log)
        {
            return machine.Platform == Platform.MacOS ? new MacBrowsers(machine, Run, log) : null;

            Task<CommandResult> Run(Command command) =>
                ShortCommand.Run(children, command, workFolder, new Dictionary<string, string?>(), Limit);
        }

        /// <summary>Puts browsers that are made for automation first, and the user's default browser last.</summary>
        public async Task<List<string>> LeastUsedFirst(IReadOnlyList<string> browsers)
        {
            var usual = browsers.Count > 1 ? await DefaultKind() : null;
            return browsers.OrderBy(browser => Rank(BrowserKind.Of(machine, browser))).ToList();

            int Rank(string kind) =>
                kind == usual ? 2 : kind is BrowserKind.HeadlessShell or BrowserKind.ChromeForTesting ? 0 : 1;
        }

        /// <summary>Opens a visible browser of the same make, with the user's own profile.</summary>
        /// <param name="url">Null for an empty window.</param>
        public async Task HandOver(string browser, string? url)
        {
            if (Regex.Match(browser, @"^.*\.app(?=/Contents/MacOS/)") is { Success: true } bundle)
            {
                // Without -n and --args, macOS would send the address to the hidden one again.
                var args = new[] { "-n", "-a", bundle.Value, "--args", url }.OfType<string>().ToList();
                await Output(new Command("/usr/bin/open", args));
            }
        }

        private async Task<string?> DefaultKind()
        {
            var file = machine.Join(machine.Home, Handlers);
            var json = await Output(new Command("/usr/bin/plutil", new[] { "-convert", "json", "-o", "-", file }));
            try
            {
                var handlers = json == null ? new List<JsonElement>() : Json.Parse(json).Items("LSHandlers");
                return handlers
                    .Where(handler => handler.OptionalText("LSHandlerURLScheme") is "https" or "http")
                    .Select(handler => handler.OptionalText("LSHandlerRoleAll") ?? "")
                    .Select(bundleId => KindsByBundleId.GetValueOrDefault(bundleId))
                    .FirstOrDefault();
            }
            catch (Exception error) when (Json.IsMalformed(error))
            {
                // macOS lists no handler if the user has never changed the default from Safari.
                return null;
            }
        }

        private async Task<string?> Output(Command command)
        {
            try
            {
                var result = await run(command);
                return result.Code == 0 ? result.Stdout : throw new IOException($"Its exit code was {result.Code}.");
            }
            catch (IOException error)
            {
                log.Write($"{command.File} failed: {error.Message}");
                return null;
            }
        }
    }
}
