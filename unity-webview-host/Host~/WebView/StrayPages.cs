using System;
using System.Collections.Generic;
using System.Text.Json;

namespace AgentPanel.Host
{
    /// <summary>Closes the pages that the system opens in the hidden browser, and passes their addresses on.</summary>
    internal sealed class StrayPages
    {
        private readonly HashSet<string> undecided = new();
        private readonly Action<string> close;
        private readonly Action<string?> handOver;

        /// <param name="close">Takes a target's id.</param>
        /// <param name="handOver">Takes the address, or null for a new, empty window.</param>
        public StrayPages(Action<string> close, Action<string?> handOver)
        {
            this.close = close;
            this.handOver = handOver;
        }

        /// <summary>Takes the events of DevTools from when the panel's own page is open.</summary>
        public void Notice(string method, JsonElement details)
        {
            if (method is not ("Target.targetCreated" or "Target.targetInfoChanged"))
            {
                return;
            }

            var target = details.Field("targetInfo");
            var (id, url) = (target.Text("targetId"), target.Text("url"));
            var isNewPage = method == "Target.targetCreated" && target.Text("type") == "page";
            if (isNewPage && target.Optional("openerId") == null)
            {
                undecided.Add(id);
            }

            // A page may get its address only after it was created.
            if (url is "" or "about:blank" || !undecided.Remove(id))
            {
                return;
            }

            close(id);
            switch (Uri.TryCreate(url, UriKind.Absolute, out var address) ? address : null)
            {
                case { Scheme: "http" or "https" or "file", Host: not DockedPage.HostName }:
                    handOver(url);
                    break;
                case { Scheme: "chrome" or "edge", Host: "newtab" }:
                    handOver(null);
                    break;
            }
        }
    }
}
