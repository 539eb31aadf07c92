namespace AgentPanel.Host.Tests;

/// <summary>Seeded property tests of the parsers that are written here.</summary>
public sealed class FuzzTests
{
    private const int Runs = 500;
    private readonly Random random = new(8);

    [Fact]
    public void Lines_are_the_same_however_they_arrive_and_only_a_long_one_is_refused()
    {
        const int Limit = 20;
        for (var run = 0; run < Runs; run++)
        {
            var lines = Enumerable.Range(0, random.Next(8))
                .Select(_ => Bytes(Limit + 3).Where(one => one != '\n').ToArray()).ToList();
            var found = new List<byte[]>();
            var splitter = new Splitter((byte)'\n', Limit, line => found.Add(line.ToArray()));
            var error = Record.Exception(() =>
            {
                foreach (var chunk in lines.SelectMany(line => line.Append((byte)'\n')).Chunk(random.Next(1, 50)))
                {
                    splitter.Feed(chunk);
                }
            });
            Assert.Equal(lines.TakeWhile(line => line.Length <= Limit), found);
            Assert.Equal(found.Count < lines.Count ? typeof(InvalidDataException) : null, error?.GetType());
        }
    }

    [Fact]
    public async Task A_link_frame_comes_back_as_written_and_a_damaged_one_stays_within_the_limit()
    {
        const int Limit = 300;
        for (var run = 0; run < Runs; run++)
        {
            var (frame, wire) = (new LinkFrame((byte)random.Next(256), Bytes(Limit)), new MemoryStream());
            await frame.Write(wire);
            var read = await LinkFrame.Read(new MemoryStream(wire.ToArray()), Limit, default);
            Assert.Equal(frame.Kind, read.Kind);
            Assert.Equal(frame.Payload, read.Payload);
            try
            {
                read = await LinkFrame.Read(new MemoryStream(Damage(wire.ToArray())), Limit, default);
                Assert.InRange(read.Payload.Length, 0, Limit);
            }
            catch (Exception error) when (error is InvalidDataException or EndOfStreamException)
            {
            }
        }
    }

    [Fact]
    public void A_damaged_PNG_gives_a_whole_frame_or_a_refusal()
    {
        var refusals = 0;
        for (var run = 0; run < Runs * 4; run++)
        {
            var (width, channels) = (random.Next(1, 9), random.Next(3, 5));
            var pixels = new byte[width * channels * random.Next(1, 9)];
            random.NextBytes(pixels);
            var png = Damage(Pngs.Encode(width, channels, (byte)random.Next(5), pixels));
            try
            {
                var (frame, size) = (PngDecoder.Decode(png), PngDecoder.SizeOf(png));
                Assert.Equal(8 + (size.Width * size.Height * 3), frame.Length);
            }
            catch (InvalidDataException)
            {
                refusals++;
            }
        }

        Assert.InRange(refusals, Runs, Runs * 4 - 1);
    }

    [Fact]
    public void A_damaged_journal_opens_with_all_before_the_damage_and_is_never_thrown_away()
    {
        using var folders = new Folders();
        using (var journal = new Journal(new JournalStore(folders.State, folders.Log), "build", new Health(), () => 1))
        {
            Array.ForEach(["a", "敵", "c"], id => journal.Settle(JournalEntry.Recorded(id, "body")));
        }

        var (whole, lines) = (File.ReadAllBytes(folders.State.Journal), File.ReadAllLines(folders.State.Journal)[1..]);
        for (var run = 0; run < Runs; run++)
        {
            var damaged = Damage(whole);
            var intact =
                Math.Max(0, whole.Take(whole.AsSpan().CommonPrefixLength(damaged)).Count(one => one == '\n') - 1);
            File.WriteAllBytes(folders.State.Journal, damaged);
            using var store = new JournalStore(folders.State, folders.Log);
            Assert.Equal(lines.Take(intact), store.Events.Take(intact).Select(stored => stored.Text));
            Assert.Equal(damaged, File.ReadAllBytes(store.DamagedFile ?? folders.State.Journal));
        }
    }

    private byte[] Bytes(int longest)
    {
        var bytes = new byte[random.Next(longest + 1)];
        random.NextBytes(bytes);
        return bytes;
    }

    /// <summary>Cuts it, or replaces up to three bytes with up to three others.</summary>
    private byte[] Damage(byte[] bytes)
    {
        var at = random.Next(bytes.Length);
        return random.Next(5) == 0 ? bytes[..at] : [.. bytes[..at], .. Bytes(3), .. bytes.Skip(at + random.Next(4))];
    }
}
