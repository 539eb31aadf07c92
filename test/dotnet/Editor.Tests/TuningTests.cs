using Simulation;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;
using Node = UnityEngine.GameObject;

namespace AgentPanel.Editor.Tests;

[Collection(nameof(StandInEditor))]
public sealed class TuningTests : IDisposable
{
    private const string ScenePath = "Assets/Main.unity";
    private readonly UnityLayerRig _unity = new();
    private JObject _report = [];

    public TuningTests()
    {
        Native.State.ReloadDomainOnPlay = false;
        UnityTuning.Watch(_unity.Services);
        Edit("{op:'create',name:'Guard',as:'g'},{op:'addComponent',object:'$g',component:'Patrol',"
            + "values:{stops:[{place:'gate',wait:1}]}},{op:'addComponent',object:'$g',component:'Light'}");
        _unity.Call("asset", "{action:'savePrefab',object:'Guard',path:'Assets/Guard.prefab'}");
        Edit("{op:'create',name:'Twin'},{op:'create',name:'Twin'}");
        _unity.Call("asset", $"{{action:'saveScene',to:'{ScenePath}'}}");
        _unity.Reported += report => _report = report.Text("type") == "tuned" ? report : _report;
    }

    private static Patrol Guard => Node.Find("Guard").GetComponent<Patrol>();
    private static Node[] Twins => [.. World.Now.ActiveScene.m_Roots.Select(one => one.gameObject)
        .Where(one => one.name == "Twin")];

    private JToken[] Values => [.. _report["values"] ?? new JArray()];
    private string[] Offers => [.. Values.Select(one => $"{one["property"]} {one["oldValue"]} > {one["newValue"]}")];

    [Theory]
    [InlineData("speed:9", "Patrol.m_Speed 4 > 9")]
    [InlineData("'stops[0].wait':3", "Patrol.m_Stops[0].m_Wait 1 > 3")]
    [InlineData("'stops[0].wait':3,stops:[]", "Patrol.m_Stops [{m_Place: \"gate\", m_Wait: 1}] > []")]
    [InlineData("color:[1,0,0,1]", "Light.m_Color RGBA (1, 1, 1, 1) > RGBA (1, 0, 0, 1)")]
    [InlineData("localRotation:[0,90,0]", "Transform.m_LocalRotation Euler (0, 0, 0) > Euler (0, 90, 0)")]
    [InlineData("lamp:'Guard'", "Patrol.m_Lamp None (Light) > Guard")]
    [InlineData("tag:'Player'", "tag Untagged > Player")]
    public void AValueIsOfferedAndKeptAsOneStep(string values, string offer)
    {
        var (before, steps) = (Fields(), World.Now.History.Steps.Count());
        var played = "";
        Play(() =>
        {
            Set(values);
            played = Fields();
        });
        Assert.Equal([offer], Offers);
        Assert.Equal(before, Fields());

        Assert.Single(Keep());
        Assert.Equal((played, steps + 1), (Fields(), World.Now.History.Steps.Count()));
        Assert.Empty(Offers);
        Undo.PerformUndo();
        Assert.Equal(before, Fields());
    }

    [Fact]
    public void AnObjectsOwnSwitchesAreOffered()
    {
        Play(() => Edit($"{{op:'set',object:'{ObjectIds.Of(Twins[0])}',values:{{m_Layer:2,m_IsActive:false}}}}"));
        Assert.Equal(2, Keep().Count);
        Assert.Equal((2, false), (Twins[0].m_Layer, Twins[0].activeSelf));
    }

    [Fact]
    public void WhatTheGameMovedOrSpawnedIsLeftOut()
    {
        Play(() =>
        {
            Guard.transform.position = new Vector3(7, 0, 0);
            Set("'localPosition.y':2,speed:9");
            (Guard.m_Speed, Guard.m_Armour) = (1, 5);
            var spawned = new Node("Twin");
            Edit($"{{op:'set',object:'{ObjectIds.Of(spawned)}',values:{{localScale:[2,2,2]}}}}");
            Set($"target:'{ObjectIds.Of(spawned)}'");
        });
        Assert.Equal(["Transform.m_LocalPosition.y 0 > 2", "Patrol.m_Speed 4 > 9"], Offers);
        Keep();
        Assert.Equal(("(0.00, 2.00, 0.00)", 9, 0), ($"{Guard.transform.position}", Guard.m_Speed, Guard.m_Armour));
    }

