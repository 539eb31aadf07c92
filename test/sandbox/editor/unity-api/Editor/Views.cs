using Simulation;
using UnityEngine;

namespace UnityEditor
{
    public static class PlayModeWindow
    {
        public static void GetRenderingResolution(out uint width, out uint height) =>
            (width, height) = (Native.State.GameWidth, Native.State.GameHeight);

        public static void SetCustomRenderingResolution(uint width, uint height, string baseName)
        {
            var (state, sizes) = (Native.State, Native.State.GameSizes);
            if ((state.GameSize = sizes.FindIndex(size => size.Name == baseName)) < 0)
            {
                state.GameSize = sizes.Count;
                sizes.Add(default);
            }

            sizes[state.GameSize] = (baseName, width, height);
        }
    }

    public class Handles
    {
        public static Vector2 GetMainGameViewSize() => new(Native.State.GameWidth, Native.State.GameHeight);
    }

    public class SceneView : EditorWindow
    {
        public static SceneView lastActiveSceneView { get; } = new();

        public Camera camera { get; } = new() { Sky = (110, 110, 110) };
    }

    internal sealed class GameView : EditorWindow
    {
        public int selectedSizeIndex => Native.State.GameSize;

        public void SizeSelectionCallback(int indexClicked, object objectSelected) =>
            Native.State.GameSize = indexClicked;
    }
}
