using Simulation;
using UnityEditor;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace AgentPanel.Editor.Tests;

[Collection(nameof(StandInEditor))]
public sealed class RewindTests : IDisposable
{
    private const string Gate = "{op:'create',name:'Gate',primitive:'Cube',as:'g',values:{localPosition:[1,2,3]}},"
        + "{op:'addComponent',object:'$g',component:'Light',values:{intensity:3}}";

    private const string NewMaterial = "{action:'create',path:'Assets/新 規/In/New.mat',type:'Standard'}";
    private const string Redden = "{op:'set',object:'Assets/Art/Old.mat',values:{_Color:'#FF0000'}}";
    private const string AddLid = "{op:'create',parent:'Assets/Box.prefab',name:'Lid'}";
    private readonly RewindRig _rig = new();

    /// <summary>What Claude does, one call after the other.</summary>
    public static TheoryData<string[]> Work => new()
    {
        new[]
        {
            "{op:'set',object:'Guard',values:{speed:6,'stops[0].wait':2}}",
            "{op:'set',object:'Guard',values:{speed:7}}",
        },
        new[] { Gate, "{op:'set',object:'Guard',values:{target:'Gate'}}" },
        new[] { "{op:'rename',object:'Tower',name:'塔'},{op:'reparent',object:'塔/Lamp',parent:'Guard'}" },
        new[] { "{op:'reparent',object:'Tower',index:0},{op:'reparent',object:'Tower/Lamp',parent:'/'}" },
        new[] { "{op:'set',object:'Tower/Lamp',values:{intensity:9}}", "{op:'delete',object:'Tower'}" },
        new[] { "{op:'removeComponent',object:'Tower/Lamp',component:'Light'}" },
        new[] { Gate, "{op:'reparent',object:'Tower',parent:'Gate'}", "{op:'delete',object:'Gate'}" },
        new[] { "{op:'duplicate',object:'Box'},{op:'instantiate',prefab:'Assets/Box.prefab',values:{speed:1}}" },
        new[] { "{op:'set',object:'Box',values:{armour:5}}" },
        new[] { "{op:'delete',object:'Box'}" },
        new[] { "{op:'reparent',object:'Box',parent:'Tower'},{op:'delete',object:'Tower/Box'}", AddLid },
        new[] { "{action:'revertPrefab',object:'Box'}" },
        new[] { "{action:'applyPrefab',object:'Box'}" },
        new[] { Redden, "{op:'set',object:'Assets/Box.prefab',values:{armour:2}}" },
        new[] { AddLid, "{op:'removeComponent',object:'Assets/Box.prefab/Side',component:'Light'}" },
        new[]
        {
            NewMaterial,
            "{op:'set',object:'Guard',values:{skin:'Assets/新 規/In/New.mat'}}",
            "{action:'saveScene'}",
        },
        new[] { Redden, "{action:'move',path:'Assets/Art',to:'Assets/Moved/Art'}" },
        new[]
        {
            "{action:'copy',path:'Assets/Art',to:'Assets/Twin'}",
            "{action:'move',path:'Assets/Twin/Old.mat',to:'Assets/X.mat'}",
        },
        new[] { Redden, "{action:'trash',path:'Assets/Art'}" },
        new[] { "{op:'set',object:'Guard',values:{skin:null}}", "{action:'trash',path:'Assets/Art/Old.mat'}" },
        new[]
        {
            Gate, "{action:'savePrefab',object:'Gate',path:'Assets/Prefabs/Gate.prefab'}",
            "{op:'instantiate',prefab:'Assets/Prefabs/Gate.prefab'}",
            "{op:'set',object:'Assets/Prefabs/Gate.prefab',values:{intensity:8}},"
                + "{op:'create',parent:'Assets/Prefabs/Gate.prefab'}",
        },
    };

    public RewindTests()
    {
        _rig.User("{action:'create',path:'Assets/Art/Old.mat',type:'Standard'}");
        _rig.User("{op:'create',name:'Tower',values:{localPosition:[5,0,0]}},{op:'create',name:'Lamp',parent:'Tower'},"
            + "{op:'addComponent',object:'Tower/Lamp',component:'Light',values:{intensity:2}},"
            + "{op:'set',object:'Guard',values:{lamp:'Tower/Lamp',skin:'Assets/Art/Old.mat'}},"
            + "{op:'create',name:'Box'},{op:'addComponent',object:'Box',component:'Patrol'},"
            + "{op:'create',name:'Side',parent:'Box'},{op:'addComponent',object:'Box/Side',component:'Light'}");
        _rig.User("{action:'savePrefab',object:'Box',path:'Assets/Box.prefab'}");
        _rig.User("{op:'set',object:'Box',values:{speed:8}},{op:'create',name:'Extra',parent:'Box'}");
    }