    [Fact]
    public void WhatWasUndoneOrPutBackIsLeftOut()
    {
        Play(() =>
        {
            Guard.m_Armour = 10;
            Set("armour:12");
            Set("armour:10");
            Set("speed:6");
            Set("speed:7,intensity:3");
            Undo.PerformUndo();
            using var failing = new UnityWorld().Begin("Never committed");
            failing.Change(new UnityWorld().Wrap(Guard)!,
                root => PropertyPaths.Existing(root, "speed").Property.Value = 8);
        });
        Assert.Equal(["Patrol.m_Speed 4 > 6"], Offers);
    }

    [Fact]
    public void WhatAnEditorScriptDoesAsTheGameStartsIsLeftOut()
    {
        EditorApplication.Raise(PlayModeStateChange.ExitingEditMode);
        (Native.State.Playing, Native.State.WantsPlay, Native.State.WorldBeforePlay) = (true, true, WorldStore.Write());
        Set("armour:3");
        EditorApplication.Raise(PlayModeStateChange.EnteredPlayMode);
        Play(() => Set("speed:6"));
        Assert.Equal(["Patrol.m_Speed 4 > 6"], Offers);
    }

    [Fact]
    public void WhatWasRedoneIsOffered()
    {
        Play(() =>
        {
            Set("speed:6");
            Set("armour:7");
            Undo.PerformUndo();
            Undo.PerformUndo();
            Guard.m_Speed = 6;
            Undo.undoRedoEvent!(new UndoRedoInfo { Forward = true });
        });
        Assert.Equal(["Patrol.m_Speed 4 > 6"], Offers);
    }

    [Fact]
    public void ASecondRunAddsToTheFirst()
    {
        Play(() => Set("speed:6,armour:1"));
        var first = Keys();
        Play(() =>
        {
            Set("speed:8");
            Assert.Equal(JTokenType.Null, _unity.Call("answerTuned", $"{{keep:{first},discard:[]}}")!["kept"]!.Type);
        });
        Assert.Equal(["Patrol.m_Armour 0 > 1", "Patrol.m_Speed 4 > 8"], Offers);
    }

    [Fact]
    public void AnEditSinceIsNotOverwrittenUnseen()
    {
        Play(() => Set("speed:6,armour:1,intensity:2"));
        var seen = Keys();
        Set("speed:5,intensity:2");

        Assert.Equal(JTokenType.Null, _unity.Call("answerTuned", $"{{keep:{seen},discard:[]}}")!["kept"]!.Type);
        Assert.Equal((5, 0), (Guard.m_Speed, Guard.m_Armour));
        Assert.Equal(["Patrol.m_Speed 5 > 6", "Patrol.m_Armour 0 > 1"], Offers);
        Assert.Equal([true, false], Values.Select(one => (bool)one["changedSince"]!));
    }

    [Fact]
    public void NamesakesAndPrefabInstancesAreFoundAfterTheGameLoadedItsSceneAgain()
    {
        var id = ObjectIds.Of(Guard);
        Play(() =>
        {
            Set("speed:5");
            EditorSceneManager.LoadSceneInPlayMode(ScenePath, default);
            Assert.NotEqual(id, ObjectIds.Of(Guard));
            Set("speed:6");
            Edit($"{{op:'set',object:'{ObjectIds.Of(Twins[1])}',values:{{'localScale.x':3}}}}");
        });
        Assert.Equal(["Patrol.m_Speed 4 > 6", "Transform.m_LocalScale.x 1 > 3"], Offers);
        Assert.Equal(2, (int)Values[1]["namesake"]!["number"]!);
        Keep();
        Assert.Equal([1f, 3f], Twins.Select(twin => twin.transform.localScale.x));
        Assert.Contains("m_Speed", Guard.Overrides!);
    }

    [Fact]
    public void AValueOfAClosedSceneWaitsForIt()
    {
        EditorSceneManager.NewScene(NewSceneSetup.DefaultGameObjects, NewSceneMode.Single);
        Play(() =>
        {
            EditorSceneManager.LoadSceneInPlayMode(ScenePath, default);
            Set("speed:6");
        });
        Assert.StartsWith("Main", (string?)Values.Single()["closedScene"]);

        EditorSceneManager.OpenScene(ScenePath, OpenSceneMode.Single);
        Settle();
        Keep();
        Assert.Equal(6, Guard.m_Speed);
    }

