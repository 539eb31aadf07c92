using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>A run's pictures. None is waited for during the run, since that would take a varying time.</summary>
    internal sealed class RunShots
    {
        private readonly IViews _views;
        private readonly string _folder;
        private readonly List<(int Frame, string Path, byte[]? Cameras)> _shots = new();

        public RunShots(IViews views, string folder) => (_views, _folder) = (views, folder);

        public bool AreWritten => _shots.All(shot => ScreenshotCall.IsWhole(shot.Path));

        /// <summary>A hidden Game view never gives its frame, so what the cameras see now is kept too.</summary>
        public void Take(int frame)
        {
            var path = NewPath();
            _views.CaptureNextFrame(path);
            _shots.Add((frame, path, RenderCameras()));
        }

        public JArray Collect() => new(_shots.Select(shot =>
        {
            var (overlay, path) = ScreenshotCall.IsWhole(shot.Path) ? (true, shot.Path) : (false, NewPath());
            if (!overlay && shot.Cameras != null)
            {
                File.WriteAllBytes(path, shot.Cameras);
            }

            return new JObject
            {
                ["frame"] = shot.Frame,
                ["path"] = overlay || shot.Cameras != null ? path : null,
                ["overlay"] = overlay,
            };
        }));

        private string NewPath() => Path.Combine(_folder, $"AgentPanel-{Guid.NewGuid():N}.png");

        private byte[]? RenderCameras()
        {
            try
            {
                return _views.RenderCameras(sceneView: false);
            }
            catch (InvalidOperationException)
            {
                // A game of overlay UI alone has no camera.
                return null;
            }
        }
    }
}
