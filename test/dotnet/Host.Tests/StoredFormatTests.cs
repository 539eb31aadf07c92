namespace AgentPanel.Host.Tests;

public sealed class StoredFormatTests : IDisposable
{
    private static readonly Release Released = new("654b60b");

    private static readonly Dictionary<string, StoredFormat> Formats = new()
    {
        ["journal.jsonl"] = StoredFormats.Journal,
        ["snapshot.json"] = StoredFormats.Snapshot,
        ["drafts.json"] = StoredFormats.Drafts,
        ["children.json"] = StoredFormats.Children,
        ["tab.json"] = StoredFormats.Tab,
        ["undo.json"] = StoredFormats.Undo,
    };

    private readonly Folders folders = new();

    public static TheoryData<string> FileNames => [.. Formats.Keys];

    public void Dispose() => folders.Dispose();

    [Theory]
    [InlineData("""{"version":1,"first":"kept"}""")]
    [InlineData("""{"version":2,"second":"kept"}""")]
    [InlineData("""{"version":3,"third":"kept"}""")]
    public void A_file_goes_through_the_migrations_that_follow_its_version(string content)
    {
        var format = new StoredFormat(
            json => Json.Write(new { second = Json.Parse(json).Text("first") }),
            json => Json.Write(new { third = Json.Parse(json).Text("second") })
        );
        var path = folders.Write("file.json", content);
        Assert.Equal("kept", StoredFile.Load(path, format, file => file.Text("third"), folders.Log, out _));
        Assert.Equal(content, File.ReadAllText(path));
    }

    [Theory]
    [InlineData("{}")]
    [InlineData("""{"version":0}""")]
    [InlineData("""{"version":"9"}""")]
    public async Task A_version_that_no_release_writes_is_damage(string content)
    {
        folders.Write(folders.State.Drafts, content);
        await using var host = await RunningHost.Start(folders);
        var setAside = Directory.GetFiles(folders.State.Root, "drafts.json.damaged-*").Single();
        Assert.Equal(content, File.ReadAllText(setAside));
    }

    [Theory]
    [MemberData(nameof(FileNames))]
    public async Task With_one_newer_file_the_host_does_not_start_and_changes_nothing(string name)
    {
        Released.InstallState(folders);
        Released.InstallHalfACommit(folders);
        var oldBlob = Directory.GetFiles(folders.State.Blobs)[0];
        File.SetLastWriteTimeUtc(oldBlob, DateTime.UnixEpoch);
        var newer = folders.Write(
            Path.Combine(folders.State.Root, name),
            $"{{\"version\":{Formats[name].Version + 1},\"unknown\":true}}\n"
        );
        var before = AllFiles();

        var refusal = await Assert.ThrowsAsync<NewerDataException>(() => RunningHost.Start(folders));
        Assert.Equal($"Saved by a newer Agent Panel:\n{newer}", refusal.Message);
        Assert.Equal(before, AllFiles());
    }

    [Fact]
    public async Task A_newer_hosts_address_is_replaced_since_that_host_is_gone()
    {
        folders.Write(folders.State.Address, """{"version":99}""");
        await using var host = await RunningHost.Start(folders);
        Assert.Equal(1, JsonNode.Parse(File.ReadAllText(folders.State.Address))!.Int("version"));
    }

    [Fact]
    public async Task A_mirrored_draft_is_never_replaced_by_one_of_an_older_version()
    {
        var mirror = new DraftMirror(folders.State.Drafts, folders.Log);
        bool Put(long revision, string body) => mirror.Put(new Draft("first", revision, body));
        await Wait.OnLoop(async _ =>
        {
            Assert.True(Put(1, """{"version":1}"""));
            Assert.True(Put(2, """{"version":2}"""));
            Assert.False(Put(3, """{"version":1}"""));
            Assert.False(Put(4, "no version"));
            await mirror.Saved;
        });
        Assert.Equal(2, Assert.Single(new DraftMirror(folders.State.Drafts, folders.Log).All).Revision);
    }

    private Dictionary<string, string> AllFiles() =>
        Directory
            .GetFiles(folders.Root, "*", SearchOption.AllDirectories)
            .Where(path => path != folders.State.Log)
            .ToDictionary(path => path, path => FileReads.Sha256(File.ReadAllBytes(path)));
}
