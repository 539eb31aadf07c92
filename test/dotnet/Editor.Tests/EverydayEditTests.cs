using UnityEditor;
using UnityEngine;
using UnityEngine.Events;

namespace AgentPanel.Editor.Tests;

[Collection(nameof(StandInEditor))]
public sealed class EverydayEditTests : IDisposable
{
    private readonly EditRig _rig = new();

    public EverydayEditTests() => _rig.Edit(
        "{op:'create',name:'Arm',values:{localPosition:[1,2,3],localRotation:[0,90,0],localScale:[2,2,2]}},"
        + "{op:'create',name:'Hand',parent:'Arm'},{op:'create',name:'Gate'},"
        + "{op:'addComponent',object:'Gate',component:'Gatehouse'}");

    public void Dispose() => _rig.Dispose();

    [Fact]
    public void AWorldPoseIsStoredAsALocalOneAndShownAsGiven()
    {
        Assert.Equal(
            [
                "set Arm/Hand Transform.position: (1, 2, 3) > (5, 2, 3)",
                "set Arm/Hand Transform.position: (5, 2, 3) > (5, 4, 3)",
                "set Arm/Hand Transform.rotation: Euler (0, 90, 0) > Euler (0, 30, 0)",
            ],
            _rig.Set("Arm/Hand", "position:[5,2,3],'Transform.position.y':'4',eulerAngles:{y:30}"));
        Assert.Equal("0 | 1 | 2", _rig.Value("Arm/Hand", "localPosition"));
        Assert.Equal("(5, 2, 3)", (string?)_rig.Revert(1)["now"]);
    }

    [Fact]
    public void AnyWorldPositionIsReachedUnderAnyParents()
    {
        var random = new System.Random(7);
        string Three(int from, int to) =>
            $"[{string.Join(",", Enumerable.Range(0, 3).Select(_ => random.Next(from, to) | 1))}]";
        var hand = UnityEngine.GameObject.Find("Hand").transform;
        for (var round = 0; round < 30; round++)
        {
            _rig.Set("Arm", $"localPosition:{Three(-9, 9)},localRotation:{Three(0, 360)},localScale:{Three(-4, 4)}");
            var goal = Three(-20, 20);
            Assert.EndsWith("> Euler (10, 20, 30)", _rig.Set("Arm/Hand", $"position:{goal},rotation:[10,20,30]")[1]);
            var at = hand.position;
            Assert.Equal(goal,
                $"[{Math.Round(at.x, 3)},{Math.Round(at.y, 3)},{Math.Round(at.z, 3)}]");
        }
    }

    [Fact]
    public void ADryRunKeepsAMovedObjectWhereItIs() => Assert.Equal(
        "set Hand Transform.position: (1, 2, 3) > (1, 0, 3)",
        _rig.Edit("{op:'reparent',object:'Arm/Hand',parent:'/',values:{'position.y':0}}")[1]);

    [Fact]
    public void AScriptsOwnFieldComesBeforeTheObjectsState()
    {
        Assert.Equal(["set Arm m_IsActive: true > false"], _rig.Set("Arm", "active:false"));
        Assert.Equal(["set Gate Gatehouse.Active: false > true"], _rig.Set("Gate", "active:true"));
        Assert.Equal(["set Gate m_IsActive: true > false"], _rig.Set("Gate", "'GameObject.active':false"));
    }

    [Theory]
    [InlineData("['water','UI']", "Water, UI (48)")]
    [InlineData("'Default, Ignore Raycast'", "Default, Ignore Raycast (5)")]
    [InlineData("'Everything'", "Everything (-1)")]
    [InlineData("4294967295", "Everything (-1)")]
    [InlineData("[]", "Nothing (0)")]
    [InlineData("256", "256")]
    public void AMaskTakesNames(string given, string shown)
    {
        _rig.Set("Gate", "sees:" + given);
        Assert.Equal(shown, _rig.Value("Gate", "sees"));
    }

    [Fact]
    public void ANewTagAndLayerAreMadeOnceAndOnlyForReal()
    {
        const string Steps = "{op:'set',object:'Arm',values:{tag:'敵',layer:'Enemy'}},"
            + "{op:'set',object:'Gate',values:{tag:'敵',layer:'enemy',sees:['Enemy']}}";
        Assert.Equal([false, true, false, true, true, true, true],
            _rig.Preview(Steps)["changes"]!.Select(one => (bool)one["undoable"]!));
        Assert.Equal("", LayerMask.LayerToName(6));

        Assert.Equal(
            [
                "createTag ProjectSettings/TagManager.asset tags[0]:  > \"敵\"",
                "set Arm tag: Untagged > 敵",
                "createLayer ProjectSettings/TagManager.asset layers[6]:  > \"Enemy\"",
                "set Arm m_Layer: Default (0) > Enemy (6)",
                "set Gate tag: Untagged > 敵",
                "set Gate m_Layer: Default (0) > Enemy (6)",
                "set Gate Gatehouse.Sees: Nothing (0) > Enemy (64)",
            ],
            _rig.Edit(Steps));
        Assert.Contains("Arm still has this tag", Assert.Throws<RefusalException>(() => _rig.Revert(0)).Message);
        Assert.Equal("done", _rig.Rewind());
        var reverts = new Reverts(new UnityWorld(), new AssetPaths(new UnityAssets()), "another run");
        Assert.Equal("before", (string?)reverts.Read((string)_rig.Last["changes"]![2]!["revert"]!)["holds"]);
        Assert.DoesNotContain("敵", File.ReadAllText(_rig.OnDisk("ProjectSettings/TagManager.asset")));
    }

