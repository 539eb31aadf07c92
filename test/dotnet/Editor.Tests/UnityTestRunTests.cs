using Simulation;
using UnityEditor;
using UnityEngine;

namespace AgentPanel.Editor.Tests;

[Collection(nameof(StandInEditor))]
public sealed class UnityTestRunTests
{
    [Fact]
    public void ARunKeepsTheEditThatTheUserMadeJustBefore()
    {
        using var unity = new UnityLayerRig();
        unity.Call("asset", "{action:'create',path:'Assets/A.mat',type:'Standard'}");
        var material = (Material)AssetDatabase.LoadMainAssetAtPath("Assets/A.mat");
        Undo.RecordObject(material, "Inspector");
        material.renderQueue = 2450;

        unity.Call("runTests", "{mode:'EditMode'}");
        unity.Wait(2);

        Assert.Equal(0, (int)unity.Result!["failed"]!);
        Assert.Equal(2450, material.renderQueue);
    }

    [Fact]
    public void ARunThatTheUserCancelsInTheTestRunnerEndsItsCall()
    {
        using var unity = new UnityLayerRig();
        unity.Call("runTests", "{mode:'EditMode'}");
        TestRun.Tick();

        Assert.True(TestRun.Cancel(Native.State.TestRunId));
        unity.Wait(2);

        Assert.Contains("cancelled in Unity's Test Runner", (string?)unity.Result?["error"]);
        Assert.False(unity.Services.NeedsTicks);
    }
}