    [Fact]
    public void ABlendShapeIsOfferedByItsName()
    {
        var face = Node.Find("Guard").AddComponent<SkinnedMeshRenderer>();
        face.m_Mesh = World.Now.Add(new Mesh { m_Shapes = ["笑い", "Blink", "Blink.001"] });
        Play(() => Set("'blendShapes.Blink.001':30,'blendShapes.Blink':60"));
        Assert.Equal(
            ["SkinnedMeshRenderer.blendShapes.Blink 0 > 60", "SkinnedMeshRenderer.blendShapes.Blink.001 0 > 30"],
            Offers.Order(StringComparer.Ordinal));
    }

    [Fact]
    public void AListenerIsOneValue()
    {
        Node.Find("Guard").AddComponent<Brain>();
        Set("woke:[{target:'Guard',method:'Brain.Rest'}]");
        Play(() => Set("'woke[0]':{target:'Guard',method:'Brain.Think',argument:3}"));
        Assert.Matches(@"^Brain.woke.*Rest.* > .*Think, argument: 3", Offers.Single());
        Assert.DoesNotContain("Persistent", Offers.Single());
        Keep();
        var brain = Node.Find("Guard").GetComponent<Brain>();
        brain.woke.Invoke();
        Assert.Equal(3, brain.Thoughts);
    }

    [Fact]
    public void AManagedReferenceIsFoundByItsId()
    {
        Node.Find("Guard").AddComponent<Brain>();
        Play(() =>
        {
            var brain = Node.Find("Guard").GetComponent<Brain>();
            brain.plan.steps = 5;
            var path = $"managedReferences[{"plan".GetHashCode()}].steps";
            PropertyModification Side(string value) =>
                new() { target = brain, propertyPath = path, value = value };
            Undo.postprocessModifications!([new() { previousValue = Side("1"), currentValue = Side("5") }]);
        });
        Assert.Equal(["Brain.plan.steps 1 > 5"], Offers);
    }

    [Fact]
    public void PastTheLimitItSaysSo()
    {
        Edit($"{{op:'set',object:'Guard',values:{{stops:{Stops(0)}}}}}");
        Play(() => Set($"stops:{Stops(1)}"));
        Assert.Equal((PlayEdits.MaxValues, true), (Values.Length, (bool)_report["overflowed"]!));

        static string Stops(int wait) =>
            $"[{string.Join(',', Enumerable.Repeat($"{{wait:{wait}}}", PlayEdits.MaxValues + 1))}]";
    }

    [Fact]
    public void SwitchedOffItForgetsAndRecordsNothing()
    {
        Play(() => Set("speed:6"));
        _unity.Call("watchTuning", "{on:false}");
        Play(() => Set("armour:6"));
        _unity.Call("watchTuning", "{on:true}");
        Assert.Empty(Offers);
    }

    [Fact]
    public void TheSelfCheckFindsAPrefabInstanceInPlay()
    {
        var report = new CheckReport();
        TuningChecks.NoteInstance();
        Play(() => TuningChecks.CheckInstance(report));
        Assert.Equal("1 passed, 0 failed, 0 skipped", report.Summary);
    }

    public void Dispose() => _unity.Dispose();

    private static string Fields() =>
        string.Concat(Node.Find("Guard").Everything.Select(one => Json.Write(Serializer.ById.Write(one))));

    private string Keys() => Json.Write(new JArray(Values.Select(one => one["key"])));

    private JArray Keep() => (JArray)_unity.Call("answerTuned", $"{{keep:{Keys()},discard:[]}}")!["kept"]!;

    private void Set(string values) => Edit($"{{op:'set',object:'Guard',values:{{{values}}}}}");

    private void Edit(string steps)
    {
        var preview = _unity.Call("previewEdit", $"{{steps:[{steps}]}}")!;
        Assert.True(preview is JObject, $"{preview}");
        Assert.NotNull(_unity.Call("edit", $"{{fingerprint:'{preview["fingerprint"]}',steps:[{steps}]}}")!["changes"]);
    }

    private void Play(Action meanwhile)
    {
        EditorApplication.EnterPlaymode();
        Playing.Tick();
        Assert.True(EditorApplication.isPlaying);
        meanwhile();
        EditorApplication.ExitPlaymode();
        Playing.Tick();
        Settle();
    }

    private void Settle()
    {
        World.RaiseChanges();
        _unity.Wait(0.5);
    }
}

internal sealed class Brain : MonoBehaviour
{
    public UnityEngine.Events.UnityEvent woke = new();
    [SerializeReference] public Plan plan = new();

    internal int Thoughts { get; private set; }

    public void Rest() => Thoughts = 0;

    public void Think(int count) => Thoughts = count;

    [Serializable]
    internal sealed class Plan
    {
        public int steps = 1;
    }
}
