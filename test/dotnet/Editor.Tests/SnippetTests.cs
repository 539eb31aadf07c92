namespace AgentPanel.Editor.Tests;

public sealed class SnippetTests : IDisposable
{
    private readonly TempFolder _temp = new();

    public static TheoryData<object, string> Values => new()
    {
        { "敵\n\"x\"", "敵\n\"x\"" },
        { 0.1f, "0.1" },
        { 0.123456789012, "0.123456789012" },
        { long.MaxValue, "9223372036854775807" },
        { DayOfWeek.Friday, "Friday" },
        { new UnityEngine.Vector3(1, 2.5f, 3), "[1.0,2.5,3.0]" },
        { new { name = "a", pair = (1, true), none = (object?)null }, """{"name":"a","pair":[1,true],"none":null}""" },
        { new Dictionary<int, string> { [7] = "b" }, """{"7":"b"}""" },
        { new Dictionary<int, string> { [7] = "b" }.ToList(), """[{"Key":7,"Value":"b"}]""" },
        { new Version(1, 2), "1.2" },
        { new object(), "<Object>" },
    };

    [Theory]
    [MemberData(nameof(Values), DisableDiscoveryEnumeration = true)]
    public void AValueIsDescribed(object value, string expected) => Assert.Equal(expected, Describe(value));

    [Fact]
    public void ValuesWithNoEndAreCut()
    {
        static IEnumerable<object> Endless(Func<object> next)
        {
            while (true)
            {
                yield return next();
            }
        }

        var cycle = new List<object>();
        cycle.Add(cycle);
        Assert.Equal("""[[[["<List`1>"]]]]""", Describe(cycle));
        Assert.Equal(SnippetValue.MaxElements + 1, JArray.Parse(Describe(Endless(() => 1))).Count);
        Assert.All(
            [new string('x', 1_000_000), Endless(() => Endless(() => Endless(() => Endless(() => "word"))))],
            (object value) =>
                Assert.InRange(Describe(value).Length, SnippetValue.MaxLength, SnippetValue.MaxLength + 50));
    }

    [Fact]
    public void TheCopiesOfARunThatNeverEndedOutliveAllLaterOnes()
    {
        var copies = new SceneCopies(_temp.Root);
        Take(copies, "ended");
        copies.RunEnded();
        Assert.Null(copies.Rescue());

        Take(copies, "frozen");
        var rescued = copies.Rescue();
        Assert.Null(copies.Rescue());
        var later = Enumerable.Range(0, SceneCopies.Kept + 3).Select(run => Take(copies, $"{run}")).ToList();

        Assert.Equal("frozen", File.ReadAllText(_temp[$"{rescued}/Main.unity"]));
        Assert.Equal(later[^SceneCopies.Kept..], later.FindAll(folder => Directory.Exists(_temp[folder])));
    }

    [Fact]
    public void ASceneThatCannotBeCopiedStopsTheRun() => Assert.Contains("Main could not be copied", Assert
        .Throws<RefusalException>(() => new SceneCopies(_temp.Root).Take([new Unsaved()], (_, _) => false)).Message);

    public void Dispose() => _temp.Dispose();

    private static string Describe(object value) => SnippetValue.Describe(value, _ => null);

    private string Take(SceneCopies copies, string content)
    {
        // Folders are named by the millisecond.
        Thread.Sleep(2);
        return copies.Take([new Unsaved()], (_, path) => _temp.Write(path, content) != null)!;
    }

    private sealed class Unsaved : IScene
    {
        public string Name => "Main";
        public string Path => "";
        public bool Dirty => true;
        public bool IsPrefab => false;
        public IReadOnlyList<INode> Roots => [];
    }
}
