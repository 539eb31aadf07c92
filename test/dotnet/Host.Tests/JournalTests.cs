namespace AgentPanel.Host.Tests;

public sealed class JournalTests : IDisposable
{
    private readonly Folders folders = new();
    private readonly Health health = new();

    public void Dispose() => folders.Dispose();

    [Fact]
    public void An_event_is_in_the_file_before_it_is_delivered_and_delivered_before_its_effect()
    {
        using var journal = Open();
        var order = new List<string>();
        journal.Written += written =>
            order.Add(File.ReadLines(folders.State.Journal).Last() == written.Text ? "stored" : "lost");
        journal.Settle(JournalEntry.Done("a"), () => order.Add("carried out"));
        Assert.Equal(["stored", "carried out"], order);
    }

    [Fact]
    public void An_id_is_carried_out_once_across_a_cut_and_a_new_host()
    {
        var runs = 0;
        using (var first = Open())
        {
            first.Settle(JournalEntry.Done("a"), () => runs++);
            first.Settle(JournalEntry.Done("a"), () => runs++);
            first.Cut(2, "state");
            first.Settle(JournalEntry.Done("a"), () => runs++);
            first.Settle(JournalEntry.Done("b"), () => runs++);
        }

        using var second = Open();
        second.Settle(JournalEntry.Done("a"), () => runs++);
        second.Settle(JournalEntry.Done("b"), () => runs++);
        Assert.Equal(2, runs);
        Assert.Equal((2, "state"), (second.Snapshot!.Seq, second.Snapshot.State));
        Assert.Equal([3, 4], second.Events.Select(written => written.Seq));
    }

    [Fact]
    public void A_cut_remembers_only_the_latest_ids()
    {
        using var journal = Open();
        var ids = Enumerable.Range(0, JournalStore.RememberedEffectIds + 10).Select(number => $"{number}.0").ToList();
        ids.ForEach(id => journal.Settle(JournalEntry.Done(id)));
        journal.Cut(ids.Count + 1, "state");
        Assert.Equal(ids.Skip(10), journal.Snapshot!.EffectIds);
        Assert.Equal(["{\"version\":2}"], File.ReadAllLines(folders.State.Journal));
    }

    [Fact]
    public void A_cut_after_each_turn_keeps_the_ids_of_all_turns_and_the_events_after_it()
    {
        var runs = new List<string>();
        for (var host = 0; host < 2; host++)
        {
            using var journal = Open();
            foreach (var turn in Enumerable.Range(0, 20))
            {
                journal.Settle(JournalEntry.Done($"{turn}"), () => runs.Add($"{turn}"));
                journal.Append(JournalEntry.Output("cli", "turn ended"));
                var ended = journal.Events[^1].Seq;
                journal.Append(JournalEntry.Output("cli", "not folded yet"));
                journal.Cut(ended, "state");
                Assert.Contains("not folded yet", File.ReadLines(folders.State.Journal).Skip(1).Single());
            }
        }

        Assert.Equal(Enumerable.Range(0, 20).Select(turn => $"{turn}"), runs);
    }

    [Fact]
    public Task A_cut_while_effects_wait_loses_none_and_repeats_none() =>
        Wait.OnLoop(async _ =>
        {
            var spawned = Tasks.Promise<JournalEntry>();
            var runs = 0;
            using (var journal = Open())
            {
                journal.Attempt("slow", () => spawned.Task);
                journal.Settle(JournalEntry.Done("behind"), () => runs++);
                journal.Cut(1, "state");
                journal.Attempt("slow", () => spawned.Task);
                journal.Settle(JournalEntry.Done("behind"), () => runs++);
                journal.Append(JournalEntry.EditorDisconnected());
                spawned.SetResult(JournalEntry.Spawned("slow", 1));
                await Wait.Until(() => journal.Events.Any(written => written.EffectId == null));
            }

            using var next = Open();
            Assert.Equal(
                [(2, "slow"), (3, "behind"), (4, null), (5, null)],
                next.Events.Select(written => (written.Seq, written.EffectId))
            );
            Assert.Equal(1, runs);
        });

    [Fact]
    public void A_cut_that_cannot_shorten_the_file_loses_no_later_event()
    {
        using (var journal = Open())
        {
            var obstacle = Directory.CreateDirectory(folders.State.Journal + ".tmp");
            journal.Settle(JournalEntry.Done("a"));
            Assert.Throws<UnauthorizedAccessException>(() => journal.Cut(1, "state"));
            obstacle.Delete();
            journal.Settle(JournalEntry.Done("b"));
        }

        using var next = Open();
        Assert.Equal(["a", "b", null], next.Events.Select(written => written.EffectId));
    }

