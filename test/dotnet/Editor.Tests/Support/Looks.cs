namespace UnityEngine.Tests;

/// <summary>In the engine's namespace, where a getter is judged by its name.</summary>
internal sealed class Looks
{
    public int material { get; set; }
    public int sharedMaterial { get; set; }
    public int mesh { get; set; }
}
