namespace AgentPanel.Editor.Tests;

/// <summary>Dry runs, which take the same steps as a real edit.</summary>
public sealed class EditTests : IDisposable
{
    private readonly FakeWorld _world = new();
    private readonly FakePart _spawner;

    public EditTests() => _spawner = _world.Attach(_world.Add("Nest"), typeof(Spawner));

    private EditCall Call => new(_world, ProjectFolderOnly.PathsIn("project"), "epoch");

    public void Dispose() => _world.Dispose();

    [Theory]
    [InlineData("'move speed':0.1", "Spawner.m_MoveSpeed: 0 → 0.1")]
    [InlineData("'Spawner.m_MoveSpeed':'-Infinity'", "Spawner.m_MoveSpeed: 0 → -Infinity")]
    [InlineData("title:'2020-01-01T00:00:00Z'", "Spawner.m_Title: \"\" → \"2020-01-01T00:00:00Z\"")]
    [InlineData("tint:'#FF000080'", "Spawner.m_Tint: RGBA (0, 0, 0, 0) → RGBA (1, 0, 0, 0.502)")]
    [InlineData("tint:[0,1,0]", "Spawner.m_Tint: RGBA (0, 0, 0, 0) → RGBA (0, 1, 0, 1)")]
    [InlineData("tint:{b:1}", "Spawner.m_Tint: RGBA (0, 0, 0, 0) → RGBA (0, 0, 1, 0)")]
    [InlineData("localRotation:[10,-20,30]", "Transform.m_LocalRotation: Euler (0, 0, 0) → Euler (10, -20, 30)")]
    [InlineData("localRotation:[90,45,0]", "Transform.m_LocalRotation: Euler (0, 0, 0) → Euler (90, 45, 0)")]
    [InlineData("waves:[{pace:'very fast'}]", "Spawner.m_Waves: [] → [{m_Count: 0, m_Pace: VeryFast}]")]
    [InlineData("'waves.Array.data[0].count':9007199254740993", "Spawner.m_Waves[0].m_Count:  → 9007199254740993")]
    [InlineData("home:'Nest'", "Spawner.m_Home: None (Transform) → Nest")]
    [InlineData("isActive:'True'", "m_IsActive: false → true")]
    [InlineData("title:7", "Spawner.m_Title: \"\" → \"7\"")]
    [InlineData("title:'[1]'", "Spawner.m_Title: \"\" → \"[1]\"")]
    [InlineData("tint:'[0, 1, 0]'", "Spawner.m_Tint: RGBA (0, 0, 0, 0) → RGBA (0, 1, 0, 1)")]
    [InlineData("waves:'[{\"count\":\"3\"}]'", "Spawner.m_Waves: [] → [{m_Count: 3, m_Pace: Slow}]")]
    public void ConvertsAValue(string values, string expected)
    {
        var change = Preview(Set(values))["changes"]!.Single();
        Assert.Equal(expected, $"{change["property"]}: {change["oldValue"]} → {change["newValue"]}");
    }

    [Theory]
    [InlineData("moveSped:1", "Nest has no property \"moveSped\". Nearest: Spawner.m_MoveSpeed,")]
    [InlineData("'waves[0].cuont':1", "There is no property \"m_Waves[0].cuont\". Nearest: m_Count,")]
    [InlineData("'waves[0].count':1.5", "m_Waves[0].m_Count takes a whole number, not 1.5.")]
    [InlineData("'waves[0].pace':'Slwo'", "Nearest: Slow, VeryFast.")]
    [InlineData("'waves[1].count':1", "m_Waves has 0 elements. Setting m_Waves[0] adds one.")]
    [InlineData("isActive:'yes'", "m_IsActive takes true or false")]
    [InlineData("tint:'red'", "r, g, b, a, or \"#RRGGBB\", not \"red\"")]
    [InlineData("home:7", "takes the path or id of a Transform, or null")]
    [InlineData("title:1.5", "takes a string, not 1.5")]
    [InlineData("waves:'[{'", "takes an array, not \"[{\"")]
    public void SaysWhatAPropertyTakes(string values, string expected) =>
        Assert.Contains(expected, Refusal(Set(values)));

