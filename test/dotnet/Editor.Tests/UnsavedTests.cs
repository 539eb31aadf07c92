using UnityEngine;

namespace AgentPanel.Editor.Tests;

[Collection(nameof(StandInEditor))]
public sealed class UnsavedTests
{
    private static readonly string Lamps =
        $"{{classes:['{typeof(UnsavedLamp).FullName}'],fields:['watts','tint'],words:[]}}";

    [Fact]
    public void AnInstanceGivesOnlyItsOverridesAndASavedSceneNothing()
    {
        using var unity = new UnityLayerRig();
        AddLamp(unity, "Lamp");
        unity.Call("asset", "{action:'savePrefab',object:'Lamp',path:'Assets/Lamp.prefab'}");
        Edit(unity, "{op:'set',object:'Lamp',values:{watts:75}}");
        AddLamp(unity, "Own");

        Assert.Equal(
            ["Lamp {'watts':75}", "Own {'watts':40,'tint':'Warm'}"], Objects(unity.Call("unsavedValues", Lamps)));

        unity.Call("asset", "{action:'saveScene',to:'Assets/A.unity'}");
        Assert.Empty(unity.Call("unsavedValues", Lamps)!["scenes"]!);
    }

    [Fact]
    public void AWordFindsTheScriptThatHasItWithTheClassOfItsTarget()
    {
        using var unity = new UnityLayerRig();
        AddLamp(unity, "Silent");
        AddLamp(unity, "Switch");
        const string Call = "pressed.m_PersistentCalls.m_Calls[0]";
        Edit(unity, $"{{op:'set',object:'Switch',values:{{'{Call}':{{m_MethodName:'Toggle',m_Target:'Silent'}}}}}}");

        var found = Assert.Single(Objects(unity.Call("unsavedValues", "{classes:[],fields:[],words:['Toggle']}")));

        Assert.StartsWith("Switch ", found);
        Assert.Contains("'m_Target':{'$name':'Silent','$target':'UnityEngine.GameObject'}", found);
        Assert.Contains("'m_MethodName':'Toggle','m_Mode':'Void'", found);
    }

    [Fact]
    public void ASearchThatRunsOutOfTimeSaysSo()
    {
        using var unity = new UnityLayerRig();
        AddLamp(unity, "Lamp");
        Assert.False((bool)new UnsavedQuery(() => true).Run(new UnityWorld(), Json.Parse(Lamps))["complete"]!);
    }

    private static void AddLamp(UnityLayerRig unity, string name) => Edit(
        unity, $"{{op:'create',name:'{name}',as:'new'}},{{op:'addComponent',object:'$new',component:'UnsavedLamp'}}");

    private static void Edit(UnityLayerRig unity, string step)
    {
        var fingerprint = unity.Call("previewEdit", $"{{steps:[{step}]}}")!["fingerprint"];
        unity.Call("edit", $"{{steps:[{step}],fingerprint:'{fingerprint}'}}");
    }

    private static IEnumerable<string> Objects(JToken? answer) => answer!["scenes"]!.Single()["objects"]!
        .Select(one => $"{one["name"]} {Json.Write((JObject)one["fields"]!).Replace('"', '\'')}");
}

internal sealed class UnsavedLamp : MonoBehaviour
{
    public int watts = 40;
    public Tint tint = Tint.Warm;
    public UnityEngine.Events.UnityEvent pressed = new();

    internal enum Tint
    {
        Cold,
        Warm,
    }
}
