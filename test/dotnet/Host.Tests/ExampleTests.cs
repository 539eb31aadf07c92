namespace AgentPanel.Host.Tests;

/// <summary>
/// Examples go in as they are, and what comes out is compared with examples. The WebView's tests do the rest.
/// </summary>
public sealed class ExampleTests : HostTest
{
    [Fact]
    public async Task The_effects_and_the_editor_give_every_journal_event()
    {
        var spawn = FromPage("spawn");
        spawn["file"] = Folders.Script(
            "cli",
            """
            read line && [ "$1 $NAME $line" = '--verbose value {"type":"user"}' ] && echo '{"type":"result"}'
            read line && [ "$line" = '{}' ] && printf boom >&2
            exit 1
            """
        );
        await Tab.Send(FromPage("record"), spawn, FromPage("write"));
        await Tab.Event("output");
        var stop = FromPage("stop");
        stop["graceMs"] = 600_000;
        await Tab.Send(stop, FromPage("callEditor"));
        await Tab.Event("exited");
        Examples.AssertSame(Examples.Of("host-to-editor", "call"), await Editor.Next("call"));
        (spawn["id"], spawn["file"]) = ("6.0", Folders.At("missing"));
        await Tab.Send(spawn);
        Assert.Contains("No such file", (await Tab.Event("spawnFailed")).Text("error"));
        await Editor.Send(Examples.Of("editor-to-host", "report"));
        await Tab.Event("editorReport");
        Editor.Dispose();
        await Tab.Event("editorDisconnected");

        var written = File.ReadLines(Folders.State.Journal).Skip(1).Select(line => JsonNode.Parse(line)!).ToList();
        Assert.Equal(Enumerable.Range(1, written.Count), written.Select(each => each.Int("seq")));
        Assert.All(Examples.File("journal-events").AsArray(), example =>
            Examples.AssertSame(
                example,
                written.First(each => each.Text("type") == example!.Text("type")),
                "seq",
                "at",
                "pid",
                "build",
                "error"
            )
        );
    }

    [Fact]
    public async Task Output_is_delivered_as_an_event()
    {
        var spawn = FromPage("spawn");
        spawn["file"] = Folders.Script("cli", """echo '{"type":"result"}'""");
        await Tab.Send(spawn);
        await Tab.Event("spawned");
        Examples.AssertSame(ToPage("event"), await Tab.Next("event"), "seq", "at");
    }

    [Fact]
    public async Task Only_a_long_value_at_an_unread_path_is_emptied()
    {
        var text = new string('x', LongValues.LongBytes) + "敵 \"file\":\"\\";
        var argument = new { file = text, result = new { file = text } };
        string Edited(string file) =>
            Json.Write(new { input = argument, result = new { said = argument, file }, end = 1 });
        string[] untouched =
        [
            Json.Write(new { file = text, request = new { input = argument } }),
            Json.Write(new { result = new[] { argument } }),
            Json.Write(new { result = new { file = argument } }),
            Edited("a"),
            Edited(text)[..^100],
            "Not JSON " + Edited(text),
        ];
        Folders.Write(Folders.At("lines"), string.Join('\n', untouched.Prepend(Edited(text))) + '\n');
        var spawn = FromPage("spawn");
        spawn["file"] = Folders.Script("cli", $"cat '{Folders.At("lines")}'");
        spawn["unread"] = new JsonArray("result.file");
        await Tab.Send(spawn);
        foreach (var line in untouched.Prepend(Edited("")))
        {
            Assert.Equal(line, (await Tab.Event("output")).Text("line"));
        }
    }