    private static Material Old => (Material)AssetDatabase.LoadMainAssetAtPath("Assets/Art/Old.mat");

    public void Dispose() => _rig.Dispose();

    [Theory]
    [MemberData(nameof(Work))]
    public void GivesTheProjectAsItWas(string[] calls)
    {
        var before = _rig.Everything();
        calls.ToList().ForEach(call => _rig.Claude(call));
        Assert.NotEqual(before, _rig.Everything());
        Assert.All(_rig.Rewind(), line => Assert.EndsWith(": done", line));
        Assert.Equal(before.Split('\n'), _rig.Everything().Split('\n'));

        _rig.Rewind();
        Assert.Equal(before.Split('\n'), _rig.Everything().Split('\n'));
    }

    [Theory]
    [MemberData(nameof(Work))]
    public void DoesSoCallByCallWithTheSceneReopenedEachTime(string[] calls)
    {
        var before = _rig.Everything();
        calls.ToList().ForEach(call => _rig.Claude(call));
        for (var last = calls.Length - 1; last >= 0; last--)
        {
            // A reference to a trashed asset does not outlast the stand-in's scene file.
            if (!calls[last].Contains("trash", StringComparison.Ordinal))
            {
                _rig.Reopen();
            }

            _rig.Rewind(last..(last + 1));
        }

        Assert.Equal(before.Split('\n'), _rig.Everything().Split('\n'));
    }

    [Fact]
    public void KeepsAValueThatTheUserHasSetSinceOrInBetween()
    {
        _rig.Claude("{op:'set',object:'Guard',values:{speed:6,armour:1}}");
        _rig.User("{op:'set',object:'Guard',values:{speed:7}}");
        _rig.Claude("{op:'set',object:'Guard',values:{speed:9}}");
        Assert.Equal(["set Guard: changed", "set Guard: done", "set Guard: done"], _rig.Rewind());
        Assert.Equal((7, 0), (RewindRig.Guard.m_Speed, RewindRig.Guard.m_Armour));
    }

    [Theory]
    [InlineData(Gate, "{op:'set',object:'Gate',values:{'localScale.x':2}}", "create Gate: changed")]
    [InlineData(Gate, "{op:'set',object:'Gate',values:{'Light.color':'#00FF00'}}", "create Gate: changed")]
    [InlineData(Gate, "{op:'create',parent:'Gate'}", "create Gate: changed")]
    [InlineData(Gate, "{op:'reparent',object:'Gate',parent:'Guard'}", "create Gate: changed")]
    [InlineData(Gate, "{op:'addComponent',object:'Gate',component:'Patrol'}", "create Gate: changed")]
    [InlineData(Gate, "{op:'set',object:'Guard',values:{target:'Gate'}}", "create Gate: inUse Guard")]
    [InlineData(
        "{op:'duplicate',object:'Box'}",
        "{op:'set',object:'Box (1)/Side',values:{intensity:7}}",
        "duplicate Box (1): changed")]
    [InlineData("{op:'rename',object:'Tower',name:'A'}", "{op:'rename',object:'A',name:'B'}", "rename Tower: changed")]
    [InlineData(
        "{action:'revertPrefab',object:'Box'}",
        "{op:'set',object:'Box',values:{speed:1}}",
        "revertPrefab Box: changed")]
    [InlineData(
        AddLid,
        "{op:'set',object:'Assets/Box.prefab',values:{speed:1}}",
        "restructure Assets/Box.prefab: changed")]
    [InlineData(
        NewMaterial,
        "{op:'set',object:'Assets/新 規/In/New.mat',values:{_Color:'#00FF00'}}",
        "newAsset Assets/新 規/In/New.mat: changed")]
    [InlineData(
        NewMaterial,
        "{op:'set',object:'Guard',values:{skin:'Assets/新 規/In/New.mat'}}",
        "newAsset Assets/新 規/In/New.mat: inUse Guard")]
    [InlineData(
        NewMaterial,
        "{op:'set',object:'Assets/Box.prefab',values:{skin:'Assets/新 規/In/New.mat'}}",
        "newAsset Assets/新 規/In/New.mat: inUse Box")]
    [InlineData(
        "{action:'savePrefab',object:'Tower',path:'Assets/T.prefab'}",
        "{op:'instantiate',prefab:'Assets/T.prefab'}",
        "newAsset Assets/T.prefab: inUse T")]
    [InlineData(
        "{action:'trash',path:'Assets/Art/Old.mat'}",
        "{action:'create',path:'Assets/Art/Old.mat',type:'Standard'}",
        "trash Assets/Art/Old.mat: changed")]
    [InlineData(
        "{action:'move',path:'Assets/Art/Old.mat',to:'Assets/A.mat'}",
        "{action:'move',path:'Assets/A.mat',to:'Assets/B.mat'}",
        "move Assets/A.mat: changed")]
    public void LeavesWholeWhatTheUserHasChangedOrUses(string claude, string user, string expected)
    {
        _rig.Claude(claude);
        _rig.User(user);
        var before = _rig.Everything();
        Assert.Equal([expected], _rig.Rewind());
        Assert.Equal(before.Split('\n'), _rig.Everything().Split('\n'));
    }

