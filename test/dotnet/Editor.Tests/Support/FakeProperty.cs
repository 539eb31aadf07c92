namespace AgentPanel.Editor.Tests;

internal enum Pace
{
    Slow,
    VeryFast,
}

// The shapes of a few objects. Only their names and types count.
internal sealed record GameObject(bool IsActive);

internal sealed record Transform(Quaternion LocalRotation, Triple LocalPosition, Triple LocalScale);

internal sealed record Triple(double X, double Y, double Z);

internal sealed record Quaternion(double X, double Y, double Z, double W);

internal sealed record Color(double R, double G, double B, double A);

internal sealed record Wave(long Count, Pace Pace);

internal sealed record Spawner(double MoveSpeed, string Title, Color Tint, Wave[] Waves, Transform Home);

/// <summary>A tree of empty values in a type's shape, named as Unity would.</summary>
internal sealed class FakeProperty : IProperty, IPropertySheet
{
    private readonly Type _type;
    private readonly List<FakeProperty> _elements = [];

    public FakeProperty(string name, Type type)
    {
        (Name, _type) = (name, type);
        (Kind, Value) = type.Name switch
        {
            "Boolean" => (PropertyKind.Boolean, new JValue(false)),
            "Int64" => (PropertyKind.WholeNumber, new JValue(0)),
            "Double" => (PropertyKind.Number, new JValue(0.0)),
            "String" => (PropertyKind.Text, new JValue("")),
            "Pace" => (PropertyKind.Choice, new JValue("Slow")),
            "Transform" when name != "" => (PropertyKind.Reference, JValue.CreateNull()),
            _ => (type.IsArray ? PropertyKind.List : PropertyKind.Group, JValue.CreateNull()),
        };
        Fields = Kind != PropertyKind.Group ? [] : [.. type.GetProperties().Select(field => new FakeProperty(
            field.Name.Length == 1 ? field.Name.ToLowerInvariant() : "m_" + field.Name, field.PropertyType))];
    }

    public string Name { get; }
    public PropertyKind Kind { get; }
    public string TypeName => _type.Name;
    public bool Overridden => false;
    public JToken Value { get; set; }
    public IReadOnlyList<string> Choices => Enum.GetNames(_type);
    public IItem? Reference { get; set; }
    public bool IsMissing { get; set; }
    public IReadOnlyList<IProperty> Fields { get; }
    public IProperty Root => this;

    public int Count
    {
        get => _elements.Count;
        set
        {
            _elements.RemoveRange(Math.Min(value, Count), Math.Max(Count - value, 0));
            while (Count < value)
            {
                _elements.Add(new FakeProperty("data", _type.GetElementType()!));
            }
        }
    }

    public IProperty At(int index) => _elements[index];

    public void Dispose()
    {
    }
}
