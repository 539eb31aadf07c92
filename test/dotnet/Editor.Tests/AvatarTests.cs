using Simulation;
using UnityEngine;
using Node = UnityEngine.GameObject;

namespace AgentPanel.Editor.Tests;

[Collection(nameof(StandInEditor))]
public sealed class AvatarTests : IDisposable
{
    private readonly UnityLayerRig _unity = new();
    private readonly Node _avatar;

    public AvatarTests() => _avatar = Avatar("ミク");

    [Theory]
    [InlineData("VRC.SDKBase.Validation.Performance.AvatarPerformance", "the VRChat SDK has no VRC.*AvatarPerformance")]
    [InlineData("nadena.dev.ndmf.OverrideTemporaryDirectoryScope", "NDMF has no nadena.*Scope")]
    public void AMissingTypeIsNamed(string type, string words) =>
        Assert.Matches(words, Assert.Throws<RefusalException>(() => Measure(swap: (type, null))).Message);

    [Fact]
    public void AMissingMethodIsNamedWithItsParameters() => Assert.EndsWith(
        "has no System.Math.CalculatePerformanceStats(String, GameObject, AvatarPerformanceStats, Boolean).",
        Assert.Throws<RefusalException>(
            () => Measure(swap: ("VRC.SDKBase.Validation.Performance.AvatarPerformance", typeof(Math)))).Message);

    [Fact]
    public void AMissingFieldCostsOnlyItsPart()
    {
        var report = Measure(swap: ("VRC.SDK3.Avatars.ScriptableObjects.VRCExpressionParameters", typeof(Math)));
        Assert.EndsWith("has no System.Math.MAX_PARAMETER_COST.", (string?)report["gaps"]!.Single());
        Assert.Equal(("Excellent", JTokenType.Null), ((string?)report["pc"]!["rank"], report["parameters"]!.Type));
    }

    [Fact]
    public void WithoutNdmfItIsMeasuredAsItStands()
    {
        Child("Merged").AddComponent<MeshRenderer>();
        Child("Hair").AddComponent<VRC.Dynamics.VRCConstraintBase>();
        var report = Measure(swap: ("nadena.dev.ndmf.AvatarProcessor", null));
        int ValueOf(string name) =>
            (int)report["pc"]!["measures"]!.Single(one => (string?)one["name"] == name)["value"]!;
        Assert.Equal((false, 1, 1), ((bool)report["built"]!, ValueOf("MeshCount"), ValueOf("ConstraintsCount")));
        Assert.Equal(0, (int)report["parameters"]!["bits"]!);
    }

    [Fact]
    public void AFailedBuildLeavesNothingBehind()
    {
        Child("Merged");
        Child("Broken");
        var before = World.Now.Objects.Keys.ToList();
        Assert.Contains("A plug-in failed.", Assert.Throws<RefusalException>(() => Measure()).Message);
        Assert.Equal(before.Order(), World.Now.Objects.Keys.Order());
        Assert.Equal((false, 0), (World.Now.ActiveScene.m_Dirty, World.Now.History.Steps.Count()));
    }

    [Fact]
    public void OfSeveralAvatarsOnlyALoneActiveOneIsTakenUnasked()
    {
        Avatar("Quest");
        Assert.Matches("\"object\".*ミク.*Quest", Assert.Throws<RefusalException>(() => Measure()).Message);
        _avatar.SetActive(false);
        Assert.Equal("Quest", Measure().Text("path"));
    }

    public void Dispose() => _unity.Dispose();

    private static Node Avatar(string name) =>
        new Node(name).AddComponent<VRC.SDK3.Avatars.Components.VRCAvatarDescriptor>().gameObject;

    private static JObject Measure((string Name, Type? Type) swap = default) => UnityAvatars.Measure(
        new UnityWorld(), [], name => name == swap.Name ? swap.Type : Foreign.Loaded(name));

    private Node Child(string name)
    {
        var child = new Node(name);
        child.transform.SetParent(_avatar.transform, worldPositionStays: false);
        return child;
    }
}
