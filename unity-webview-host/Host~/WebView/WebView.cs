using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using System.Threading.Tasks;

namespace AgentPanel.Host
{
    /// <param name="State">As in the <c>browser</c> message of link-messages.ts.</param>
    internal sealed record BrowserStatus(string State, BrowserProblem? Problem = null);

    /// <summary>Keeps a browser running with the page in it, whether or not the editor is there to look.</summary>
    internal sealed class WebView
    {
        public const int QuickDeathsToGiveUp = 5;
        private static readonly TimeSpan QuickDeath = TimeSpan.FromSeconds(10);
        private static readonly TimeSpan PausePerDeath = TimeSpan.FromMilliseconds(150);
        private static readonly TimeSpan StartPatience = TimeSpan.FromSeconds(45);
        private static readonly TimeSpan ExitGrace = TimeSpan.FromMilliseconds(700);

        private readonly StateFolder state;
        private readonly Machine machine;
        private readonly BrowserLauncher launcher;
        private readonly MacBrowsers? mac;
        private readonly WebRoot web;
        private readonly PageHub pages;
        private readonly HostLog log;
        private TaskCompletionSource<bool> stop = Tasks.Promise<bool>();
        private Task supervising = Task.CompletedTask;
        private bool closed;

        public WebView(
            StateFolder state,
            Machine machine,
            BrowserLauncher launcher,
            MacBrowsers? mac,
            WebRoot web,
            PageHub pages,
            IEditorLink editor,
            HostLog log
        )
        {
            this.state = state;
            this.machine = machine;
            this.launcher = launcher;
            this.mac = mac;
            this.web = web;
            this.pages = pages;
            this.log = log;
            var frames = new FramePump(editor);
            Screen = new Screencast(frames);
            Input = new InputQueue(machine.Platform, frames.Age, () => Screen.Scale);
        }

        public event Action? StatusChanged;

        public BrowserStatus Status { get; private set; } = new("starting");

        public Screencast Screen { get; }

        public InputQueue Input { get; }

        /// <summary>Ends any running browser, looks for one with the present settings, and starts it.</summary>
        public void Restart()
        {
            if (!closed)
            {
                stop.TrySetResult(true);
                stop = Tasks.Promise<bool>();
                supervising = Supervise(supervising, stop.Task);
                supervising.InBackground();
            }
        }

        public Task Close()
        {
            closed = true;
            stop.TrySetResult(true);
            return Task.WhenAny(supervising);
        }

        private async Task Supervise(Task predecessor, Task stopped)
        {
            // Two browsers cannot share the profile.
            await Task.WhenAny(predecessor);
            if (stopped.IsCompleted)
            {
                return;
            }

            SetStatus(new BrowserStatus("starting"));
            BrowserProblem? problem;
            try
            {
                problem = await TryEachBrowser(stopped);
            }
            catch (Exception error) when (StoredFile.IsFileError(error))
            {
                problem = new BrowserProblem("blocked", error.Message);
            }

            if (problem != null)
            {
                log.Write($"No browser ({problem.Code}): {problem.Detail}");
                SetStatus(new BrowserStatus("failed", problem));
            }
        }

        /// <returns>Why none works, or null when told to stop.</returns>
        private async Task<BrowserProblem?> TryEachBrowser(Task stopped)
        {
            var search = BrowserFinder.Find(machine, BrowserFinder.ReadSetting(state.Settings));
            if (search.Found == null)
            {
                return search.Problem;
            }

            var profiles = new BrowserProfiles(machine, state, search.Found, log);
            var problems = new List<BrowserProblem>();
            var browsers = profiles.LastOpenedFirst(search.All).ToList();
            foreach (var path in mac == null ? browsers : await mac.LeastUsedFirst(browsers))
            {
                if (await KeepRunning(path, profiles, stopped) is not { } problem)
                {
                    return null;
                }

                problems.Add(problem);
            }

            return problems[0] with { Detail = string.Join("\n\n", problems.Select(problem => problem.Detail)) };
        }

