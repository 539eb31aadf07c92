// Types whose metadata the tests read from this very assembly.
#pragma warning disable CS0169, CS0649, CA1051, CA1812, CA1822, CA1823, IDE0044, IDE0051, IDE0060, IDE1006
namespace AgentPanel.Host.Tests.Compiled;

[AttributeUsage(AttributeTargets.All)]
internal sealed class WasAttribute : Attribute
{
    public WasAttribute(string name)
    {
    }

    public WasAttribute(bool flag, string? name, Sizes size, string unread)
    {
    }
}

[Serializable]
internal sealed class Lever
{
    [Was("段")]
    private int[]? steps;

    public void Pull(int by)
    {
    }

    public void Push()
    {
    }
}

[Flags]
internal enum Sizes : long
{
    Small = -1,
    Huge = 1L << 40,
}

[Was(true, null, Sizes.Huge, "after the enum")]
internal abstract class Rack<T> : List<T>, IDisposable
{
    public static int Shared;
    public readonly T? Fixed;

    [NonSerialized]
    public Dictionary<string, Slot[]>? Slots;

    [field: Was("old")]
    public float 重さ { get; set; }

    public void Dispose() => Task.Run(() => Shared++);

    internal struct Slot
    {
        public Lever[,] Grid;
    }
}