    [Fact]
    public void ARewindLeavesATagThatTheUserHasUsedSince()
    {
        _rig.Set("Arm", "tag:'Pickup'");
        UnityEngine.GameObject.Find("Gate").m_TagString = "Pickup";
        Assert.Equal("inUseGate done", _rig.Rewind());
    }

    [Fact]
    public void ListenersAreCalledAndReadBackAsTheyWereGiven()
    {
        _rig.Set("Gate", "rang:[{target:'Gate',method:'Open'},{target:'Gate',method:'open',argument:2},"
            + "{target:'Gate',method:'Gatehouse.Open',argument:'wide'},{target:'Gate',method:'Face',argument:'Arm'}]");
        _rig.Set("Gate",
            "rang:{target:'Gate',method:'enabled',argument:false},"
            + "'rang[5]':{target:'Arm',method:'SetActive',argument:'false',state:'Off'}");
        _rig.Set(
            "Gate", "'stages[0]':{moved:[{target:'Gate',method:'Tilt'},{target:'Gate',method:'Tilt',argument:3}]}");

        var gate = UnityEngine.GameObject.Find("Gate").GetComponent<Gatehouse>();
        gate.Rang.Invoke();
        gate.Stages[0].Moved.Invoke(7);
        Assert.Equal("open, open 2, open wide, face Arm, tilt 7, tilt 3", string.Join(", ", gate.Heard));
        Assert.False(gate.enabled);
        Assert.Equal(
            "{target: Gate, method: Gatehouse.Open} | {target: Gate, method: Gatehouse.Open, argument: 2} | "
            + "{target: Gate, method: Gatehouse.Open, argument: \"wide\"} | "
            + "{target: Gate, method: Gatehouse.Face, argument: Arm} | "
            + "{target: Gate, method: Gatehouse.enabled, argument: false} | "
            + "{target: Arm, method: GameObject.SetActive, argument: false, state: Off}",
            _rig.Value("Gate", "rang"));
        Assert.StartsWith("{target: Gate, method: Gatehouse.Tilt, argument: (the event's own)}",
            _rig.Value("Gate", "stages[0].moved"));
    }

    [Fact]
    public void AListenerOnANewObjectIsShownUndoneAndReverted()
    {
        const string Steps = "{op:'create',name:'Lamp',as:'l'},{op:'addComponent',object:'$l',component:'Light'},"
            + "{op:'set',object:'Gate',values:{'rang[0]':{target:'$l',method:'Light.enabled',argument:true}}}";
        Assert.Equal("set Gate Gatehouse.Rang[0]:  > {target: Lamp, method: Light.enabled, argument: true}",
            _rig.Edit(Steps)[2]);
        Undo.PerformUndo();
        Assert.Equal("[]", _rig.Value("Gate", "rang"));
        _rig.Edit(Steps);
        Assert.Equal("[]", (string?)_rig.Revert(2)["now"]);
    }

    [Fact]
    public void AListenerWhoseMethodIsGoneSaysSo()
    {
        _rig.Set("Gate", "rang:{target:'Gate',method:'Open'},'rang[0].m_MethodName':'Shut'");
        Assert.Equal("{target: Gate, method: Gatehouse.Shut (Missing)}", _rig.Value("Gate", "rang"));
    }

    [Theory]
    [InlineData("position:[1,2]", "position takes")]
    [InlineData("position:['NaN',0,0]", "position takes finite numbers")]
    [InlineData("rotation:[0,0,0,0]", "rotation takes three Euler angles")]
    [InlineData("layer:32", "m_Layer has no layer 32")]
    [InlineData("tag:3", "A tag is given by its name")]
    [InlineData("tag:' '", "tags cannot take")]
    [InlineData("sees:['Watr']", "Nearest: Water")]
    [InlineData(
        "rang:{target:'Gate',method:'Opn'}", "no public method \"Opn\" that returns void. Nearest: Gatehouse.Open")]
    [InlineData("rang:{target:'Gate',method:'IsOpen'}", "no public method \"IsOpen\"")]
    [InlineData("rang:{target:'Gate',method:'Open',argument:1.5}", "\"argument\" 1.5 does not fit Gatehouse.Open()")]
    [InlineData(
        "rang:{target:'Gate',method:'Tilt'}", "No \"argument\" is given, which does not fit Gatehouse.Tilt(Single)")]
    [InlineData("rang:{target:'Gate',method:'Light.enabled',argument:true}", "Gate has no Light")]
    [InlineData("rang:{target:'Gate',method:'Face',argument:'Assets'}", "A Transform is needed")]
    [InlineData("rang:{target:'Gate',method:'Open',args:[1]}", "A listener has no \"args\"")]
    [InlineData("rang:{method:'Open'}", "Rang[0] needs \"target\"")]
    [InlineData("rang:[{target:'Gate'}]", "Rang takes listeners")]
    public void ABadValueIsRefusedByName(string values, string words) =>
        Assert.Contains(words, _rig.Refusal($"{{op:'set',object:'Gate',values:{{{values}}}}}"));
}

#pragma warning disable CS0649 // The serializer writes these fields.
internal sealed class Gatehouse : MonoBehaviour
{
    public bool Active;
    public LayerMask Sees;
    public UnityEvent Rang = new();
    public List<GateStage> Stages = [];

    internal List<string> Heard { get; } = [];

    public bool IsOpen() => Heard.Count > 0;

    public void Open() => Heard.Add("open");

    public void Open(int steps) => Heard.Add($"open {steps}");

    public void Open(string how) => Heard.Add($"open {how}");

    public void Tilt(float angle) => Heard.Add($"tilt {angle}");

    public void Face(UnityEngine.Transform goal) => Heard.Add($"face {goal.name}");

    [Serializable]
    internal sealed class GateStage
    {
        public UnityEvent<float> Moved = new();
    }
}
