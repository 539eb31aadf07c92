using System.Diagnostics;
using System.Net;
using System.Net.Sockets;

namespace AgentPanel.Host.Tests;

/// <summary>The files that 654b60b wrote open whole.</summary>
public sealed class ReleasedDataTests : IDisposable
{
    private static readonly Release Released = new("654b60b");
    private static readonly string[] ReleasedJournal = File.ReadAllLines(Released.At("state/journal.jsonl"));
    private readonly Folders folders = new();

    public ReleasedDataTests() => Released.InstallState(folders);

    public void Dispose() => folders.Dispose();

    [Fact]
    public async Task A_page_gets_the_drafts_the_snapshot_and_every_event_and_then_the_new_build()
    {
        await using var host = await RunningHost.Start(folders);
        var tab = await host.ConnectTab();
        await tab.Send(new { type = "hello", claim = true });
        Examples.AssertSame(Released.Json("state/drafts.json")["drafts"], (await tab.Next("drafts"))["drafts"]);

        var granted = await tab.Next("granted");
        var snapshot = Released.Json("state/snapshot.json");
        Assert.Equal(snapshot.Int("seq"), granted["snapshot"]!.Int("seq"));
        Assert.Equal(snapshot.Text("state"), granted["snapshot"]!.Text("state"));
        var events = granted["events"]!.AsArray();
        Assert.All(ReleasedJournal[1..], (line, index) => Examples.AssertSame(JsonNode.Parse(line), events[index]));
        var started = events[ReleasedJournal.Length - 1]!;
        Assert.Equal(("hostStarted", granted["info"]!.Text("build")), (started.Text("type"), started.Text("build")));
        Assert.Empty(Directory.GetFiles(folders.State.Root, "*.damaged-*"));
    }

    [Theory]
    [InlineData("state/journal.jsonl")]
    [InlineData("whole-journal.jsonl")]
    public void The_journal_becomes_version_2_with_its_events_as_they_were(string recorded)
    {
        var before = File.ReadAllLines(Released.At(recorded));
        File.Copy(Released.At(recorded), folders.State.Journal, overwrite: true);
        if (recorded == "whole-journal.jsonl")
        {
            File.Delete(folders.State.Snapshot);
        }

        Open().Dispose();
        var after = File.ReadAllLines(folders.State.Journal);
        Assert.Equal(("{\"version\":1}", "{\"version\":2}"), (before[0], after[0]));
        Assert.Equal(before[1..], after[1..^1]);
    }

    [Fact]
    public void A_migration_that_was_cut_off_loses_nothing_and_is_made_again()
    {
        var temporary = folders.State.Journal + ".tmp";
        Directory.CreateDirectory(temporary);
        Open().Dispose();
        Assert.Equal(ReleasedJournal, File.ReadAllLines(folders.State.Journal));

        Directory.Delete(temporary);
        File.WriteAllText(temporary, "{\"version\":2}\n{\"seq\":");
        using var journal = Open();
        Assert.Equal(ReleasedJournal[1..], journal.Events.SkipLast(1).Select(written => written.Text));
        Assert.Equal(ReleasedJournal[1..], File.ReadAllLines(folders.State.Journal)[1..^1]);
    }

    [Fact]
    public void No_effect_of_the_release_is_carried_out_again_even_after_a_cut()
    {
        var ids = File.ReadLines(Released.At("whole-journal.jsonl"))
            .Select(line => (string?)JsonNode.Parse(line)!["id"])
            .OfType<string>()
            .ToList();
        Assert.NotEmpty(ids);
        using var journal = Open();
        var runs = new List<string>();
        void Repeat() => ids.Append("new").ToList().ForEach(id =>
            journal.Settle(JournalEntry.Done(id), () => runs.Add(id)));
        Repeat();
        journal.Cut(journal.Events[^1].Seq, "state");
        Repeat();
        Assert.Equal(["new"], runs);
    }

    [Fact]
    public async Task A_tab_that_is_still_open_finds_the_new_host_at_its_address()
    {
        // The recorded port may be in use here.
        var saved = Released.Json("state/tab.json");
        var port = FreePort();
        folders.Write(
            folders.State.Tab,
            File.ReadAllText(folders.State.Tab).Replace($":{saved.Int("port")},", $":{port},")
        );
        await using var host = await RunningHost.Start(folders);
        Assert.Equal(
            $"http://127.0.0.1:{port}/{folders.State.Key}/{saved.Text("token")}/",
            (await host.TabAddress()).ToString()
        );
    }

    [Fact]
    public async Task Half_a_commit_is_taken_back()
    {
        Released.InstallHalfACommit(folders);
        var coin = Path.Combine(folders.Options.Project, "Assets/Scripts/Coin.cs");
        var changed = File.ReadAllText(coin);
        Assert.Contains("= 25", changed);

        await using var host = await RunningHost.Start(folders);
        Assert.Equal(changed.Replace("= 25", "= 10"), File.ReadAllText(coin));
        Assert.False(Directory.Exists(Path.Combine(folders.Options.Project, "Assets/Enemies")));
        Assert.Empty(Directory.GetFiles(folders.State.Root, "undo.json*"));
    }

    [Fact]
    public async Task What_its_CLI_left_running_is_ended()
    {
        var cli = folders.RecordedChildren().Single(child => child!.Text("role") == "cli")!;
        // Another run of this test must not end this run's process.
        var family = Token.Create();
        var recorded = File.ReadAllText(folders.State.Children);
        folders.Write(folders.State.Children, recorded.Replace(cli.Text("family"), family));
        using var left = Process.Start("/usr/bin/env", [$"{Descendants.Variable}={family}", "sleep", "600"]);
        try
        {
            await Wait.Until(() => ProcessTable.Name(left.Id) == "sleep");
            await using var host = await RunningHost.Start(folders);
            await Wait.UntilGone(left.Id);
            Assert.Empty(folders.RecordedChildren());
        }
        finally
        {
            left.Kill();
        }
    }

    private static int FreePort()
    {
        using var listener = new TcpListener(IPAddress.Loopback, 0);
        listener.Start();
        return ((IPEndPoint)listener.LocalEndpoint).Port;
    }

    private Journal Open() => new(new JournalStore(folders.State, folders.Log), "new", new Health(), () => 1);
}
