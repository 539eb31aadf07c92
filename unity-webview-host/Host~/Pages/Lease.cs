using System;
using System.Collections.Generic;
using System.Linq;

namespace AgentPanel.Host
{
    /// <summary>Decides which one page is active, and feeds that page the journal and the logs.</summary>
    internal sealed class Lease
    {
        private readonly List<Page> pages = new();
        private readonly Journal journal;
        private readonly HostInfo info;
        private readonly LogStore logs = new();
        private Page? holder;
        private int epoch;

        public Lease(Journal journal, HostInfo info)
        {
            this.journal = journal;
            this.info = info;
            journal.Written += written =>
                holder?.SendJson($"{{\"type\":\"event\",\"event\":{written.Text}}}", written.CanWait);
        }

        /// <summary>Its argument says whether a page holds the lease now.</summary>
        public event Action<bool>? Changed;

        /// <summary>The pages that have said hello, oldest first.</summary>
        public IReadOnlyList<Page> Pages => pages.ToList();

        public void SendToHolder(object message) => holder?.Send(message);

        public void AddLogs(string batch) => SendToHolder(logs.Add(batch));

        public void KeepLogs(long upTo, string buffer) => logs.Keep(upTo, buffer);

        public bool IsHeld(Page page, long claimedEpoch) => page == holder && claimedEpoch == epoch;

        /// <summary>
        /// The window's page starts whenever its browser does, so it does not take the lease from a tab.
        /// </summary>
        public void Join(Page page, bool claim)
        {
            if (holder == null || holder == page || (claim && page.Surface == Page.Tab))
            {
                Grant(page);
            }
            else
            {
                Remember(page);
                page.Send(new { type = "standby", holder = holder.Surface });
            }
        }

        public void Grant(Page page)
        {
            Remember(page);
            holder = page;
            epoch++;
            Changed?.Invoke(true);
            var snapshot = journal.Snapshot is { } stored ? Json.Write(new { stored.Seq, stored.State }) : "null";
            var events = string.Join(',', journal.Events.Select(written => written.Text));
            page.Send(logs.ForNewPage());
            page.SendJson(
                $"{{\"type\":\"granted\",\"epoch\":{epoch},\"info\":{Json.Write(info)},"
                    + $"\"snapshot\":{snapshot},\"events\":[{events}]}}"
            );
            foreach (var other in Pages.Where(other => other != page))
            {
                other.Send(new { type = "standby", holder = page.Surface });
            }
        }

        public void Leave(Page page)
        {
            pages.Remove(page);
            if (holder == page)
            {
                holder = null;
                Changed?.Invoke(false);
                if ((pages.Find(other => other.Surface == Page.Window) ?? pages.LastOrDefault()) is { } next)
                {
                    Grant(next);
                }
            }
        }

        private void Remember(Page page)
        {
            if (!pages.Contains(page))
            {
                pages.Add(page);
            }
        }
    }
}
