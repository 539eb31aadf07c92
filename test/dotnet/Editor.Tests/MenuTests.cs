using UnityEditor;
using UnityEngine;

namespace AgentPanel.Editor.Tests;

[Collection(nameof(StandInEditor))]
public sealed class MenuTests
{
    [Theory]
    [InlineData("another window")]
    [InlineData("the Project window")]
    [InlineData("no window")]
    public void ACreateItemWritesItsAssetWhereverTheKeyboardIs(string focused)
    {
        using var unity = new UnityLayerRig();
        (focused == "another window" ? new SceneView()
            : focused == "no window" ? null : (EditorWindow)ProjectBrowser.Instance)?.Focus();

        var outcome = unity.Call("menu", "{item:'Assets/Create/Folder'}")!;

        Assert.True(Directory.Exists(unity.OnDisk("Assets/New Folder")));
        Assert.StartsWith("Assets/New Folder", (string)outcome["selection"]![0]!);
    }

    [Theory]
    [InlineData("Assets/Create/Folder", true)]
    [InlineData("Window/Project", false)]
    public void TheKeyboardGoesBackUnlessAWindowWasAskedFor(string item, bool goesBack)
    {
        using var unity = new UnityLayerRig();
        var typingIn = new SceneView();
        typingIn.Focus();
        unity.Call("menu", $"{{item:'{item}'}}");
        Assert.Same(goesBack ? typingIn : ProjectBrowser.Instance, EditorWindow.focusedWindow);
    }

    [Theory]
    [InlineData("Tools/Complain", "No lightmap.")]
    [InlineData("Tools/Throw", "InvalidOperationException: No target.")]
    [InlineData("Tools/Warn", null)]
    public void TheErrorsThatAnItemLogsAreInItsOutcome(string item, string? error)
    {
        using var unity = new UnityLayerRig();
        var outcome = unity.Call("menu", $"{{item:'{item}'}}")!;
        Assert.Equal(error, (string?)outcome["errors"]?.Single());
    }

    [MenuItem("Window/Project")]
    internal static void ShowProject() => ProjectBrowser.Instance.Focus();

    [MenuItem("Tools/Complain")]
    internal static void Complain() => Debug.LogError("No lightmap.");

    [MenuItem("Tools/Throw")]
    internal static void Throw() => throw new InvalidOperationException("No target.");

    [MenuItem("Tools/Warn")]
    internal static void Warn() => Debug.LogWarning("Slow.");
}
