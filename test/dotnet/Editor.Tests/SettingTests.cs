using Simulation;
using UnityEditor;

namespace AgentPanel.Editor.Tests;

[Collection(nameof(StandInEditor))]
public sealed class SettingTests : IDisposable
{
    private readonly EditRig _rig = new();

    public SettingTests()
    {
        _rig.Import("Assets/A.unity");
        _rig.Import("Assets/B.unity");
        _rig.Import("Assets/壁.png");
        _rig.Import("Assets/Hit.wav");
        _rig.Import("Assets/Run.fbx");
    }

    public void Dispose() => _rig.Dispose();

    [Theory]
    [InlineData("ProjectSettings/Physics", "gravity.y", "-20", "-9.81 > -20")]
    [InlineData("ProjectSettings/DynamicsManager.asset", "collisions.Water.UI", "false", "true > false")]
    [InlineData("ProjectSettings/player", "productName", "'迷路'", "\"Game\" > \"迷路\"")]
    [InlineData("ProjectSettings/QualitySettings", "qualitySettings[1].shadowDistance", "80", "40 > 80")]
    [InlineData("ProjectSettings/Time", "timeScale", "0.5", "1 > 0.5")]
    [InlineData("ProjectSettings/Tags and Layers", "layers[9]", "'Ground'", "\"\" > \"Ground\"")]
    [InlineData(
        "ProjectSettings/Build", "scenes", "['Assets/B.unity']", "[] > [{path: \"Assets/B.unity\", enabled: true}]")]
    [InlineData("Assets/壁.png", "maxTextureSize", "512", "2048 > 512")]
    [InlineData("Assets/壁.png.meta", "spritePivot", "[0.5,1]", "(0, 0) > (0.5, 1)")]
    [InlineData("Assets/Hit.wav", "defaultSampleSettings.quality", "0.3", "1 > 0.3")]
    [InlineData("Assets/Run.fbx", "clipAnimations[0].loopTime", "true", "false > true")]
    public void ASettingIsShownSavedAndTakenBackButNotByUndo(string target, string property, string value, string shown)
    {
        var before = _rig.Value(target, property);
        Assert.EndsWith(": " + shown, Assert.Single(_rig.Set(target, $"'{property}':{value}")));
        var after = _rig.Value(target, property);
        Assert.NotEqual(before, after);
        Assert.False((bool)_rig.Last["changes"]![0]!["undoable"]!);
        Assert.Empty(World.Now.History.Steps);
        var file = _rig.OnDisk((string)Assert.Single(_rig.Last["changed"]!)!);
        var saved = File.ReadAllText(file);

        Assert.True((bool)_rig.Revert(0)["reverted"]!);
        Assert.Equal(before, _rig.Value(target, property));
        Assert.NotEqual(saved, File.ReadAllText(file));

        _rig.Set(target, $"'{property}':{value}");
        Assert.Equal("done", _rig.Rewind());
        Assert.Equal(before, _rig.Value(target, property));
    }

    [Fact]
    public void TwoLayersCollideBothWaysOrNeither()
    {
        _rig.Set("ProjectSettings/Physics", "'collisions.Water.UI':false");
        Assert.Equal([~32u, ~16u], SettingsStore.Get<PhysicsManager>().m_LayerCollisionMatrix[4..6]);
    }

    [Theory]
    [InlineData("Assets/壁.png", "format", "'astc 6x6'", "Automatic > ASTC_6x6")]
    [InlineData("Assets/Hit.wav", "quality", "0.25", "1 > 0.25")]
    public void APlatformsValueSwitchesItsOverrideOn(string asset, string name, string value, string shown)
    {
        Assert.Equal(
            [$"set {asset}.meta platforms.Android.overridden: false > true",
                $"set {asset}.meta platforms.Android.{name}: {shown}"],
            _rig.Set(asset, $"'platforms.android.{name}':{value}"));
        Assert.Equal("false", _rig.Value(asset, "platforms.iOS.overridden"));
        Assert.Equal("done", _rig.Rewind());
        Assert.Equal("false", _rig.Value(asset, "platforms.Android.overridden"));
    }

