namespace AgentPanel.Host.Tests;

public sealed class LeaseTests
{
    /// <summary>
    /// Pages are w (the window's), a and b (tabs). ? says hello, ! says hello with a claim, * claims, - leaves.
    /// </summary>
    [Theory]
    [InlineData("w?", 'w', 1)]
    [InlineData("w? a!", 'a', 2)]
    [InlineData("w? a?", 'w', 1)]
    [InlineData("a? w?", 'a', 1)]
    [InlineData("a! w!", 'a', 1)]
    [InlineData("a! w? w*", 'w', 2)]
    [InlineData("w? a! b! b-", 'w', 4)]
    [InlineData("a! b! b-", 'a', 3)]
    [InlineData("w? a! w-", 'a', 2)]
    [InlineData("a! a- b?", 'b', 2)]
    public Task One_page_holds_the_lease_and_the_others_know_which(string steps, char holder, int epoch) =>
        Wait.OnLoop(async _ =>
        {
            using var folders = new Folders();
            using var journal = new Journal(new JournalStore(folders.State, folders.Log), "b", new Health(), () => 0);
            var lease = new Lease(journal, new HostInfo("linux", "", "", "", "", "", "nothing"));
            var last = new Dictionary<char, JsonNode>();
            var pages = "wab".ToDictionary(
                name => name,
                name => new Page(
                    name == 'w' ? Page.Window : Page.Tab,
                    batch => Task.FromResult(last[name] = JsonNode.Parse(batch)!.AsArray()[^1]!),
                    () => Assert.Fail("No page is slow.")
                )
            );
            foreach (var step in steps.Split(' '))
            {
                Action<Page> act = step[1] switch
                {
                    '*' => lease.Grant,
                    '-' => lease.Leave,
                    _ => page => lease.Join(page, claim: step[1] == '!'),
                };
                act(pages[step[0]]);
            }

            journal.Append(JournalEntry.EditorDisconnected());
            await Task.Yield();
            Assert.Equal([holder], pages.Keys.Where(name => lease.IsHeld(pages[name], epoch)));
            Assert.False(lease.IsHeld(pages[holder], epoch - 1));
            Assert.Equal("event", last[holder].Text("type"));
            Assert.All(pages.Keys.Where(name => name != holder && lease.Pages.Contains(pages[name])), name =>
                Assert.Equal(pages[holder].Surface, last[name].Text("holder"))
            );
        });

    [Fact]
    public Task Messages_for_a_slow_page_gather_into_one_batch() =>
        Wait.OnLoop(async _ =>
        {
            var batches = new List<string>();
            var taken = new TaskCompletionSource();
            var page = new Page(Page.Tab, Deliver, () => Assert.Fail("It is not that far behind."));
            page.Send(1);
            page.Send(2);
            await Task.Yield();
            page.Send(3);
            await Task.Yield();
            page.Send(4);
            taken.SetResult();
            await Wait.Until(() => batches.Count == 2);
            Assert.Equal(["[1,2]", "[3,4]"], batches);

            Task Deliver(string batch)
            {
                batches.Add(batch);
                return taken.Task;
            }
        });

    [Fact]
    public Task A_page_that_takes_nothing_is_dropped_once() =>
        Wait.OnLoop(_ =>
        {
            var drops = 0;
            var page = new Page(Page.Tab, _ => new TaskCompletionSource().Task, () => drops++);
            var message = new string('1', Page.MaxBacklogLength / 256);
            Enumerable.Range(0, 300).ToList().ForEach(_ => page.SendJson(message));
            Assert.Equal(1, drops);
            return Task.CompletedTask;
        });

    [Fact]
    public Task A_page_counts_as_absent_only_when_none_comes_in_time() => Wait.OnLoop(_ =>
        {
            var waits = new List<TaskCompletionSource>();
            var presence = new PagePresence(() =>
            {
                waits.Add(new TaskCompletionSource());
                return waits[^1].Task;
            });
            var told = new List<bool>();
            presence.Changed += () => told.Add(presence.Active);
            presence.LeaseChanged(held: true);
            waits[0].SetResult();
            presence.LeaseChanged(held: false);
            Assert.Empty(told);
            waits[1].SetResult();
            presence.LeaseChanged(held: true);
            Assert.Equal([false, true], told);
            return Task.CompletedTask;
        });
}
