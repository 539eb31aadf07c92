using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.Json;

namespace AgentPanel.Host
{
    /// <summary>Either the path of each make of browser that is installed, or why there is none.</summary>
    internal sealed record BrowserSearch(IReadOnlyList<string> All, BrowserProblem? Problem)
    {
        public string? Found => All.Count > 0 ? All[0] : null;
    }

    /// <summary>Looks for Edge, Chrome and Chromium, in that order.</summary>
    internal static class BrowserFinder
    {
        private const string SnapChromium = "/snap/bin/chromium";

        /// <summary>
        /// The <c>browserPath</c> setting. A bad settings file counts as empty here; the page reports it.
        /// </summary>
        public static string ReadSetting(string settingsFile)
        {
            try
            {
                var byHand = new JsonDocumentOptions
                {
                    AllowTrailingCommas = true,
                    CommentHandling = JsonCommentHandling.Skip,
                };
                using var settings = JsonDocument.Parse(File.ReadAllText(settingsFile), byHand);
                return settings.RootElement.OptionalText("browserPath") ?? "";
            }
            catch (Exception error) when (Json.IsMalformed(error) || StoredFile.IsFileError(error))
            {
                return "";
            }
        }

        /// <param name="setting">When not blank, the only place tried.</param>
        public static BrowserSearch Find(Machine machine, string setting)
        {
            var isSet = !string.IsNullOrWhiteSpace(setting);
            var places = isSet
                ? new[] { InsideBundle(machine, machine.PastedPath(setting)) }
                : Places(machine).Distinct().ToArray();
            var found = places
                .Where(path => machine.IsAbsolute(path) && machine.IsFile(path))
                .DistinctBy(path => BrowserKind.Of(machine, path))
                .ToList();
            var code = isSet ? "badSetting" : "notFound";
            return new BrowserSearch(
                found,
                found.Count > 0 ? null : new BrowserProblem(code, string.Join('\n', places))
            );
        }

        /// <summary>A Snap may not write to hidden folders of the home, where the project's state is.</summary>
        public static string ProfileFor(Machine machine, string browser, StateFolder state)
        {
            // Ubuntu's chromium-browser is a script that starts the Snap.
            var isSnap =
                browser.StartsWith("/snap/", StringComparison.Ordinal)
                || machine.FollowLinks(browser) == "/usr/bin/snap"
                || (machine.NameOf(browser) == "chromium-browser" && machine.IsFile(SnapChromium));
            return isSnap
                ? machine.Join(machine.Home, "snap/chromium/common/agent-panel/" + state.Key)
                : state.BrowserProfile;
        }

        private static string InsideBundle(Machine machine, string path)
        {
            var bundle = path.TrimEnd('/');
            return machine.Platform == Platform.MacOS && bundle.EndsWith(".app", StringComparison.Ordinal)
                ? $"{bundle}/Contents/MacOS/{machine.NameOf(bundle)[..^".app".Length]}"
                : path;
        }

        private static IEnumerable<string> Places(Machine machine)
        {
            return machine.Platform switch
            {
                Platform.Windows => Installed("Microsoft/Edge/Application/msedge.exe")
                    .Concat(Installed("Google/Chrome/Application/chrome.exe"))
                    .Concat(Installed("Chromium/Application/chrome.exe"))
                    .Concat(OnPath("msedge.exe", "chrome.exe")),
                Platform.MacOS => Bundled("Microsoft Edge")
                    .Concat(Bundled("Google Chrome"))
                    .Concat(Bundled("Chromium"))
                    .Concat(OnPath("chromium"))
                    .Concat(OnPath("chrome-headless-shell"))
                    .Append("/opt/homebrew/bin/chrome-headless-shell")
                    .Append("/usr/local/bin/chrome-headless-shell")
                    .Concat(Bundled("Google Chrome for Testing")),
                _ => OnPath("microsoft-edge", "microsoft-edge-stable")
                    .Append("/opt/microsoft/msedge/msedge")
                    .Concat(OnPath("google-chrome", "google-chrome-stable"))
                    .Append("/opt/google/chrome/chrome")
                    .Concat(OnPath("chromium", "chromium-browser"))
                    .Append("/usr/bin/chromium")
                    .Append(SnapChromium),
            };

            IEnumerable<string> Installed(string program) =>
                machine
                    .Under("ProgramFiles(x86)", program)
                    .Concat(machine.Under("ProgramFiles", program))
                    .Concat(machine.Under("LOCALAPPDATA", program));

            IEnumerable<string> Bundled(string name) =>
                new[] { "", machine.Home }.Select(root => InsideBundle(machine, $"{root}/Applications/{name}.app"));

            IEnumerable<string> OnPath(params string[] names) =>
                names.SelectMany(name =>
                    machine.FoldersOf(machine.Variable("PATH")).Select(folder => machine.Join(folder, name))
                );
        }
    }
}