    [Fact]
    public async Task A_new_page_gets_drafts_then_health_then_the_snapshot_and_what_follows_it()
    {
        await Tab.Send(FromPage("putDraft"), FromPage("record"));
        var snapshot = FromPage("snapshot");
        await Tab.Ask(snapshot);
        snapshot["seq"] = 2;
        Examples.AssertSame(Reply("snapshot", 0), (await Tab.Ask(snapshot))["value"]);

        var second = await Host.ConnectTab();
        await second.Send(FromPage("hello"));
        Examples.AssertSame(ToPage("drafts"), await second.Messages.First(_ => true));
        Examples.AssertSame(ToPage("health"), await second.Messages.First(_ => true), "code", "detail");
        Assert.Equal("logs", (await second.Messages.First(_ => true)).Text("type"));
        var granted = await second.Messages.First(_ => true);
        string[] varying =
            ["epoch", "seq", "at", "platform", "projectPath", "userPath", "panelPath", "settingsFile", "build"];
        Examples.AssertSame(ToPage("granted"), granted, varying);
        Assert.Equal(Folders.Options.Project, granted["info"]!.Text("projectPath"));
        Assert.Equal(Folders.State.Settings, granted["info"]!.Text("settingsFile"));
        Assert.Equal(Path.GetFileName(Folders.Root), granted["info"]!.Text("build"));
        Examples.AssertSame(ToPage("standby"), await Tab.Next("standby"));

        await Tab.Send(FromPage("claim"));
        Assert.Equal(3, (await Tab.Next("granted")).Int("epoch"));
    }

    [Fact]
    public async Task Settings_are_replaced_or_the_failure_says_why()
    {
        var obstacle = Directory.CreateDirectory(Folders.State.Settings + ".tmp");
        var failure = await Tab.Ask(FromPage("writeSettings"));
        Examples.AssertSame(ToPage("failure"), failure, "error");
        Assert.Contains("settings.json", failure.Text("error"));
        Assert.Contains("browserPath", File.ReadAllText(Folders.State.Settings));

        obstacle.Delete();
        Examples.AssertSame(ToPage("reply"), await Tab.Ask(FromPage("writeSettings")));
        Assert.Equal("{\"version\":1}"u8.ToArray(), File.ReadAllBytes(Folders.State.Settings));
    }

    [Fact]
    public async Task ReadFile_gives_each_of_its_replies()
    {
        var path = Path.Combine(Folders.Options.Project, "Assets/敵.cs");
        Examples.AssertSame(Reply("readFile", 1), await Value(FromPage("readFile")));
        Folders.Write(path, "\uFEFF敵");
        Examples.AssertSame(Reply("readFile", 0), await Value(FromPage("readFile")));
        Folders.Write(path, new string('x', 1_000_001));
        Examples.AssertSame(Reply("readFile", 2), await Value(FromPage("readFile")));
        Examples.AssertSame(
            Reply("readFile", 3),
            await Value(
                new
                {
                    type = "readFile",
                    path = "Assets",
                    maxBytes = 9,
                }
            ),
            "detail"
        );
    }

    [Fact]
    public async Task The_file_requests_give_their_replies()
    {
        var path = Path.Combine(Folders.Options.Project, "Assets/敵.cs");
        var (change, resolve) = (FromPage("changeFiles"), FromPage("resolvePath"));
        (change["changes"]![0]!["path"], resolve["path"]) = (path, path);
        Examples.AssertSame(Reply("changeFiles", 0), await Value(change));
        Examples.AssertSame(Reply("readBytes", 0), await Value(FromPage("readBytes")), "modifiedAt");
        Examples.AssertSame(Reply("stampFiles", 0), await Value(FromPage("stampFiles")), "modifiedAt");
        Examples.AssertSame(
            Reply("scanFiles", 0), await Value(FromPage("scanFiles")), "modifiedAt", "folderAt");
        Examples.AssertSame(Reply("listFiles", 0), await Value(FromPage("listFiles")), "modifiedAt");
        Folders.Write(
            Path.Combine(Folders.Options.Project, "rows.jsonl"), "\uFEFFuser\r\nuser é tool\r\né\r\nuser é敵\r\nuser é");
        Examples.AssertSame(Reply("findLines", 0), await Value(FromPage("findLines")));
        Examples.AssertSame(Reply("resolvePath", 0), await Value(resolve), "path");
        var scratch = await Value(FromPage("newScratch"));
        Examples.AssertSame(Reply("newScratch", 0), scratch, "path");
        Assert.Equal(Folders.State.Scratch, Path.GetDirectoryName(scratch!.Text("path")));
    }

