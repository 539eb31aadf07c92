using System;
using System.Linq;
using System.Text.Json;
using System.Threading.Tasks;

namespace AgentPanel.Host
{
    /// <summary>Who acts on the pages' messages.</summary>
    internal sealed record PageHandlers(
        Effects Effects,
        Requests Requests,
        Shell Shell,
        Action OpenTab,
        Action RestartBrowser
    );

    /// <summary>
    /// Where the window's page and the tabs connect. It checks each message's right and passes it on.
    /// </summary>
    internal sealed class PageHub
    {
        private readonly Lease lease;
        private readonly DraftMirror drafts;
        private readonly Health health;
        private readonly HostLog log;

        public PageHub(Journal journal, DraftMirror drafts, Health health, HostInfo info, HostLog log)
        {
            lease = new Lease(journal, info);
            lease.Changed += Presence.LeaseChanged;
            this.drafts = drafts;
            this.health = health;
            this.log = log;
            health.Changed += () => lease.Pages.ToList().ForEach(SendHealth);
        }

        public PagePresence Presence { get; } = new(() => Task.Delay(TimeSpan.FromSeconds(5)));

        /// <summary>Set after construction, because two of the handlers need the hub themselves.</summary>
        public PageHandlers? Handlers { get; set; }

        /// <summary>Takes a <c>PageBatch</c>. A bad message is logged, and those after it still count.</summary>
        public void Receive(Page page, string batchText) => Guarded(page, () =>
            {
                var batch = Json.Parse(batchText);
                var epoch = batch.Long("epoch");
                batch.Items("messages").ForEach(message => Guarded(page, () => Handle(page, epoch, message)));
            });

        public void SendToActive(object message) => lease.SendToHolder(message);

        public void AddLogs(string batch) => lease.AddLogs(batch);

        public void AddDraft(Draft draft) => PutDraft(null, draft);

        public void Disconnect(Page page)
        {
            page.Close();
            lease.Leave(page);
        }

        private void Handle(Page page, long epoch, JsonElement message)
        {
            var handlers = Handlers ?? throw new InvalidOperationException("The hub has no handlers yet.");
            switch (message.Text("type"))
            {
                case "hello":
                    var claim = message.Flag("claim");
                    page.Send(new { type = "drafts", drafts = drafts.All });
                    SendHealth(page);
                    lease.Join(page, claim);
                    break;
                case "claim":
                    lease.Grant(page);
                    break;
                case "putDraft":
                    PutDraft(page, Draft.Read(message.Field("draft")));
                    break;
                case "openTab":
                    handlers.OpenTab();
                    break;
                case "restartBrowser":
                    handlers.RestartBrowser();
                    break;
                case "cursor" or "caret" or "attention" or "copy" or "openUrl" when page.Surface == Page.Window:
                    handlers.Shell.Pass(message);
                    break;
                case "record" or "spawn" or "write" or "stop" or "callEditor" when lease.IsHeld(page, epoch):
                    handlers.Effects.Take(message);
                    break;
                case "keepLogs" when lease.IsHeld(page, epoch):
                    lease.KeepLogs(message.Long("seq"), message.Text("buffer"));
                    break;
                case var _ when message.Optional("request") != null && lease.IsHeld(page, epoch):
                    handlers.Requests.Answer(page, message).InBackground();
                    break;
            }
        }

        private void PutDraft(Page? sender, Draft draft)
        {
            if (drafts.Put(draft))
            {
                foreach (var other in lease.Pages.Where(page => page != sender))
                {
                    other.Send(new { type = "drafts", drafts = new[] { draft } });
                }
            }
        }

        private void SendHealth(Page page) => page.Send(new { type = "health", health });

        private void Guarded(Page page, Action step)
        {
            try
            {
                step();
            }
            catch (Exception error)
            {
                log.Write(
                    $"Dropped a message from the {page.Surface}: {(Json.IsMalformed(error) ? error.Message : error)}"
                );
            }
        }
    }
}
