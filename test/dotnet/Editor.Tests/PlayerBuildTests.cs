using UnityEditor;
using UnityEditor.Compilation;

namespace AgentPanel.Editor.Tests;

[Collection(nameof(StandInEditor))]
public sealed class PlayerBuildTests
{
    [Fact]
    public void ABuildIsNotTakenForTheEditorsCompile()
    {
        using var unity = new UnityLayerRig();
        var watch = new CompileWatch(new MemoryStore(), () => 0);
        var results = new List<JObject>();
        watch.Finished += results.Add;
        UnityScripts.Watch(watch);

        BuildPipeline.CompileForPlayer("Assets/A.cs(1,7): error CS0246: UnityEditor could not be found");
        Assert.Equal((0, 0, false), (results.Count, watch.Started, watch.KnowsErrors));

        CompilationPipeline.RaiseStarted();
        CompilationPipeline.RaiseFinished([]);
        Assert.True((bool)Assert.Single(results)["success"]!);
    }
}
