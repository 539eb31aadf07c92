using UnityEditor;

namespace AgentPanel.Editor.Tests;

[Collection(nameof(StandInEditor))]
public sealed class ReferenceSearchTests : IDisposable
{
    private const int Prefabs = 300;
    private readonly EditRig _rig = new();
    private readonly JObject _progress;
    private FindCall _find;
    private long _now;

    public ReferenceSearchTests()
    {
        _rig.Asset("{action:'create',path:'Assets/Red.mat',type:'Standard'}");
        _rig.Edit("{op:'create',name:'A',primitive:'Cube'},{op:'create',name:'B',primitive:'Cube'}");
        _rig.Set("A", "'MeshRenderer.m_Materials':['Assets/Red.mat']");
        _rig.Set("B", "'MeshRenderer.m_Materials':['Assets/Red.mat']");
        _rig.Asset("{action:'savePrefab',object:'A',path:'Assets/P.prefab'}");
        var (text, guid) = (File.ReadAllText(_rig.OnDisk("Assets/P.prefab")), AssetDatabase.AssetPathToGUID("Assets/P.prefab"));
        for (var copy = 1; copy < Prefabs; copy++)
        {
            File.WriteAllText(_rig.OnDisk($"Assets/P{copy}.prefab"), text.Replace(guid, $"copy{copy}"));
        }

        AssetDatabase.ImportAsset("Assets");
        _find = NewDomain();
        _progress = _find.Begin(Json.Parse("{kind:'references',query:'Assets/Red.mat'}"));
    }

    public void Dispose() => _rig.Dispose();

    [Fact]
    public void TakesASliceOfEachFrameAndReportsProgressUntilItHasFoundAll()
    {
        var (page, done, frames) = Finish();
        Assert.Equal(Prefabs + 2, (int)page["total"]!);
        Assert.Equal(["Assets/P.prefab", "Assets/P1.prefab"], page["rows"]!.Skip(2).Take(2).Select(row => $"{row["name"]}"));
        Assert.True(frames > Prefabs);
        Assert.Equal(done.Order().Distinct(), done);
        Assert.InRange(done.Count, 10, frames / 2);
    }

    [Fact]
    public void PassesOverAnObjectThatIsDeletedMeanwhile()
    {
        Assert.Null(_find.Poll(_progress));
        _rig.Edit("{op:'delete',object:'B'}");
        Assert.Equal(Prefabs + 1, (int)Finish().Page["total"]!);
    }

    [Fact]
    public void BeginsAgainAfterAReload()
    {
        Assert.Null(_find.Poll(_progress));
        _find = NewDomain();
        Assert.Equal(Prefabs + 2, (int)Finish().Page["total"]!);
    }

    [Fact]
    public void EndsAtOnceWhenCancelled()
    {
        Assert.Null(_find.Poll(_progress));
        _find.Cancel(_progress);
        Assert.NotNull(_find.Poll(_progress));
    }

    /// <summary>By its clock each step takes longer than a slice.</summary>
    private FindCall NewDomain() => new(() => new UnityWorld(), new UnityAssets(), () => _now += 50);

    private (JToken Page, List<int> Done, int Frames) Finish()
    {
        List<int> done = [];
        for (var frames = 1; ; frames++)
        {
            if (_find.Poll(_progress) is { } page)
            {
                return (page, done, frames);
            }

            if (_progress[CallRunner.News] is { } news && _progress.Remove(CallRunner.News))
            {
                done.Add((int)news["done"]!);
            }
        }
    }
}
