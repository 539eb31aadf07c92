using System.Text.Json;

namespace AgentPanel.Host.Tests;

public sealed class ProjectScanTests : IDisposable
{
    private static readonly DateTime LongAgo = new(2020, 1, 1, 0, 0, 0, DateTimeKind.Utc);
    private static readonly long Since = new DateTimeOffset(LongAgo.AddDays(1)).ToUnixTimeMilliseconds();

    private readonly Folders folders = new();
    private readonly ProjectScans scans;

    public ProjectScanTests()
    {
        scans = new ProjectScans(folders.At("p") + Path.DirectorySeparatorChar);
        foreach (var name in new[] { "Assets/same", "Assets/edited", "Assets/Old/moved", "Assets/敵 1/gone" })
        {
            File.SetLastWriteTimeUtc(folders.Write($"p/{name}", "old"), LongAgo);
        }
    }

    public void Dispose() => folders.Dispose();

    [Fact]
    public void It_gives_what_was_written_moved_and_removed_and_the_same_when_repeated()
    {
        Scan("a", since: null);
        folders.Write("p/Assets/edited", "new");
        File.Move(folders.At("p/Assets/Old/moved"), folders.At("p/moved"));
        Directory.Delete(folders.At("p/Assets/敵 1"), recursive: true);
        string[] expected = ["Assets/Old/moved gone", "Assets/edited written", "Assets/敵 1/gone gone", "moved new"];
        Assert.Equal(expected, Changes(Scan("a", Since)));
        Assert.Equal(expected, Changes(Scan("a", Since)));
        Assert.All(Scan("a", Since).Items("changes"), change => Assert.True(change.Long("folderAt") > Since));
    }

    [LinuxFact]
    public void It_skips_a_top_folder_only_at_the_top_and_enters_no_link()
    {
        Scan("a", since: null);
        foreach (var path in new[] { "p/library/a", "p/Assets/Library/b", "p/Assets/.git/c", "elsewhere/d" })
        {
            folders.Write(path, "");
        }

        Directory.CreateSymbolicLink(folders.At("p/Assets/link"), folders.At("elsewhere"));
        Assert.Equal(["Assets/Library/b new"], Changes(Scan("a", Since)));
    }

    [Fact]
    public void Without_the_list_it_gives_what_was_written_and_says_so()
    {
        Scan("another", since: null);
        folders.Write("p/Assets/edited", "new");
        File.Delete(folders.At("p/Assets/same"));
        var reply = Scan("a", Since);
        Assert.Equal(["Assets/edited written"], Changes(reply));
        Assert.Equal(JsonValueKind.Null, reply.GetProperty("baseAt").ValueKind);
        Assert.True(Scan("another", Since, max: 1).IsSet("more"));
    }

    private static string[] Changes(JsonElement reply) =>
    [
        .. reply.Items("changes").Select(change => change.Text("path") + " "
            + (change.GetProperty("modifiedAt").ValueKind == JsonValueKind.Null ? "gone"
                : change.IsSet("isNew") ? "new" : "written")),
    ];

    private JsonElement Scan(string name, long? since, int max = 10)
    {
        string[] skipAtTop = ["Library"], skipAnywhere = [".git"];
        var request = Json.Write(new { @base = name, since, max, skipAtTop, skipAnywhere })
            .Replace("\"since\":null,", "");
        return JsonElement.Parse(Json.Write(scans.Scan(JsonElement.Parse(request))));
    }
}
