using System.Text;

namespace AgentPanel.Host.Tests;

public sealed class FileTests : IDisposable
{
    private readonly Folders folders = new();

    public void Dispose() => folders.Dispose();

    [Fact]
    public async Task Changes_are_made_together_and_a_repeat_is_no_conflict()
    {
        var script = folders.Script("p/edited", "old");
        folders.Write("p/deleted", "gone");
        FileWrite[] writes =
        [
            Change("p/edited", File.ReadAllText(script), "新"),
            Change("p/deleted", "gone", null),
            Change("p/新しい folder/added", null, "\uFEFFa\r\n"),
        ];
        Assert.Empty(await Changes().Apply(writes));
        Assert.Empty(await Changes().Apply(writes));
        Assert.Equal(["edited: 新", "新しい folder/", "新しい folder/added: \uFEFFa\r\n"], Tree());
        Assert.True(OperatingSystem.IsWindows() || File.GetUnixFileMode(script).HasFlag(UnixFileMode.UserExecute));
    }

    [Theory]
    [InlineData("theirs", "mine")]
    [InlineData("theirs", null)]
    [InlineData(null, "mine")]
    public async Task One_conflict_changes_nothing(string? present, string? expected)
    {
        folders.Write("p/a", "old");
        if (present != null)
        {
            folders.Write("p/b", present);
        }

        var before = Tree();
        var conflicts = await Changes().Apply([Change("p/a", "old", "new"), Change("p/b", expected, "new")]);
        Assert.Equal([folders.At("p/b")], conflicts);
        Assert.Equal(before, Tree());
    }

    [Fact]
    public async Task A_failure_half_way_takes_back_what_was_done()
    {
        folders.Write("p/a", "old");
        folders.Write("p/b", "kept");
        folders.Write("p/folder/x", "");
        var before = Tree();
        FileWrite[] writes =
        [
            Change("p/a", "old", "new"),
            Change("p/b", "kept", null),
            Change("p/new/deep/c", null, "new"),
            Change("p/folder", null, "a file where a folder is"),
        ];
        await Assert.ThrowsAnyAsync<IOException>(() => Changes().Apply(writes));
        Assert.Equal(before, Tree());
        Assert.False(File.Exists(folders.State.Undo));
    }

    [Fact]
    public async Task The_next_host_takes_back_an_unfinished_change_but_not_a_later_edit()
    {
        var (done, notReached, editedSince) =
            (folders.Write("p/a", "new"), folders.Write("p/b", "old"), folders.Write("p/c", "user's"));
        var changes = new[] { done, notReached, editedSince }.Select(path =>
            new { path, expect = FileReads.Sha256("new"u8.ToArray()), base64 = "old"u8.ToArray() }
        );
        folders.Write(folders.State.Undo, Json.Write(new { version = 1, changes, newFolders = Array.Empty<string>() }));
        await using var host = await RunningHost.Start(folders);
        Assert.Equal(["a: old", "b: old", "c: user's"], Tree());
    }

    [Theory]
    [InlineData("p/Assets/./x/../A.cs", "p/Assets/A.cs", "file")]
    [InlineData("p/link/New.cs", "p/Assets/Deep/New.cs", "missing")]
    [InlineData("p/link/../A.cs", "p/Assets/A.cs", "file")]
    [InlineData("p/dangling", "p/Assets/Deep/敵.cs", "missing")]
    [InlineData("p/link/", "p/Assets/Deep", "folder")]
    [InlineData("p/Assets/A.cs/under", "p/Assets/A.cs/under", "missing")]
    public void A_path_resolves_to_where_a_write_would_land(string spelled, string real, string kind)
    {
        folders.Write("p/Assets/A.cs", "");
        Directory.CreateDirectory(folders.At("p/Assets/Deep"));
        File.CreateSymbolicLink(folders.At("p/link"), folders.At("p/Assets/Deep"));
        File.CreateSymbolicLink(folders.At("p/dangling"), "link/敵.cs");
        Assert.Equal(
            Json.Write(new { path = folders.At(real), kind }), Json.Write(RealPath.Describe(folders.At(spelled))));
    }

    [Fact]
    public void A_loop_of_links_is_an_error()
    {
        File.CreateSymbolicLink(folders.At("loop"), "loop");
        Assert.Contains("loop of links", Assert.Throws<IOException>(() => RealPath.Describe(folders.At("loop/x")))
            .Message);
    }