    [Theory]
    [InlineData("true", "; mipmapEnabled: false")]
    [InlineData("false", "")]
    public void WhatASettingChangesBesideItIsToldAndTakenBack(string mipmaps, string told)
    {
        _rig.Set("Assets/壁.png", "mipmapEnabled:" + mipmaps);
        Assert.EndsWith("Default > Sprite" + told, _rig.Set("Assets/壁.png", "textureType:'Sprite'")[0]);
        _rig.Revert(0);
        Assert.Equal(mipmaps, _rig.Value("Assets/壁.png", "mipmapEnabled"));
    }

    [Fact]
    public void ACallThatFailsForRealLeavesTheSettingsAsTheyWere()
    {
        _rig.Edit("{op:'create',name:'Box'}");
        _rig.Asset("{action:'savePrefab',object:'Box',path:'Assets/Box.prefab'}");
        using var locked = File.Open(_rig.OnDisk("Assets/Box.prefab"), FileMode.Open, FileAccess.Read, FileShare.None);
        Assert.Throws<IOException>(() => _rig.Edit(
            "{op:'set',object:'Assets/壁.png',values:{textureType:'Sprite'}},"
                + "{op:'set',object:'Assets/Box.prefab',values:{tag:'Crate'}}"));
        Assert.Equal("[]", _rig.Value("ProjectSettings/Tags", "tags"));
        Assert.Equal("true", _rig.Value("Assets/壁.png", "mipmapEnabled"));
    }

    [Fact]
    public void TheProjectsSettingsWaitForPlayToEnd()
    {
        Native.State.Playing = true;
        Assert.Contains(
            "Stop Play mode first", _rig.Refusal("{op:'set',object:'ProjectSettings/Time',values:{timeScale:2}}"));
        Assert.Contains("Stop Play mode first", _rig.Refusal("{op:'create',values:{tag:'New'}}"));
    }

    [Fact]
    public void Unity6sTicksAreShownAsSeconds()
    {
        var stored = new FakeProperty(FixedTimestep.Name, typeof(Ticks));
        ValueWriter.WithoutReferences.Write(stored, "", Json.Parse("{count:2822399,rate:[141120000,1]}"));
        var seconds = FixedTimestep.Over(stored);
        Assert.Equal(0.02, (double)seconds.Value);
        seconds.Value = 0.01;
        Assert.Equal(1411200, (long)stored.Fields[0].Value);
    }

    [Theory]
    [InlineData("ProjectSettings/Physic", "gravity:[0,0,0]", "Nearest: ProjectSettings/Physics")]
    [InlineData(
        "ProjectSettings/Player", "scriptingDefineSymbols:'X'", "scriptingDefineSymbols decides what is compiled")]
    [InlineData("ProjectSettings/Player", "ps4Passcode:'X'", "There is no property")]
    [InlineData("ProjectSettings/Quality", "currentQuality:2", "one of the 2 levels")]
    [InlineData("ProjectSettings/Tags", "'layers[4]':'Lava'", "Unity's own")]
    [InlineData("ProjectSettings/Tags", "'layers[8]':'UI'", "layers cannot take \"UI\"")]
    [InlineData("ProjectSettings/Tags", "layers:[]", "layers has 32 places")]
    [InlineData("ProjectSettings/Tags", "tags:['Player']", "tags cannot take \"Player\"")]
    [InlineData("ProjectSettings/Tags", "'tags[0]':'A',tags:['B']", "only be added to")]
    [InlineData("ProjectSettings/Build", "'scenes[0]':'Assets/C.unity'", "no scene at \"Assets/C.unity\"")]
    [InlineData("ProjectSettings/Build", "scenes:['Assets/A.unity','Assets/A.unity']", "twice")]
    [InlineData("Assets/壁.png", "maxTextureSize:1000", "maxTextureSize takes a power of two")]
    [InlineData("Assets/壁.png", "'platforms.Standalone.format':'ASTC_6x6'", "not one that Standalone has")]
    [InlineData("Assets/壁.png", "'platforms.Quest.format':'ASTC_6x6'", "Nearest:")]
    [InlineData(
        "Assets/Hit.wav", "'defaultSampleSettings.sampleRateOverride':-1", "out of range for sampleRateOverride")]
    public void ABadSettingIsRefusedByName(string target, string values, string words) =>
        Assert.Contains(words, _rig.Refusal($"{{op:'set',object:'{target}',values:{{{values}}}}}"));

    private sealed record Ticks(long Count, Rate Rate);

    private sealed record Rate(long Numerator, long Denominator);
}
