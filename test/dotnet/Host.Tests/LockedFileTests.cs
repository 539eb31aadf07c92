namespace AgentPanel.Host.Tests;

public sealed class LockedFileTests : IDisposable
{
    private readonly Folders folders = new();

    public void Dispose() => folders.Dispose();

    [Fact]
    public void A_read_goes_through_once_the_lock_is_gone()
    {
        var path = folders.Write("file", "content");
        using var held = Lock(path);
        Assert.Throws<IOException>(() => File.ReadAllText(path));
        Assert.Equal("content", ShortLocks.Retry(() => File.ReadAllText(path), MayPassHere, pause: held.Dispose));
    }

    [Fact]
    public void A_lasting_lock_is_given_up_and_another_error_is_not_waited_for()
    {
        using var held = Lock(folders.Write("file", ""));
        var pauses = 0;
        string Read(string name) =>
            ShortLocks.Retry(() => File.ReadAllText(folders.At(name)), MayPassHere, () => pauses++);
        Assert.Throws<FileNotFoundException>(() => Read("missing"));
        Assert.Equal(0, pauses);
        Assert.Throws<IOException>(() => Read("file"));
        Assert.Equal(ShortLocks.MaxPauses, pauses);
    }

    [Theory]
    [InlineData(32, true)]
    [InlineData(33, true)]
    [InlineData(1224, true)]
    [InlineData(112, false)]
    public void Of_the_errors_of_Windows_only_locks_are_waited_for(int code, bool waited) =>
        Assert.Equal(waited, ShortLocks.MayPass(new IOException("", unchecked((int)0x80070000) | code), true));

    [Theory]
    [InlineData(true)]
    [InlineData(false)]
    public void Access_denied_may_be_a_lock_only_on_Windows(bool onWindows) =>
        Assert.Equal(onWindows, ShortLocks.MayPass(new UnauthorizedAccessException(), onWindows));

    [Theory]
    [InlineData("snapshot.json", """{"version":1,"seq":0,"state":"kept"}""")]
    [InlineData("journal.jsonl", "{\"version\":2}\n")]
    public void A_locked_file_is_not_taken_for_a_damaged_one(string name, string content)
    {
        var path = folders.Write(Path.Combine(folders.State.Root, name), content);
        using (Lock(path))
        {
            Assert.Throws<IOException>(() => new JournalStore(folders.State, folders.Log));
        }

        Assert.Equal(content, File.ReadAllText(path));
    }

    private static bool MayPassHere(Exception error) => ShortLocks.MayPass(error, OperatingSystem.IsWindows());

    private static FileStream Lock(string path) => new(path, FileMode.Open, FileAccess.ReadWrite, FileShare.None);
}