    [Fact]
    public void A_listing_has_hidden_files_enters_no_link_and_says_when_it_is_cut()
    {
        folders.Write("p/.hidden/a", "");
        File.CreateSymbolicLink(folders.At("p/up"), "..");
        string List(int max, bool shallow = false) =>
            System.Text.RegularExpressions.Regex.Replace(
                Json.Write(FileReads.List(folders.At("p"), max, shallow)), ",\"modifiedAt\":\\d+", "");
        Assert.Equal(
            """{"files":[{"path":".hidden/a","link":false},{"path":"up","link":true}],"more":false}""", List(2));
        Assert.EndsWith("""false}],"more":true}""", List(1));
        Assert.DoesNotContain("hidden", List(2, shallow: true));
        Assert.Equal("""{"files":[],"more":false}""", Json.Write(FileReads.List(folders.At("none"), 1)));
    }

    [Theory]
    [InlineData("""{"message":{"text":"a \"Message\" b"}}""", true)]
    [InlineData("""{"text": "MESSAGE"}""", true)]
    [InlineData("""{"text":"a\\","message":1}""", false)]
    [InlineData("""{"text":"a","other":"message"}""", false)]
    public void A_word_is_looked_for_only_in_the_values_that_were_named(string line, bool found) =>
        Assert.Equal(found, LineFilter.Read(Json.Parse(
            """{"anyOf":[""],"without":[],"text":"message","inValuesOf":["text"]}"""))(line));

    [Fact]
    public void Blobs_go_after_thirty_days()
    {
        File.SetLastWriteTimeUtc(folders.Write("p/old", ""), DateTime.UtcNow.AddDays(-31));
        File.SetLastWriteTimeUtc(folders.Write("p/recent", ""), DateTime.UtcNow.AddDays(-29));
        File.SetLastWriteTimeUtc(folders.Write("p/stored again", ""), DateTime.UtcNow.AddDays(-31));
        Scratch.RenewBlob(folders.At("p"), folders.At("p/stored again"));
        Scratch.RenewBlob(folders.At("elsewhere"), folders.At("p/old"));
        Scratch.RemoveOldBlobs(folders.At("p"));
        Assert.Equal(["recent: ", "stored again: "], Tree());
    }

    [Fact]
    public void An_old_blob_stays_while_a_chat_or_a_draft_names_it()
    {
        foreach (var name in new[] { "file-ab12", "file-ab1", "toolu_1-0", "toolu_1", "drafted" })
        {
            File.SetLastWriteTimeUtc(folders.Write($"p/{name}", ""), DateTime.UtcNow.AddDays(-31));
        }

        Scratch.RemoveOldBlobs(
            folders.At("p"),
            folders.At("missing"),
            folders.Write("snapshot", Json.Write(Json.Write(new { before = "ab12", image = "toolu_1-0" }))),
            folders.Write("drafts", @"{\u0022blob\u0022:\u0022drafted\u0022}")
        );
        Assert.Equal(["drafted: ", "file-ab12: ", "toolu_1-0: "], Tree());
    }

    [Fact]
    public void Only_the_latest_scratch_folders_stay()
    {
        var made = Enumerable.Range(0, 9).Select(_ => Scratch.Create(folders.State.Scratch, folders.Log)).ToList();
        Assert.Equal(made[^4..], Directory.GetDirectories(folders.State.Scratch).Order());
    }

    private FileChanges Changes() => new(folders.State.Undo, folders.Log);

    private FileWrite Change(string path, string? before, string? after) =>
        new(
            folders.At(path),
            before == null ? null : FileReads.Sha256(Encoding.UTF8.GetBytes(before)),
            after == null ? null : Encoding.UTF8.GetBytes(after)
        );

    private List<string> Tree() =>
        [
            .. Directory
                .GetFileSystemEntries(folders.At("p"), "*", SearchOption.AllDirectories)
                .Select(path =>
                    Path.GetRelativePath(folders.At("p"), path)
                    + (File.Exists(path) ? $": {Encoding.UTF8.GetString(File.ReadAllBytes(path))}" : "/")
                )
                .Order(StringComparer.Ordinal),
        ];
}
