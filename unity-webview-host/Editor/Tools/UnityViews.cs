using System;
using System.IO;
using System.Linq;
using AgentPanel.Core;
using UnityEditor;
using UnityEngine;
using UnityEngine.Rendering;
using Object = UnityEngine.Object;

namespace AgentPanel.Editor
{
    /// <summary>The Game and Scene views. Nothing here opens or focuses a window.</summary>
    internal sealed class UnityViews : IViews
    {
        public static void AddTo(EditorServices services)
        {
            var folder = Path.Combine(UnityEditorAdapter.ProjectPath, "Temp");
            services.Methods.LongCalls["screenshot"] =
                new ScreenshotCall(new UnityViews(), folder, services.ReadFacts, services.Clock)
                {
                    TakeObject = args => ObjectPictures.Take(new UnityWorld(), args),
                };
            GameViewSize.AddTo(services);
            services.Methods.AddCommand("beep", _ => EditorApplication.Beep());
            services.Methods.UserQueries["beep"] = services.Methods.Commands["beep"];
        }

        public void CaptureNextFrame(string pngPath) => ScreenCapture.CaptureScreenshot(pngPath);

        public byte[] RenderCameras(bool sceneView)
        {
            var cameras = sceneView ? SceneCamera() : GameCameras();
            var size =
                sceneView ? new Vector2(cameras[0].pixelWidth, cameras[0].pixelHeight) : Handles.GetMainGameViewSize();
            var (width, height) = (Math.Max(1, (int)size.x), Math.Max(1, (int)size.y));
            var (target, active) = (RenderTexture.GetTemporary(width, height, 24), RenderTexture.active);
            var picture = new Texture2D(width, height, TextureFormat.RGB24, mipChain: false, linear: false);
            try
            {
                Array.ForEach(cameras, camera => Render(camera, target));
                RenderTexture.active = target;
                picture.ReadPixels(new Rect(0, 0, width, height), 0, 0);
                return picture.EncodeToPNG();
            }
            finally
            {
                RenderTexture.active = active;
                RenderTexture.ReleaseTemporary(target);
                Object.DestroyImmediate(picture);
            }
        }

        private static Camera[] SceneCamera() => SceneView.lastActiveSceneView is var view && view != null
            ? new[] { view.camera }
            : throw new InvalidOperationException("No Scene view is open.");

        private static Camera[] GameCameras()
        {
            var cameras = Camera.allCameras.Where(camera => camera.targetTexture == null && camera.targetDisplay == 0)
                .OrderBy(camera => camera.depth).ToArray();
            if (cameras.Length == 0)
            {
                throw new InvalidOperationException("No enabled camera draws to the Game view.");
            }

            // A render pipeline stacks its other cameras on the base one by itself.
            return GraphicsSettings.currentRenderPipeline == null
                ? cameras
                : new[] { Camera.main != null ? Camera.main : cameras[0] };
        }

        private static void Render(Camera camera, RenderTexture target)
        {
            var own = camera.targetTexture;
            try
            {
                camera.targetTexture = target;
                camera.Render();
            }
            finally
            {
                camera.targetTexture = own;
            }
        }
    }
}