    [Fact]
    public void TellsMissingFromNone()
    {
        _spawner.Values = root => ((FakeProperty)root.Fields[^1]).IsMissing = true;
        var change = Preview(Set("home:null"))["changes"]!.Single();
        Assert.Equal("Missing (Transform) None (Transform)", $"{change["oldValue"]} {change["newValue"]}");
    }

    [Fact]
    public void LaterStepsSeeEarlierOnesWhileTheWorldStaysAsItIs()
    {
        var changes = Preview("""
            {op:'duplicate',object:'Nest',as:'twin',values:{moveSpeed:2}},
            {op:'create',parent:'$twin',name:'卵'},
            {op:'rename',object:'$twin',name:'巣'},
            {op:'set',object:'巣',values:{moveSpeed:3,home:'$twin/卵'}},
            {op:'delete',object:'Nest'}
            """)["changes"]!;
        Assert.Equal(
            ["Nest (1)||Nest", "Nest (1)|0|2", "Nest (1)/卵||GameObject", "Nest (1)|Nest (1)|巣", "巣|2|3",
                "巣|None (Transform)|巣/卵", "Nest|Transform, Spawner|"],
            changes.Select(change => $"{change["object"]}|{change["oldValue"]}|{change["newValue"]}"));
        Assert.Equal(["Nest"], _world.AllNodes().Select(node => node.Name));
    }

    [Theory]
    [InlineData("{op:'delete',object:'Nest'},{op:'rename',object:'#1',name:'A'}", "The object is gone")]
    [InlineData("{op:'create',parent:'Nest',as:'a'},{op:'reparent',object:'Nest',parent:'$a'}", "under itself")]
    [InlineData("{op:'create',as:'a'},{op:'create',as:'a'}", "already has")]
    [InlineData("{op:'create'},{op:'delete',object:'#3'}", "use removeComponent")]
    [InlineData("{op:'create'},{op:'removeComponent',object:'Nest',component:'Transform'}", "cannot be removed")]
    [InlineData("{op:'create'},{op:'addComponent',object:'Nest',component:'Spawner'}", "does not add")]
    [InlineData("{op:'create'},{op:'addComponent',object:'Nest',component:'Spawnr'}", "Nearest: AgentPanel")]
    public void AFailingLastStepIsNamedBeforeAnyRealChangeBegins(string steps, string why)
    {
        Assert.StartsWith("Step 2 ", Refusal(steps));
        Assert.Contains(why, Refusal(steps));
    }

    [Theory]
    [InlineData(false, 0, true)]
    [InlineData(false, 1, false)]
    [InlineData(true, 0, false)]
    public void AnApprovalLapsesWithAValueThatItShowedExceptInPlay(bool playing, int changedField, bool lapses)
    {
        _world.Playing = playing;
        var shown = Preview(Set("moveSpeed:6"));
        _spawner.Values = root => root.Fields[changedField].Value = 5;
        Assert.Equal(lapses, shown.Text("fingerprint") != Preview(Set("moveSpeed:6")).Text("fingerprint"));
        Assert.Equal(playing, (bool)shown["changes"]![0]!["lostWithPlay"]!);
    }

    [Fact]
    public void ALapsedApprovalGivesTheNewDryRun() => Assert.Equal(
        Preview(Set("moveSpeed:6")),
        Call.Apply(Json.Parse($"{{fingerprint:'old',steps:[{Set("moveSpeed:6")}]}}"))["stale"]);

    private static string Set(string values) => $"{{op:'set',object:'Nest',values:{{{values}}}}}";

    private JObject Preview(string steps) => Call.Preview(Json.Parse($"{{steps:[{steps}]}}"));

    private string Refusal(string steps) => Assert.Throws<RefusalException>(
        () => Call.Apply(Json.Parse($"{{fingerprint:'',steps:[{steps}]}}"))).Message;
}
