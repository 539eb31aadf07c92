using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.Json;

namespace AgentPanel.Host
{
    /// <summary>
    /// Keeps browsers.json. Each make of browser has its own profile, since one may wipe or refuse another's.
    /// </summary>
    internal sealed class BrowserProfiles
    {
        private readonly Machine machine;
        private readonly StateFolder state;
        private readonly HostLog log;
        private Choice choice;

        /// <param name="firstFound">
        /// A release without this file ran only that browser, so a profile from then is that browser's.
        /// </param>
        public BrowserProfiles(Machine machine, StateFolder state, string firstFound, HostLog log)
        {
            this.machine = machine;
            this.state = state;
            this.log = log;
            choice = StoredFile.Load(state.Browsers, StoredFormats.Browsers, Read, log, out _)
                ?? Store(new Choice(BrowserKind.Of(machine, firstFound), LastOpened: null));
        }

        /// <summary>The one that last opened the page has its IndexedDB, and is known not to be blocked.</summary>
        public IEnumerable<string> LastOpenedFirst(IEnumerable<string> browsers) =>
            browsers.OrderBy(browser => BrowserKind.Of(machine, browser) != choice.LastOpened);

        public string FolderFor(string browser)
        {
            var folder = BrowserFinder.ProfileFor(machine, browser, state);
            var kind = BrowserKind.Of(machine, browser);
            return folder == state.BrowserProfile && kind != choice.First ? $"{folder}-{kind}" : folder;
        }

        public void Opened(string browser)
        {
            var next = choice with { LastOpened = BrowserKind.Of(machine, browser) };
            try
            {
                choice = next == choice ? choice : Store(next);
            }
            catch (Exception error) when (StoredFile.IsFileError(error))
            {
                log.Write($"Cannot record which browser works: {error.Message}");
            }
        }

        private static Choice Read(JsonElement file) => new(file.Text("first"), file.OptionalText("lastOpened"));

        private Choice Store(Choice stored)
        {
            var content = new { version = StoredFormats.Browsers.Version, stored.First, stored.LastOpened };
            StoredFile.Replace(state.Browsers, Json.WriteBytes(content));
            return stored;
        }

        /// <param name="First">The kind whose profile is <see cref="StateFolder.BrowserProfile"/>.</param>
        private sealed record Choice(string First, string? LastOpened);
    }
}
