using System.Numerics;

namespace AgentPanel.Editor.Tests;

public sealed class LiveValueTests
{
    private readonly FakeGame _game = new() { GameTypes = [typeof(Hero)] };
    private readonly Hero _hero;

    public LiveValueTests() => _hero = _game.Add("勇者 1", new Hero());

    private enum Mood
    {
        Calm,
        Angry,
    }

    [Theory]
    [InlineData("m_Health", "7")]
    [InlineData("health", "7")]
    [InlineData("Hero.Health", "7")]
    [InlineData("Doubled", "14")]
    [InlineData("Speed", "0.1")]
    [InlineData("mood", "\"Angry\"")]
    [InlineData("velocity", "[1.0,2.0,3.0]")]
    [InlineData("velocity.y", "2.0")]
    [InlineData("bag", """[{"Name":"剣","Weight":3}]""")]
    [InlineData("bag.Length", "1")]
    [InlineData("bag[0].name", "\"剣\"")]
    [InlineData("stock[potion]", "2")]
    [InlineData("Lives", "3")]
    [InlineData("Cached", "null")]
    public void Reads(string property, string expected) =>
        Assert.Equal(expected, Json.Write(Find(property).ReadJson()));

    [Fact]
    public void ReadsAStaticMemberByItsClass() =>
        Assert.Equal(3, new LiveValues(_game).Find("Hero", "lives").CompileNumber()!());

    [Theory]
    [InlineData("NextId", "could change the game")]
    [InlineData("Indirect", "could change the game")]
    [InlineData("Fresh", "could change the game")]
    [InlineData("Lazy.Value", "could change the game")]
    [InlineData("helth", "Nearest: ")]
    [InlineData("bag[5]", "no [5] among its 1 elements")]
    [InlineData("Friend.health", "Friend is null")]
    public void Refuses(string property, string words)
    {
        Assert.Contains(
            words, Assert.ThrowsAny<RefusalException>(() => Find(property)).Message, StringComparison.Ordinal);
        Assert.Equal((0, false), (_hero.Ids, _hero.Lazy.IsValueCreated));
    }

    [Theory]
    [InlineData("material", false)]
    [InlineData("sharedMaterial", true)]
    [InlineData("mesh", false)]
    public void KnowsWhichOfTheEnginesGettersCopyAnAsset(string name, bool isSafe) =>
        Assert.Equal(isSafe, GetterSafety.OnlyReads(typeof(UnityEngine.Tests.Looks).GetProperty(name)!));

    [Theory]
    [InlineData("health", "9", "9")]
    [InlineData("mood", "'calm'", "\"Calm\"")]
    [InlineData("velocity.z", "8", "8.0")]
    [InlineData("velocity", "[4,5,6]", "[4.0,5.0,6.0]")]
    [InlineData("bag[0].weight", "5", "5")]
    [InlineData("stock[potion]", "0", "0")]
    public void Writes(string property, string value, string expected)
    {
        Find(property).Write(JToken.Parse(value));
        Assert.Equal(expected, Json.Write(Find(property).ReadJson()));
    }

    [Theory]
    [InlineData("health", "1.5", "is no Int32")]
    [InlineData("mood", "'sad'", "It has: Calm, Angry")]
    [InlineData("Doubled", "1", "can only be read")]
    [InlineData("Config.health", "1", "belongs to an asset")]
    public void RefusesToWrite(string property, string value, string words)
    {
        _game.Assets.Add(_hero.Config = new Hero());
        var refusal = Assert.Throws<RefusalException>(() => Find(property).Write(JToken.Parse(value)));
        Assert.Contains(words, refusal.Message, StringComparison.Ordinal);
    }

    private LiveValue Find(string property) => new LiveValues(_game).Find("勇者 1", property);

    private record struct Item(string Name, int Weight);

    private sealed class Hero
    {
        private readonly Mood _mood = Mood.Angry;
        private readonly int m_Health = 7;
        private string? _cached;

        public static int Lives { get; set; } = 3;
        public float Speed { get; } = 0.1f;
        public Vector3 LinearVelocity { get; set; } = new(1, 2, 3);
        public List<Item> Bag { get; } = [new("剣", 3)];
        public Dictionary<string, int> Stock { get; } = new() { ["potion"] = 2 };
        public Hero? Friend { get; set; }
        public Hero? Config { get; set; }
        public Lazy<int> Lazy { get; } = new(() => 1);
        public int Ids { get; private set; }
        public int Doubled => _mood == Mood.Angry ? Math.Max(0, m_Health * 2) : Ids;
        public int NextId => ++Ids;
        public int Indirect => NextId + 1;
        public string Cached => _cached ??= "made";
        public List<int> Fresh => [Ids];
    }
}