    [Fact]
    public async Task The_requests_that_copy_and_keep_give_their_replies()
    {
        var (from, to) = (Path.Combine(Folders.Options.Project, "a.jsonl"), Path.Combine(Folders.Options.Project, "new/b.jsonl"));
        Folders.Write(from, "旧 旧\n");
        File.SetLastWriteTimeUtc(from, DateTime.UnixEpoch);
        Examples.AssertSame(Reply("copyFiles", 0), await Value(FromPage("copyFiles")));
        Assert.Equal(("新 新\n", DateTime.UnixEpoch), (File.ReadAllText(to), File.GetLastWriteTimeUtc(to)));
        File.WriteAllText(to, "went on");
        await Value(FromPage("copyFiles"));
        Assert.Equal("went on", File.ReadAllText(to));

        Examples.AssertSame(Reply("keepFile", 0), await Value(FromPage("keepFile")));
        Examples.AssertSame(Reply("readBlob", 1), await Value(FromPage("readBlob")));
        Folders.Write(Path.Combine(Folders.State.Blobs, "image-1"), "敵");
        Examples.AssertSame(Reply("readBlob", 0), await Value(FromPage("readBlob")));

        await Tab.Send(FromPage("addDrafts"));
        Examples.AssertSame(FromPage("addDrafts")["drafts"], (await Tab.Next("drafts"))["drafts"]);
    }

    [Fact]
    public async Task The_requests_about_stored_values_give_their_replies()
    {
        var project = Folders.Options.Project;
        File.Copy(typeof(ExampleTests).Assembly.Location, Path.Combine(project, "Game.dll"));
        Folders.Write(Path.Combine(project, "Assets/A.prefab"), "--- 1\n--- 2\nname: 敵\n--- 3");
        Folders.Write(Path.Combine(project, "Assets/B.prefab"), "\0\u0001\u0002\u0003\u0004");
        foreach (var request in new[] { "findSections", "readTypes", "compareTypes" })
        {
            Examples.AssertSame(Reply(request, 0), await Value(FromPage(request)));
        }
    }

    [Fact]
    public async Task A_new_page_gets_the_kept_logs_and_the_batches_after_them()
    {
        var batch = Examples.Of("editor-to-host", "logs");
        await Editor.Send(batch);
        await Tab.Next("logs");
        await Tab.Send(FromPage("keepLogs"));
        await Editor.Send(batch);
        await Tab.Next("logs");
        await Tab.Send(FromPage("claim"));
        Examples.AssertSame(ToPage("logs"), await Tab.Next("logs"));
        Assert.DoesNotContain("rows", File.ReadAllText(Folders.State.Journal));
    }

    [Fact]
    public void Logs_that_no_page_takes_stay_bounded_and_keep_both_ends()
    {
        var store = new LogStore();
        Enumerable.Range(0, 100).ToList()
            .ForEach(number => store.Add($"{number} ".PadRight(LogStore.MaxBacklogLength / 10)));
        var kept = Json.Parse(Json.Write(store.ForNewPage())).Texts("batches").Select(batch => batch.Trim());
        Assert.Equal(["0", "1", "2", "3", "4", "95", "96", "97", "98", "99"], kept);
    }

