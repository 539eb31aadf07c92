using UnityEditor;
using UnityEngine;

namespace AgentPanel.Editor.Tests;

[Collection(nameof(StandInEditor))]
public sealed class UnityAssetTests
{
    [Fact]
    public void AFolderThatIsOnlyOnDiskGetsNoTwin()
    {
        using var unity = new UnityLayerRig();
        AssetDatabase.ImportAsset("Assets");
        Directory.CreateDirectory(unity.OnDisk("Assets/Materials"));

        unity.Call("asset", "{action:'create',path:'Assets/Materials/Metal/A.mat',type:'Standard'}");

        Assert.Equal([unity.OnDisk("Assets/Materials")], Directory.GetDirectories(unity.OnDisk("Assets")));
        Assert.True(File.Exists(unity.OnDisk("Assets/Materials/Metal/A.mat")));
    }

    [Fact]
    public void AFileThatIsOnlyOnDiskIsNotTakenForAFolder()
    {
        using var unity = new UnityLayerRig();
        AssetDatabase.ImportAsset("Assets");
        File.WriteAllText(unity.OnDisk("Assets/Notes"), "");
        var refusal = unity.Call("asset", "{action:'create',path:'Assets/Notes/A.mat',type:'Standard'}");
        Assert.Contains("Assets/Notes is a file", (string)refusal!);
    }

    [Fact]
    public void UndoAfterSavingAPrefabLeavesNoInstanceBehind()
    {
        using var unity = new UnityLayerRig();
        var box = new UnityEngine.GameObject("Box");
        unity.Call("asset", "{action:'savePrefab',object:'Box',path:'Assets/Box.prefab'}");
        Assert.Single(Resources.FindObjectsOfTypeAll<PrefabInstance>());

        Undo.PerformUndo();

        Assert.False(PrefabUtility.IsPartOfPrefabInstance(box));
        Assert.Empty(Resources.FindObjectsOfTypeAll<PrefabInstance>());
    }

    [Fact]
    public void UndoTakesBackAnApplyAndNothingBeforeIt()
    {
        using var unity = new UnityLayerRig();
        var box = new UnityEngine.GameObject("Box");
        unity.Call("asset", "{action:'savePrefab',object:'Box',path:'Assets/Box.prefab'}");
        var prefab = (UnityEngine.GameObject)AssetDatabase.LoadMainAssetAtPath("Assets/Box.prefab");
        unity.Call("menu", "{select:['Box'],item:'GameObject/Toggle Active State'}");
        unity.Call("asset", "{action:'applyPrefab',object:'Box'}");
        Assert.False(prefab.activeSelf);

        Undo.PerformUndo();

        Assert.Equal((true, false), (prefab.activeSelf, box.activeSelf));
    }
}
