namespace AgentPanel.Editor.Tests;

public sealed class OldBuildsTests : IDisposable
{
    private const string Build = "0123456789abcdef";
    private readonly TempFolder _temp = new();

    public OldBuildsTests() => Directory.CreateDirectory(_temp["projects/idle"]);

    public void Dispose() => _temp.Dispose();

    [Theory]
    [InlineData(Build, 8, false)]
    [InlineData(Build, 6, true)]
    [InlineData("the user's own", 8, true)]
    public void OnlyOldBuildsGo(string name, int days, bool stays)
    {
        Make(name, days);
        Assert.Equal(stays ? [name] : [], Left());
    }

    [Fact]
    public void ABuildStaysWhileAnotherProjectsHostRunsFromIt()
    {
        Make(Build, days: 30);
        _temp.Write("projects/damaged/host.json", "{");
        ListHost(Environment.ProcessId);
        Assert.Equal([Build], Left());
        ListHost(int.MaxValue);
        Assert.Empty(Left());
    }

    [Fact]
    public void NothingGoesWhileAnAddressCannotBeRead()
    {
        Make(Build, days: 30);
        using var locked = File.Open(ListHost(int.MaxValue), FileMode.Open, FileAccess.ReadWrite, FileShare.None);
        Assert.Equal([Build], Left());
    }

    [Fact]
    public void ABuildThatAnEditorIsAboutToStartStays()
    {
        OldBuilds.MarkWanted(Make(Build, days: 30));
        Age(Build, days: 30);
        OldBuilds.MarkWanted(_temp[$"hosts/{Build}"]);
        Assert.Equal([Build], Left());
    }

    private string Make(string name, int days)
    {
        _temp.Write($"hosts/{name}/Web~/index.html");
        Age(name, days);
        return _temp[$"hosts/{name}"];
    }

    private void Age(string name, int days)
    {
        var (folder, then) = (_temp[$"hosts/{name}"], DateTime.UtcNow.AddDays(-days));
        Array.ForEach(Directory.GetFiles(folder), file => File.SetLastWriteTimeUtc(file, then));
        Directory.SetLastWriteTimeUtc(folder, then);
    }

    private string ListHost(int pid) =>
        _temp.Write("projects/other/host.json", $$"""{"version":9,"pid":{{pid}},"build":"{{Build}}"}""");

    private string[] Left()
    {
        OldBuilds.Remove(_temp.Root, _temp["hosts"], CancellationToken.None);
        return [.. new DirectoryInfo(_temp["hosts"]).GetDirectories().Select(folder => folder.Name)];
    }
}