    [Fact]
    public async Task A_query_is_answered_by_the_editor_or_fails_when_that_goes()
    {
        var answered = Value(FromPage("queryEditor"));
        await Editor.Send(new { type = "answer", id = (await Editor.Next("query")).Int("id"), body = "{}" });
        Examples.AssertSame(Reply("queryEditor", 0), await answered);
        await Editor.Send(Examples.Of("editor-to-host", "gesture"));
        Examples.AssertSame(ToPage("gesture"), await Tab.Next("gesture"));

        var unanswered = Tab.Ask(FromPage("queryEditor"));
        await Editor.Next("query");
        Editor.Dispose();
        Assert.Contains("not connected", (await unanswered).Text("error"));
    }

    [Fact]
    public async Task Each_new_domain_hears_whether_a_page_is_active()
    {
        await Host.ReconnectEditor();
        Examples.AssertSame(Examples.Of("host-to-editor", "page"), await Editor.Next("page"));
    }

    [Fact]
    public async Task Run_can_be_in_the_project_with_more_variables()
    {
        var run = FromPage("run");
        run["file"] = Folders.Script("where", """echo "$PWD $ADDED" """);
        (run["inProject"], run["env"]) = (true, new JsonObject { ["ADDED"] = "yes" });
        Assert.Equal($"{Folders.Options.Project} yes\n", (await Value(run))!.Text("stdout"));
    }

    [Fact]
    public async Task Run_gives_each_of_its_replies()
    {
        var run = FromPage("run");
        run["file"] = Folders.Script("cli", """cat; [ "$1" = --version ] && echo '2.1.358 (Claude Code)'""");
        Examples.AssertSame(Reply("run", 0), await Value(run));
        (run["file"], run["timeoutMs"]) = (Folders.Script("slow", "sleep 600"), 20);
        Examples.AssertSame(Reply("run", 1), await Value(run));
    }

    [Fact]
    public async Task FindCli_gives_each_of_its_replies()
    {
        var native = Folders.Script(".local/bin/claude", "exit 1");
        var reply = (await Value(FromPage("findCli")))!;
        Examples.AssertSame(Reply("findCli", 0), reply, "file", "args", "searched");
        Assert.Equal(native, reply["found"]!.Text("file"));
        Examples.AssertSame(Reply("findCli", 1), await Value(new { type = "findCli", setting = "claude" }));
    }

    [Fact]
    public async Task A_page_can_have_the_tab_opened_and_the_browser_looked_for_again()
    {
        await Tab.Send(FromPage("openTab"));
        Assert.Matches(
            @"^http://127\.0\.0\.1:\d+/0123456789abcdef/[0-9a-f]{48}/$",
            (await Editor.Next("openUrl")).Text("url")
        );
        foreach (
            var ask in new Func<Task>[]
            {
                () => Tab.Send(FromPage("restartBrowser")),
                () => Editor.Send(Examples.Of("editor-to-host", "restartBrowser")),
            }
        )
        {
            var path = Folders.At(Path.GetRandomFileName());
            Folders.UseBrowser(path);
            await ask();
            var status = await Editor.Browser("failed");
            Examples.AssertSame(Examples.Of("host-to-editor", "browser"), status, "code", "detail");
            Assert.Equal(("badSetting", path), (status["problem"]!.Text("code"), status["problem"]!.Text("detail")));
        }
    }

    [Theory]
    [InlineData("cursor")]
    [InlineData("caret")]
    [InlineData("attention")]
    [InlineData("copy")]
    [InlineData("openUrl")]
    public void Shell_messages_reach_the_editor_unchanged(string type)
    {
        var editor = new RecordingEditor();
        new Shell(editor).Pass(Json.Parse(FromPage(type).ToJsonString()));
        Examples.AssertSame(Examples.Of("host-to-editor", type), Assert.Single(editor.Messages));
    }

    private static JsonNode FromPage(string type) => Examples.Of("page-messages", type);

    private static JsonNode ToPage(string type) => Examples.Of("host-messages", type);

    private static JsonNode? Reply(string type, int index) => Examples.File("host-replies")[type]![index];

    private async Task<JsonNode?> Value(object request) => (await Tab.Ask(request))["value"];
}
