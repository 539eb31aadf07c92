using System.Text;

namespace AgentPanel.Host.Tests;

public sealed class SectionSearchTests : IDisposable
{
    private readonly Folders folders = new();

    public void Dispose() => folders.Dispose();

    [Fact]
    public void Each_section_with_a_word_is_given_once()
    {
        folders.Write("Assets/a.prefab", "\uFEFFhead 金貨\r\n--- 1\r\nnone\r\n--- 2\r\ncoin coin\r\n--- 3\r\n金貨");
        Assert.Equal(
            ["head 金貨\r", "\n--- 2\r\ncoin coin\r", "\n--- 3\r\n金貨"],
            Search()["files"]![0]!["sections"]!.AsArray().Select(one => (string?)one));
    }

    [Fact]
    public void A_folder_gives_what_Unity_would_import_and_a_file_is_taken_as_named()
    {
        string[] imported = ["Assets/A.PREFAB", "Assets/敵 の/b.prefab"];
        string[] others = ["Assets/.hidden/c.prefab", "Assets/Samples~/d.prefab", "Assets/e.prefab.meta", "f.txt"];
        imported.Concat(others).ToList().ForEach(path => folders.Write(path, "coin"));
        folders.Write("Assets/empty.prefab", "");
        Assert.Equal([.. imported, "f.txt"], Paths(Search("Assets", "Gone", "f.txt")));
    }

    [LinuxFact]
    public void A_linked_folder_is_entered_once_and_a_pipe_is_passed_over()
    {
        folders.Write("Shared/a.prefab", "coin");
        folders.Write("Assets/b.prefab", "coin");
        Directory.CreateSymbolicLink(folders.At("Assets/Linked"), folders.At("Shared"));
        Directory.CreateSymbolicLink(folders.At("Shared/Back"), folders.At("Assets"));
        Directory.CreateSymbolicLink(folders.At("Assets/Up"), folders.Root);
        File.CreateSymbolicLink(folders.At("Assets/dangling.prefab"), folders.At("gone"));
        System.Diagnostics.Process.Start("mkfifo", [folders.At("Assets/pipe.prefab")]).WaitForExit();
        Assert.Equal(["Assets/Linked/a.prefab", "Assets/b.prefab"], Paths(Search()));
    }

    [Fact]
    public void A_binary_file_is_named_only_if_it_has_the_bytes()
    {
        folders.Write("Assets/with.prefab", "\0coin\u0001\u0002\u0003\u0004");
        folders.Write("Assets/without.prefab", "\0coin");
        var found = Search();
        Assert.Empty(Paths(found));
        Assert.Equal(["Assets/with.prefab"], found["binary"]!.AsArray().Select(one => (string?)one));
    }

    [Fact]
    public void A_file_past_the_limit_is_named_as_unreadable()
    {
        using (var file = File.OpenWrite(folders.Write("Assets/huge.prefab", "coin")))
        {
            file.SetLength((512L << 20) + 1);
        }

        Assert.Equal(["Assets/huge.prefab"], Search()["unreadable"]!.AsArray().Select(one => (string?)one));
    }

    [Fact]
    public void Many_words_are_found_where_a_plain_search_finds_them()
    {
        var random = new Random(1);
        string Letters(int count) => new(random.GetItems<char>("abc", count));
        for (var round = 0; round < 500; round++)
        {
            var (text, words) = (Letters(60), Enumerable.Range(0, 4).Select(more => Letters(4 + more)).ToList());
            var ends = words.Where(text.Contains)
                .Select(word => text.IndexOf(word, StringComparison.Ordinal) + word.Length);
            Assert.Equal(
                ends.DefaultIfEmpty(-1).Min(),
                new Words(words.Select(Encoding.UTF8.GetBytes)).EndOfFirst(Encoding.UTF8.GetBytes(text)));
        }
    }

    private static IEnumerable<string> Paths(JsonNode found) =>
        found["files"]!.AsArray().Select(one => one!.Text("path"));

    private JsonNode Search(params string[] paths)
    {
        var request = new
        {
            paths = paths.DefaultIfEmpty("Assets"),
            endings = new[] { ".prefab" },
            words = new[] { "coin", "金貨" },
            separator = "\n--- ",
            bytes = new[] { "AQIDBA==" },
        };
        return JsonNode.Parse(Json.Write(SectionSearch.Answer(folders.Root, Json.Parse(Json.Write(request)))))!;
    }
}
