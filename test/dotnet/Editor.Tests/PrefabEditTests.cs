using Simulation;
using UnityEditor;
using UnityEditor.SceneManagement;

namespace AgentPanel.Editor.Tests;

/// <summary>Bulb is a prefab, Dim a variant that overrides its intensity, and Room has a Bulb nested in it.</summary>
[Collection(nameof(StandInEditor))]
public sealed class PrefabEditTests : IDisposable
{
    private const string Lights = "each:{root:'Assets',component:'Light'}";
    private readonly EditRig _rig = new();

    public PrefabEditTests()
    {
        _rig.Edit("{op:'create',name:'One'},{op:'addComponent',object:'One',component:'Light'},"
            + "{op:'create',name:'Hall'}");
        _rig.Asset("{action:'savePrefab',object:'One',path:'Assets/Bulb.prefab'}");
        _rig.Edit("{op:'set',object:'One',values:{intensity:0.5}},"
            + "{op:'instantiate',prefab:'Assets/Bulb.prefab',parent:'Hall'}");
        _rig.Asset("{action:'savePrefab',object:'One',path:'Assets/Dim.prefab'}");
        _rig.Asset("{action:'savePrefab',object:'Hall',path:'Assets/Room.prefab'}");
        _rig.Asset("{action:'saveScene',to:'Assets/Main.unity'}");
    }

    public void Dispose() => _rig.Dispose();

    [Fact]
    public void ABasesChangeReachesNestedInstancesButNotAVariantsOverride()
    {
        _rig.Set("Assets/Bulb.prefab", "intensity:3");
        Assert.Equal(1, (int)_rig.Last["changes"]![0]!["instances"]!);
        Assert.Equal(("3", "0.5"), (_rig.Value("Hall/Bulb", "intensity"), _rig.Value("One", "intensity")));
    }

    [Fact]
    public void ARestructuredVariantOrOuterPrefabStillFollowsItsBase()
    {
        _rig.Edit("{op:'create',name:'Shade',parent:'Assets/Dim.prefab'},"
            + "{op:'create',name:'Rug',parent:'Assets/Room.prefab'}");
        _rig.Set("Assets/Bulb.prefab", "type:'Spot'");
        Assert.Equal(("Spot", "Spot"), (_rig.Value("One", "type"), _rig.Value("Hall/Bulb", "type")));
        Assert.Equal("true", _rig.Value("One/Shade", "active"));
    }

    [Fact]
    public void ApplyingANestedOverrideChangesTheOuterPrefabOnly()
    {
        _rig.Set("Hall/Bulb", "intensity:8");
        Assert.Contains("Name its root",
            Assert.Throws<RefusalException>(() => _rig.Asset("{action:'applyPrefab',object:'Hall/Bulb'}")).Message);
        _rig.Asset("{action:'applyPrefab',object:'Hall'}");
        Assert.Equal(("8", "1"),
            (_rig.Value("Assets/Room.prefab/Bulb", "intensity"), _rig.Value("Assets/Bulb.prefab", "intensity")));
    }

    [Theory]
    [InlineData("{op:'instantiate',prefab:'Assets/Dim.prefab',parent:'Assets/Bulb.prefab'}", "inside itself")]
    [InlineData("{op:'instantiate',prefab:'Assets/Room.prefab',parent:'Assets/Bulb.prefab'}", "inside itself")]
    [InlineData("{op:'reparent',object:'Hall/Bulb',parent:'/'}", "inside a prefab instance")]
    [InlineData("{op:'delete',each:{name:'Nothing'}}", "Nothing matches \"each\"")]
    [InlineData("{op:'delete',each:{component:'Ligt'}}", "Nearest: Light")]
    [InlineData("{op:'delete',each:{root:'Assets'}}", "At Assets/Bulb.prefab: Bulb is a prefab's root")]
    [InlineData("{op:'set',each:{root:'Hall'},values:{intensity:1}}", "At Hall: Hall has no property")]
    [InlineData("{op:'set',each:{root:'Hall',type:'Material'},values:{}}", "\"root\" is a folder")]
    public void WhatUnityWouldRefuseIsRefusedInTheDryRun(string steps, string words) =>
        Assert.Contains(words, _rig.Refusal(steps));

    [Fact]
    public void AQuerySetsOverridesAndMakesNoNewOnes()
    {
        Assert.Equal(
            ["set Assets/Bulb.prefab Light.m_Intensity: 1 > 4", "set Assets/Dim.prefab Light.m_Intensity: 0.5 > 4"],
            _rig.Edit($"{{op:'set',{Lights},values:{{intensity:4}}}}"));
        Assert.All(_rig.Last["changes"]!, change => Assert.Equal(0, (int?)change["each"]));
        Assert.Equal("4", _rig.Value("Hall/Bulb", "intensity"));
        _rig.Rewind();
        Assert.Equal(("1", "0.5"), (_rig.Value("Hall/Bulb", "intensity"), _rig.Value("One", "intensity")));
    }

