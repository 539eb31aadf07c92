namespace AgentPanel.Host.Tests;

public sealed class NetworkPathTests : IDisposable
{
    private readonly Folders folders = new();

    public void Dispose() => folders.Dispose();

    [Theory]
    [InlineData(@"D:\elsewhere", true)]
    [InlineData(@"\\?\C:\junction's target", true)]
    [InlineData(@"\??\C:\junction's target", true)]
    [InlineData(@"\\NAS\Games\Other", true)]
    [InlineData(@"//nas/games", true)]
    [InlineData(@"\\?\UNC\nas\games\x", true)]
    [InlineData(@"\\nas\games2\x", false)]
    [InlineData(@"\\nas", false)]
    [InlineData(@"\\nas@SSL\games\x", false)]
    [InlineData(@"/\other/games/x", false)]
    [InlineData(@"\\.\unc\other\games", false)]
    [InlineData(@"\??\UNC\other\games", false)]
    [InlineData(@"\\?\GLOBALROOT\Device\Mup\other\games", false)]
    [InlineData(@"\\.\pipe\x", false)]
    [InlineData(@"\\.\C:", false)]
    public void Only_drives_and_own_shares_may_be_visited(string path, bool allowed) =>
        Assert.Equal(allowed, new NetworkShares([@"\\nas\games\敵", @"C:\Users\太郎"]).MayVisit(path));

    [Fact]
    public void A_link_to_a_refused_place_gives_its_text_and_is_followed_no_further()
    {
        folders.Write("share/real/file", "");
        File.CreateSymbolicLink(folders.At("share/onward"), "real");
        File.CreateSymbolicLink(folders.At("link"), folders.At("share"));
        var described = RealPath.Describe(folders.At("link/onward/file"), place => place != folders.At("share"));
        Assert.Equal(
            Json.Write(new { path = folders.At("share/onward/file"), kind = "missing" }), Json.Write(described));
    }

    [Fact]
    public async Task A_place_that_never_answers_fails_the_request()
    {
        var answer = new TaskCompletionSource<bool>();
        var failure = await Assert.ThrowsAsync<IOException>(() =>
            RealPath.DescribeWithin(TimeSpan.Zero, folders.Root, _ => answer.Task.Result));
        answer.SetResult(false);
        Assert.Contains("did not answer", failure.Message);
    }
}
