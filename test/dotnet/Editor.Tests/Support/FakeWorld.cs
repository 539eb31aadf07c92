namespace AgentPanel.Editor.Tests;

/// <summary>Objects to read and to rehearse on. Real changes are tested in the simulated editor.</summary>
internal sealed class FakeWorld : IWorld, IScratch
{
    private readonly Dictionary<string, IItem> _items = [];

    public FakeWorld() => AddScene("Main");

    public List<FakeScene> SceneList { get; } = [];
    public Dictionary<string, IItem[]> Files { get; } = [];
    public IReadOnlyList<IScene> Scenes => SceneList;
    public bool Playing { get; set; }
    public IEnumerable<Type> ComponentTypes => [typeof(Transform), typeof(Spawner)];
    public IReadOnlyList<IItem> Selection { get; set; } = [];

    public FakeScene AddScene(string name)
    {
        SceneList.Add(new FakeScene(name));
        return SceneList[^1];
    }

    public FakeNode Add(string name, FakeNode? parent = null, FakeScene? scene = null)
    {
        var node = NewNode(name, parent, parent?.Scene ?? scene ?? SceneList[0]);
        (parent?.ChildList ?? (scene ?? SceneList[0]).RootList).Add(node);
        return node;
    }

    public FakePart Attach(FakeNode node, Type type)
    {
        node.Parts.Add(Keep(new FakePart(NextId(), type, node)));
        return node.Parts[^1];
    }

    public IItem? Find(string id) => _items.GetValueOrDefault(id);

    public IReadOnlyList<IItem> AssetsAt(string path) => Files.GetValueOrDefault(path) ?? [];

    public string? LastingIdOf(IItem item) => null;

    public IItem? FindLasting(string id) => null;

    public IEnumerable<Type> Requirements(Type component) => [];

    public IReadOnlyList<INode> InstancesOf(string prefab) => [];

    public IEnumerable<IItem> CounterpartsOf(IItem source) => [];

    public IEnumerable<IItem> SourcesOf(IItem item) => [];

    public IEnumerable<(string Property, string Id)> ReferencesIn(IItem item) => [];

    public IEnumerable<(string Name, string Value)> RuntimeFields(IPart part) => [];

    public bool IsImported(string asset) => false;

    public IScratch OpenScratch() => this;

    public ITransaction Begin(string undoName) => throw new InvalidOperationException("A real change began.");

    public INode NewObject() => NewNode("", null, null);

    public IReadOnlyList<IPart> TryComponent(Type type, IEnumerable<Type> present) =>
        present.Contains(type) ? [] : [Attach((FakeNode)NewObject(), type)];

    public void Dispose()
    {
    }

    private FakeNode NewNode(string name, FakeNode? parent, IScene? scene)
    {
        var node = Keep(new FakeNode(NextId(), name, parent, scene));
        Attach(node, typeof(Transform));
        return node;
    }

    private string NextId() => $"#{_items.Count + 1}";

    private T Keep<T>(T item) where T : IItem => (T)(_items[item.Id] = item);
}

internal sealed class FakeScene(string name) : IScene
{
    public List<FakeNode> RootList { get; } = [];
    public string Name => name;
    public string Path => $"Assets/{name}.unity";
    public bool Dirty => false;
    public bool IsPrefab => false;
    public IReadOnlyList<INode> Roots => RootList;
}

internal class FakeItem(string id, string name, Type type) : IItem
{
    public string Id => id;
    public string Name => name;
    public Type Type => type;
    public string Asset { get; init; } = "";
    public bool FollowsPrefab => false;

    /// <summary>What is done to each new sheet, which starts with the type's own values.</summary>
    public Action<IProperty> Values { get; set; } = _ => { };

    public IPropertySheet OpenProperties()
    {
        var sheet = new FakeProperty("", type);
        Values(sheet);
        return sheet;
    }
}

internal sealed class FakeNode(string id, string name, FakeNode? parent, IScene? scene)
    : FakeItem(id, name, typeof(GameObject)), INode
{
    public List<FakeNode> ChildList { get; } = [];
    public List<FakePart> Parts { get; } = [];
    public IScene? Scene => scene;
    public INode? Parent => parent;
    public IReadOnlyList<INode> Children => ChildList;
    public IReadOnlyList<IPart> Components => Parts;
    public int MissingScripts => 0;
    public bool Active => true;
    public string? Prefab => null;
    public bool PlacedByPrefab => false;
}

internal sealed class FakePart(string id, Type type, FakeNode owner) : FakeItem(id, owner.Name, type), IPart
{
    public INode Owner => owner;
}
