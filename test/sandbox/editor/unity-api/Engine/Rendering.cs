using System;
using System.IO;
using System.Linq;
using Simulation;

// Every camera with perspective sees the same: a sky above a green ground. Overlay UI is a white strip along the top.

namespace UnityEngine
{
    public sealed class Camera : Behaviour
    {
        [SerializeField] internal LayerMask m_CullingMask = new() { m_Bits = -1 };

        public static Camera main => Array.Find(allCameras, camera => camera.CompareTag("MainCamera"))!;
        public static Camera[] allCameras => World.Now.Running<Camera>().ToArray();

        public RenderTexture targetTexture { get; set; } = null!;
        public int targetDisplay { get; set; }
        public float depth { get; set; }
        public int pixelWidth => 640;
        public int pixelHeight => 400;
        public bool orthographic { get; set; }
        public float orthographicSize { get; set; }
        public float nearClipPlane { get; set; }
        public float farClipPlane { get; set; }
        public bool useOcclusionCulling { get; set; }
        public CameraClearFlags clearFlags { get; set; }
        public Color backgroundColor { get; set; }
        public SceneManagement.Scene scene { get; set; }

        internal (byte R, byte G, byte B) Sky { get; set; } = (90, 150, 230);

        public void Render() => targetTexture.Pixels = orthographic
            ? Silhouettes.SeenBy(this, targetTexture.Size.Width)
            : See(targetTexture.Size.Width, targetTexture.Size.Height);

        /// <summary>RGB rows, top first.</summary>
        internal byte[] See(int width, int height)
        {
            var pixels = new byte[width * height * 3];
            for (var at = 0; at < pixels.Length; at += 3)
            {
                (pixels[at], pixels[at + 1], pixels[at + 2]) =
                    at / 3 / width < height / 2 ? Sky : ((byte)60, (byte)160, (byte)70);
            }

            return pixels;
        }
    }

    public class RenderTexture : Object
    {
        public static RenderTexture active { get; set; } = null!;

        internal (int Width, int Height) Size { get; private set; }
        internal byte[] Pixels { get; set; } = Array.Empty<byte>();

        public static RenderTexture GetTemporary(int width, int height, int depthBuffer) =>
            new() { Size = (width, height) };

        public static void ReleaseTemporary(RenderTexture temp) => temp.Pixels = Array.Empty<byte>();
    }

    public static class ImageConversion
    {
        public static byte[] EncodeToPNG(this Texture2D tex) => Png.Encode(tex.width, tex.height, tex.ReadRows);
    }

    public static class ScreenCapture
    {
        private static string? _wanted;

        public static void CaptureScreenshot(string filename) => _wanted = Native.OnMainThread(filename);

        /// <summary>A game that is paused, or throttled in the background, draws no frame.</summary>
        internal static void EndFrame()
        {
            var state = Native.State;
            if (_wanted != null && state.Playing && !state.Paused && (state.Focused || state.RunInBackground))
            {
                var (width, height) = ((int)state.GameWidth, (int)state.GameHeight);
                var pixels = new Camera().See(width, height);
                Array.Fill(pixels, byte.MaxValue, 0, width * (height / 10) * 3);
                File.WriteAllBytes(_wanted, Png.Encode(width, height, pixels));
                _wanted = null;
            }
        }
    }

    public enum ColorSpace
    {
        Linear = 1,
    }

    public sealed class QualitySettings
    {
        public static ColorSpace activeColorSpace => Native.OnMainThread(ColorSpace.Linear);
    }

    public sealed class Font : Object
    {
    }

    public sealed class Resources
    {
        public static T GetBuiltinResource<T>(string path) where T : Object => Activator.CreateInstance<T>();

        public static T[] FindObjectsOfTypeAll<T>() where T : Object =>
            new Object?[] { Dock.Window, new UnityEditor.GameView(), UnityEditor.ProjectBrowser.Instance }
                .Concat(World.Now.Objects.Values).OfType<T>().ToArray();
    }
}

namespace UnityEngine.Rendering
{
    public abstract class RenderPipelineAsset : ScriptableObject
    {
        public virtual Shader defaultShader => null!;
    }

    public sealed class GraphicsSettings
    {
        public static RenderPipelineAsset currentRenderPipeline => null!;
    }
}