    [Fact]
    public void A_crash_between_snapshot_and_cut_repeats_no_event()
    {
        Record("a", "b");
        folders.Write(folders.State.Snapshot, """{"version":1,"seq":2,"state":"s"}""");
        using var journal = Open();
        Assert.Equal([(3, "b"), (4, null)], journal.Events.Select(written => (written.Seq, written.EffectId)));
        Assert.Null(DamagedFile(journal));
    }

    [Fact]
    public void A_cut_past_the_end_is_refused_and_an_older_one_changes_nothing()
    {
        Record("a");
        using var journal = Open();
        Assert.Contains("no event 9", Assert.Throws<InvalidDataException>(() => journal.Cut(9, "future")).Message);
        journal.Cut(2, "newer");
        journal.Cut(1, "older");
        Assert.Equal("newer", journal.Snapshot!.State);
    }

    [Fact]
    public void A_journal_torn_at_any_byte_loses_only_that_line_and_is_kept()
    {
        Record("a", "敵");
        var whole = File.ReadAllBytes(folders.State.Journal);
        for (var length = Array.LastIndexOf(whole, (byte)'\n', whole.Length - 2) + 2; length < whole.Length; length++)
        {
            File.WriteAllBytes(folders.State.Journal, whole[..length]);
            using var store = new JournalStore(folders.State, folders.Log);
            Assert.Equal(["a"], store.EffectIds);
            Assert.Equal(whole[..length], File.ReadAllBytes(store.DamagedFile!));
        }

        File.WriteAllBytes(folders.State.Journal, whole[..^1]);
        using var journal = Open();
        Assert.Contains(journal.Events, written => written.EffectId == "a");
        Assert.Equal(journal.Events.Select(written => written.Text), File.ReadLines(folders.State.Journal).Skip(1));
    }

    [Theory]
    [InlineData("\"seq\":3", "\"seq\"?", new[] { "a" })]
    [InlineData("\"seq\":3", "\"seq\":7", new[] { "a" })]
    [InlineData("\"version\":2", "\"version\":0", new string[0])]
    public void A_damaged_journal_is_kept_and_named(string good, string bad, string[] survivors)
    {
        Record("a", "b", "c");
        var damaged = File.ReadAllText(folders.State.Journal).Replace(good, bad);
        File.WriteAllText(folders.State.Journal, damaged);
        using var journal = Open();
        Assert.Equal(damaged, File.ReadAllText(DamagedFile(journal)!));
        Assert.Equal(survivors, journal.Events.Select(written => written.EffectId).OfType<string>());
    }

    [Fact]
    public void A_damaged_snapshot_is_kept_and_so_are_the_events_that_depend_on_it()
    {
        using (var first = Open())
        {
            first.Cut(1, "state");
            first.Settle(JournalEntry.Recorded("a", "text"));
        }

        File.WriteAllText(folders.State.Snapshot, "{");
        using var journal = Open();
        Assert.Equal("{", File.ReadAllText(DamagedFile(journal)!));
        Assert.Equal(1, Assert.Single(journal.Events).Seq);
        Assert.Contains(
            "text",
            File.ReadAllText(Directory.GetFiles(folders.State.Root, "journal.jsonl.damaged-*").Single())
        );
    }

    [Fact]
    public Task While_it_cannot_be_written_events_and_effects_wait_in_order() =>
        Wait.OnLoop(async _ =>
        {
            var obstacle = Directory.CreateDirectory(folders.State.Journal + ".tmp");
            using var journal = Open();
            var order = new List<string>();
            journal.Written += written => order.Add(JsonNode.Parse(written.Text)!.Text("type"));
            journal.Settle(JournalEntry.Done("a"), () => order.Add("wrote"));
            journal.Attempt("b", () =>
            {
                order.Add("started");
                return Task.FromResult(JournalEntry.Spawned("b", 1));
            });
            journal.Settle(JournalEntry.Done("a"), () => order.Add("wrote again"));
            Assert.Contains("journal.jsonl", health.JournalError);
            Assert.Empty(order);

            obstacle.Delete();
            await Wait.Until(() => order.Contains("spawned"));
            Assert.Equal(["hostStarted", "done", "wrote", "started", "spawned"], order);
            Assert.Null(health.JournalError);
        });

    private static string? DamagedFile(Journal journal) =>
        (string?)JsonNode.Parse(journal.Events[^1].Text)!["damagedFile"];

    private Journal Open() => new(new JournalStore(folders.State, folders.Log), "build", health, () => 1798200000000);

    private void Record(params string[] ids)
    {
        using var journal = Open();
        Array.ForEach(ids, id => journal.Settle(JournalEntry.Recorded(id, "body")));
    }
}
