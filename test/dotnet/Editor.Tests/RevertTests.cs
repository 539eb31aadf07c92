using UnityEngine;

namespace AgentPanel.Editor.Tests;

[Collection(nameof(StandInEditor))]
public sealed class RevertTests : IDisposable
{
    private const string ThreeStops =
        "{op:'set',object:'Guard',values:{stops:[{place:'a',wait:1},{place:'b',wait:2},{place:'c',wait:5}]}}";

    private readonly RewindRig _rig = new();

    private static string Stops => string.Join(" ", RewindRig.Guard.m_Stops.Select(stop => stop.m_Place + stop.m_Wait));

    public void Dispose() => _rig.Dispose();

    [Theory]
    [InlineData(0, true, "b2 c5")]
    [InlineData(1, false, "a1 c5")]
    [InlineData(2, true, "a1 b2")]
    public void FollowsAnElementWhenTheUserRemovesOne(int removed, bool reverted, string expected)
    {
        _rig.User(ThreeStops);
        var edit = _rig.Claude("{op:'set',object:'Guard',values:{'stops[1].wait':5}}");
        RewindRig.Guard.m_Stops.RemoveAt(removed);
        Assert.Equal((reverted, expected), ((bool)_rig.Revert(edit)["reverted"]!, Stops));
    }

    [Theory]
    [InlineData("abc", 1, "abc", 1)]
    [InlineData("abc", 1, "xabc", 2)]
    [InlineData("abc", 1, "bca", 0)]
    [InlineData("abc", 1, "axc", 1)]
    [InlineData("abc", 1, "xby", 1)]
    [InlineData("abc", 1, "ac", null)]
    [InlineData("abc", 2, "ab", null)]
    [InlineData("abb", 1, "bb", 0)]
    [InlineData("abb", 1, "ab", null)]
    [InlineData("ab", 0, "xa", null)]
    [InlineData("abc", 1, "acx", null)]
    [InlineData("baa", 0, "bbb", 0)]
    [InlineData("a", 0, "", null)]
    public void FindsAnElementOnlyWhereNoOtherCouldBeIt(string then, int index, string now, int? expected) =>
        Assert.Equal(
            expected, ListPlaces.Follow([.. then.Select(one => $"{one}")], index, [.. now.Select(one => $"{one}")]));

    [Fact]
    public void FindsOneOfTwoNamesakesAfterReopening()
    {
        var twin = _rig.User("{op:'duplicate',object:'Guard',name:'Guard',values:{speed:9}}")["created"]![0]!["id"];
        var edit = _rig.Claude($"{{op:'set',object:'{twin}',values:{{armour:3}}}}");
        RewindRig.Guard.m_Armour = 3;
        _rig.Reopen();
        _rig.Revert(edit);
        Assert.Equal(
            [(4, 3), (9, 0)],
            Resources.FindObjectsOfTypeAll<Patrol>().Select(one => (one.m_Speed, one.m_Armour)).Order());
    }

    [Fact]
    public void FindsAnObjectThatTheEditRenamedAndWhatItReferredTo()
    {
        _rig.User("{op:'create',name:'門'},{op:'set',object:'Guard',values:{target:'門'}}");
        var edit = _rig.Claude("{op:'set',object:'Guard',values:{target:null}},"
            + "{op:'rename',object:'Guard',name:'Boss'},{op:'rename',object:'門',name:'Gate'}");
        _rig.Reopen();
        _rig.Revert(edit);
        Assert.Equal("Gate", UnityEngine.GameObject.Find("Boss").GetComponent<Patrol>().m_Target!.name);
    }

    [Fact]
    public void TakesNoOtherObjectForOneThatIsGone()
    {
        var edit = _rig.Claude("{op:'set',object:'Guard',values:{speed:6}}");
        _rig.User("{op:'duplicate',object:'Guard',name:'New'},{op:'delete',object:'Guard'},"
            + "{op:'rename',object:'New',name:'Guard'}");
        _rig.Reopen();
        Assert.Equal(("The object is gone.", 6), ((string?)_rig.Revert(edit), RewindRig.Guard.m_Speed));
    }

    [Fact]
    public void WorksInAPrefabThatTheSameEditRestructured()
    {
        _rig.User("{action:'savePrefab',object:'Guard',path:'Assets/Guard.prefab'}");
        var edit = _rig.Claude(
            "{op:'set',object:'Assets/Guard.prefab',values:{speed:6}},{op:'create',parent:'Assets/Guard.prefab'}");
        _rig.Revert(edit);
        Assert.Equal((4, 1), (RewindRig.Guard.m_Speed, RewindRig.Guard.transform.childCount));
    }

    [Fact]
    public void ReadsATokenOfTheFirstVersion()
    {
        RewindRig.Guard.m_Speed = 6;
        const string Token = """
            {"epoch":"old","id":"#1","path":"Guard","component":"Patrol","property":"m_Speed",
            "byId":{"before":4,"after":"6"},"byPath":{"before":4,"after":"6"}}
            """;
        _rig.Revert(new JObject { ["changes"] = new JArray(new JObject { ["revert"] = Token }) });
        Assert.Equal(4, RewindRig.Guard.m_Speed);
    }
}
