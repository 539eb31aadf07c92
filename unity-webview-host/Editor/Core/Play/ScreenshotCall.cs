using System;
using System.IO;
using System.Text;
using System.Threading.Tasks;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    internal interface IViews
    {
        /// <summary>Asks for the Game view's next frame, overlay UI included. It may never come.</summary>
        void CaptureNextFrame(string pngPath);

        /// <returns>A PNG of what the view's cameras see.</returns>
        byte[] RenderCameras(bool sceneView);
    }

    /// <summary>Leaves a picture of a view in a file, for the Worker to read and scale.</summary>
    internal sealed class ScreenshotCall : ILongCall
    {
        // A Game view that is hidden behind another tab draws no frames.
        private const double FramePatience = 1.5;

        private readonly IViews _views;
        private readonly string _folder;
        private readonly Func<EditorFacts> _facts;
        private readonly TickStopwatch _sinceRequest;
        private Task _writing = Task.CompletedTask;

        public ScreenshotCall(IViews views, string folder, Func<EditorFacts> facts, TickClock clock) =>
            (_views, _folder, _facts, _sinceRequest) = (views, folder, facts, new TickStopwatch(clock));

        /// <summary>
        /// Takes the picture for a call that names an object. It gives the PNG, and a description of what it shows.
        /// </summary>
        public Func<JObject, (byte[] Png, JObject Of)>? TakeObject { get; set; }

        public JObject Begin(JObject args)
        {
            if (args["object"] != null)
            {
                var (png, of) = TakeObject!(args);
                var picture = Save(png);
                picture["of"] = of;
                return picture;
            }

            var sceneView = args.Text("view") == "scene";
            if (sceneView || _facts() is not { Playing: true, Paused: false })
            {
                return Render(sceneView);
            }

            var shot = NewShot(overlay: true);
            _sinceRequest.Restart();
            _views.CaptureNextFrame(shot.Text("path"));
            return shot;
        }

        public JToken? Poll(JObject progress)
        {
            if (!_writing.IsCompleted)
            {
                return null;
            }

            var (path, cancelled) = (progress.Text("path"), progress.ContainsKey("cancelled"));
            if (!(bool)progress.Required("overlay"))
            {
                var written = _writing;
                _writing = Task.CompletedTask;
                written.GetAwaiter().GetResult();
            }
            else if (!IsWhole(path))
            {
                if (_sinceRequest.Seconds < FramePatience)
                {
                    return null;
                }

                if (!cancelled)
                {
                    progress.Merge(Render(sceneView: false));
                    return null;
                }
            }

            if (cancelled)
            {
                File.Delete(path);
            }

            return progress;
        }

        public string Cancel(JObject progress)
        {
            progress["cancelled"] = true;
            return "The screenshot was dropped. Nothing was changed.";
        }

        /// <summary>Unity writes the file in its own time. A PNG ends with "IEND" and a checksum.</summary>
        public static bool IsWhole(string path)
        {
            try
            {
                using var file = new BinaryReader(File.Open(path, FileMode.Open, FileAccess.Read, FileShare.ReadWrite));
                file.BaseStream.Seek(-8, SeekOrigin.End);
                return Encoding.ASCII.GetString(file.ReadBytes(4)) == "IEND";
            }
            catch (IOException)
            {
                return false;
            }
        }

        private JObject NewShot(bool overlay) =>
            new() { ["path"] = Path.Combine(_folder, $"AgentPanel-{Guid.NewGuid():N}.png"), ["overlay"] = overlay };

        private JObject Render(bool sceneView) => Save(_views.RenderCameras(sceneView));

        private JObject Save(byte[] png)
        {
            var shot = NewShot(overlay: false);
            var path = shot.Text("path");
            _writing = Task.WhenAll(_writing, Task.Run(() => File.WriteAllBytes(path, png)));
            return shot;
        }
    }
}