        /// <returns>Why this browser is given up, or null when told to stop.</returns>
        private async Task<BrowserProblem?> KeepRunning(string path, BrowserProfiles profiles, Task stopped)
        {
            var quickDeaths = 0;
            while (!stopped.IsCompleted)
            {
                SetStatus(new BrowserStatus("starting"));
                var life = Stopwatch.StartNew();
                if (await RunBrowser(path, profiles, stopped) is not { } problem)
                {
                    break;
                }

                log.Write($"The browser has ended ({problem.Code}): {problem.Detail}");
                quickDeaths = life.Elapsed < QuickDeath ? quickDeaths + 1 : 0;
                var hangsAtStart = problem.Code == "blocked" && quickDeaths == 0;
                if (hangsAtStart || quickDeaths == QuickDeathsToGiveUp)
                {
                    return problem;
                }

                SetStatus(new BrowserStatus("starting"));
                await stopped.EndsWithin(PausePerDeath * quickDeaths);
            }

            return null;
        }

        /// <returns>Why the browser ended, or null when it was told to.</returns>
        private async Task<BrowserProblem?> RunBrowser(string path, BrowserProfiles profiles, Task stopped)
        {
            var devTools = new DevTools(log);
            ChildProcess browser;
            try
            {
                var profile = profiles.FolderFor(path);
                StateFolder.CreatePrivate(profile);
                browser = launcher.Start(path, BrowserLauncher.Flags(machine.Platform, profile, Unix.IsRoot), devTools);
            }
            catch (Exception error) when (StoredFile.IsFileError(error))
            {
                return new BrowserProblem("blocked", error.Message);
            }

            var page = new DockedPage(devTools, state.Key, web, pages, Screen);
            var opening = page.Open();
            var answered = await Task.WhenAny(opening, browser.Exited, page.Lost, stopped).EndsWithin(StartPatience);
            if (opening.IsCompletedSuccessfully)
            {
                profiles.Opened(path);
                HandOverStrayPages(devTools, path);
                Screen.Attach(devTools);
                Input.Attach(devTools);
                SetStatus(new BrowserStatus("running"));
                await Task.WhenAny(browser.Exited, page.Lost, stopped);
                Screen.Attach(null);
                Input.Attach(null);
            }

            var refusal = opening.Exception?.InnerException?.Message;
            var exitedByItself = browser.Exited.IsCompleted;
            page.Disconnect();
            devTools.Close();
            await browser.EndAfter(ExitGrace);
            if (stopped.IsCompleted)
            {
                return null;
            }

            var code = await browser.Finished;
            var cause =
                exitedByItself ? $"exited with code {code}"
                : !answered ? $"did not answer within {StartPatience.TotalSeconds} seconds"
                : page.Lost.IsCompleted ? await page.Lost
                : $"refused to open the page: {refusal}";

            // Under a policy against debugging, a browser ignores the pipe, refuses its commands or leaves quietly.
            var isBlocked = !opening.IsCompletedSuccessfully && (exitedByItself ? code == 0 : !page.Lost.IsCompleted);
            return new BrowserProblem(
                isBlocked ? "blocked" : "crashed",
                $"{path} {cause}.\n{LastWords(browser)}".Trim()
            );
        }

        private void HandOverStrayPages(DevTools devTools, string path)
        {
            if (mac != null)
            {
                devTools.Notified += new StrayPages(
                    targetId => devTools.TellBrowser("Target.closeTarget", new { targetId }).InBackground(),
                    url => mac.HandOver(path, url).InBackground()
                ).Notice;
            }
        }

        private static string LastWords(ChildProcess browser) =>
            string.Join('\n', browser.ErrorTail.Trim().Split('\n').TakeLast(5));

        private void SetStatus(BrowserStatus status)
        {
            if (status != Status)
            {
                Status = status;
                StatusChanged?.Invoke();
            }
        }
    }
}
