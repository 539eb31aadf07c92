namespace AgentPanel.Host.Tests;

public sealed class BlobStoreTests : IDisposable
{
    private readonly Folders folders = new();

    private BlobStore Store => new(folders.State.Blobs);

    private FileInfo[] Stored => new DirectoryInfo(folders.State.Blobs).GetFiles();

    public void Dispose() => folders.Dispose();

    [Theory]
    [InlineData(0)]
    [InlineData(256 * 1024)]
    [InlineData((256 * 1024) + 1)]
    public void A_file_comes_back_as_it_was(int length)
    {
        foreach (var bytes in new[] { Noise(length), new byte[length] })
        {
            Assert.Equal(FileReads.Sha256(bytes), Keep(bytes));
            Assert.Equal(bytes, Read(FileReads.Sha256(bytes)));
        }
    }

    [Fact]
    public void Edits_that_shift_the_rest_of_a_large_file_store_little_more()
    {
        var versions = new List<byte[]> { Noise(5_000_000) };
        for (var edit = 0; edit < 5; edit++)
        {
            versions.Add([.. versions[^1][..(edit * 900_000)], 1, 2, 3, .. versions[^1][(edit * 900_000)..]]);
        }

        Assert.All(versions.Select(Keep).ToList().Zip(versions), kept => Assert.True(kept.Second.SequenceEqual(Read(kept.First)!)));
        Assert.InRange(Stored.Sum(file => file.Length), 5_000_000, 7_000_000);
    }

    [Fact]
    public void A_version_with_a_torn_part_is_missing_and_never_wrong()
    {
        var hash = Keep(Noise(1_000_000));
        var part = Stored.First(file => file.Name.StartsWith("part-", StringComparison.Ordinal)).FullName;
        File.WriteAllBytes(part, File.ReadAllBytes(part)[..100]);
        Assert.Null(Read(hash));
    }

    [Fact]
    public void An_old_part_stays_while_a_version_that_stays_has_it()
    {
        var (named, forgotten) = (Noise(1_000_000), Noise(2_000_000));
        folders.Write(folders.State.Snapshot, Keep(named));
        var count = Stored.Length;
        Keep(forgotten);
        Assert.All(Stored, file => file.LastWriteTimeUtc = DateTime.UnixEpoch);
        Scratch.RemoveOldBlobs(folders.State.Blobs, folders.State.Snapshot);
        Assert.Equal(named, Read(FileReads.Sha256(named)));
        Assert.Equal(count, Stored.Length);
    }

    private static byte[] Noise(int length)
    {
        var bytes = new byte[length];
        new Random(1).NextBytes(bytes);
        return bytes;
    }

    private string Keep(byte[] bytes) => Store.Keep(new MemoryStream(bytes));

    private byte[]? Read(string hash) =>
        Json.Parse(Json.Write(Store.Read("file-" + hash))).Optional("base64")?.GetBytesFromBase64();
}