    [Fact]
    public void AQueryAddsAComponentOnceToWhatInheritsIt()
    {
        Assert.Single(_rig.Edit($"{{op:'addComponent',{Lights},component:'BoxCollider'}}"));
        Assert.Equal("false", _rig.Value("Hall/Bulb", "BoxCollider.isTrigger"));
        Assert.Empty(_rig.Last["created"]!);
    }

    [Fact]
    public void AQueryInASceneSeesEarlierStepsAndIsOneUndoStep()
    {
        Assert.Equal(5, _rig.Edit("{op:'create',name:'Junk'},{op:'create',name:'Junk 2',parent:'Junk'},"
            + "{op:'set',each:{root:'Junk'},values:{layer:'UI'}},{op:'delete',each:{name:'junk'}}").Length);
        Assert.Equal(2, _rig.Edit("{op:'removeComponent',each:{root:'Main:'},component:'Light'}").Length);
        Undo.PerformUndo();
        Assert.Equal(("1", "0.5"), (_rig.Value("Hall/Bulb", "intensity"), _rig.Value("One", "intensity")));
    }

    [Fact]
    public void AQueryChoosesAssetsByTypeAndName()
    {
        _rig.Import("Assets/Wall.png");
        _rig.Import("Assets/Floor.png");
        _rig.Import("Assets/Wall.wav");
        Assert.Equal(
            ["set Assets/Wall.png.meta isReadable: false > true"],
            _rig.Edit("{op:'set',each:{type:'Texture',name:'wall'},values:{isReadable:true}}"));
    }

    [Fact]
    public void AQueryWithTooManyMatchesIsRefused()
    {
        Enumerable.Range(0, StepQuery.MaxMatches + 1).ToList()
            .ForEach(_ => new UnityEngine.GameObject("Leaf").SetActive(true));
        Assert.Contains("more than 1000", _rig.Refusal("{op:'delete',each:{name:'Leaf'}}"));
    }

    [Fact]
    public void InPrefabModeEditsGoToTheStageAndNotTheFile()
    {
        World.Now.Stage = new PrefabStage("Assets/Bulb.prefab");
        var file = File.ReadAllText(_rig.OnDisk("Assets/Bulb.prefab"));
        Assert.Equal("create Bulb.prefab:Bulb/Glass :  > GameObject", _rig.Edit("{op:'create',name:'Glass'}")[0]);
        Assert.True((bool)_rig.Last["changes"]![0]!["undoable"]!);
        Assert.Equal(file, File.ReadAllText(_rig.OnDisk("Assets/Bulb.prefab")));
        Assert.Contains(
            "open in Prefab Mode", _rig.Refusal("{op:'set',object:'Assets/Bulb.prefab',values:{intensity:2}}"));
        Assert.Contains("inside itself", _rig.Refusal("{op:'instantiate',prefab:'Assets/Room.prefab'}"));
        Assert.Contains("out of a prefab", _rig.Refusal("{op:'reparent',object:'Bulb/Glass',parent:'Main:'}"));
        Assert.Contains("prefab's root", _rig.Refusal("{op:'delete',object:'Bulb.prefab:Bulb'}"));
        Assert.Equal("done", _rig.Rewind());

        World.Now.Stage.mode = PrefabStage.Mode.InContext;
        Assert.Contains(
            "would not save", _rig.Refusal("{op:'set',object:'Bulb.prefab:Bulb',values:{position:[1,0,0]}}"));
    }

    [Fact]
    public void ObjectsAreMadeInAndMovedToAnAdditiveScene()
    {
        OpenSecondScene();
        Assert.Equal("create Two:Tree :  > GameObject", _rig.Edit("{op:'create',name:'Tree',parent:'Two:'}")[0]);
        Assert.Equal([false, true], World.Now.Scenes.Select(scene => scene.m_Dirty));
        Assert.Equal(["reparent Main:Hall : Main: > Two:"], _rig.Edit("{op:'reparent',object:'Hall',parent:'Two:'}"));
        Assert.Equal("1", _rig.Value("Two:Hall/Bulb", "intensity"));
        Assert.Equal("done", _rig.Rewind());
        Assert.Equal("1", _rig.Value("Main:Hall/Bulb", "intensity"));
    }

    [Theory]
    [InlineData("{op:'reparent',object:'Box',parent:'Two:'}")]
    [InlineData("{op:'reparent',object:'Hall',parent:'Two:Main Camera'}")]
    [InlineData("{op:'duplicate',object:'Box',parent:'Two:'}")]
    [InlineData("{op:'set',object:'Box',values:{probeAnchor:'Two:Main Camera'}}")]
    public void NoReferenceComesToCrossScenes(string step)
    {
        OpenSecondScene();
        _rig.Edit("{op:'create',name:'Box',primitive:'Cube',values:{probeAnchor:'Hall'}}");
        Assert.Contains("another scene", _rig.Refusal(step));
    }

    private void OpenSecondScene()
    {
        _rig.Asset("{action:'create',path:'Assets/Two.unity'}");
        _rig.Asset("{action:'openScene',path:'Assets/Two.unity',additive:true}");
    }
}