    [Fact]
    public void KeepsANewAssetThatOnlyAnotherFileUses()
    {
        _rig.Claude(NewMaterial);
        _rig.User("{action:'copy',path:'Assets/Box.prefab',to:'Assets/Mine.prefab'}");
        _rig.User("{op:'set',object:'Assets/Mine.prefab',values:{skin:'Assets/新 規/In/New.mat'}}");
        Assert.Equal(["newAsset Assets/新 規/In/New.mat: inUse Assets/Mine.prefab"], _rig.Rewind());
    }

    [Theory]
    [InlineData(true)]
    [InlineData(false)]
    public void KeepsAnUnsavedEditOfAMaterial(bool beforeClaudes)
    {
        var colour = Old.GetColor("_Color");
        Action[] edits = [() => Old.renderQueue = 2500, () => _rig.Claude(Redden)];
        (beforeClaudes ? edits : Enumerable.Reverse(edits)).ToList().ForEach(edit => edit());
        _rig.Rewind();
        Assert.Equal((2500, colour.g), (Old.renderQueue, Old.GetColor("_Color").g));
    }

    [Fact]
    public void BringsBackNothingThatUndoHas()
    {
        var before = _rig.Everything();
        _rig.Claude("{op:'delete',object:'Tower'},{op:'set',object:'Guard',values:{speed:6}}");
        Undo.PerformUndo();
        Assert.Empty(_rig.Rewind());
        Assert.Equal(before, _rig.Everything());
    }

    [Fact]
    public void LeavesAReferenceThatTheUserHasPointedElsewhere()
    {
        _rig.Claude("{op:'delete',object:'Tower'}");
        _rig.User("{op:'set',object:'Guard',values:{lamp:'Box/Side'}}");
        _rig.Rewind();
        Assert.Equal("Side", RewindRig.Guard.m_Lamp!.name);
    }

    [Theory]
    [InlineData(false)]
    [InlineData(true)]
    public void SavesTheSceneOnlyIfItHadNoUnsavedChanges(bool userEdits)
    {
        _rig.Claude(Gate);
        _rig.Claude("{action:'saveScene'}");
        _ = userEdits ? _rig.User("{op:'create',name:'Mine'}") : null;
        _rig.Rewind();
        var saved = File.ReadAllText(_rig.OnDisk(RewindRig.ScenePath));
        Assert.Equal((userEdits, userEdits), (SceneManager.GetActiveScene().isDirty, saved.Contains("Gate")));
        Assert.DoesNotContain("Mine", saved);
    }

    [Fact]
    public void SaysWhyItCannot()
    {
        _rig.Claude("{op:'delete',object:'Tower'},{op:'set',object:'Guard',values:{speed:6}}");
        _rig.Claude("{action:'saveScene'}");
        Native.State.Playing = true;
        Assert.Equal(["delete Tower: playing", "set Guard: playing"], _rig.Rewind());
        Native.State.Playing = false;
        _rig.User("{action:'create',path:'Assets/Other.unity'}");
        _rig.User("{action:'openScene',path:'Assets/Other.unity'}");
        Assert.Equal(["delete Tower: notOpen", "set Guard: notOpen"], _rig.Rewind());
        Directory.Delete(_rig.OnDisk("Library"), recursive: true);
        Assert.Equal([0, 1], _rig.Preview()["lost"]!.Values<int>());
    }

    [Fact]
    public void TellsTheWorkerWhatItsOwnFilesMean()
    {
        _rig.Claude("{action:'create',path:'Assets/AI'}");
        File.WriteAllText(_rig.OnDisk("Assets/AI/Notes.txt"), "");
        _rig.Removed = ["Assets/AI/Notes.txt", "Assets/Art/Old.mat", RewindRig.ScenePath];
        var preview = _rig.Preview();
        Assert.Equal(
            """[["Assets/AI"],[{"path":"Assets/Art/Old.mat","by":["Guard"]}],["Assets/Main.unity"]]""",
            Json.Write(new JArray(new[] { "folders", "inUse", "unsaved" }.Select(name => preview[name]))));
    }
}
