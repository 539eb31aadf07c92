using System.Collections.Generic;
using System.Linq;
using AgentPanel.Core;
using UnityEditor;

namespace AgentPanel.Editor
{
    /// <summary>
    /// The scenes that a build takes. In Unity 6 the active build profile may have a list of its own.
    /// </summary>
    internal sealed class BuildScenesSheet : IUnitySheet
    {
        private readonly List<(string Path, bool Enabled)> _scenes =
            EditorBuildSettings.scenes.Select(scene => (scene.path, scene.enabled)).ToList();

        public IProperty Root => VirtualProperty.Group("", "", () => new[]
        {
            VirtualProperty.List("scenes", () => _scenes.Count, Resize, Entry),
        });

        public void Apply(string? undoName) => EditorBuildSettings.scenes =
            _scenes.Select(scene => new EditorBuildSettingsScene(scene.Path, scene.Enabled)).ToArray();

        public void Dispose()
        {
        }

        private void Resize(int count)
        {
            _scenes.AddRange(Enumerable.Repeat(("", true), count));
            _scenes.RemoveRange(count, _scenes.Count - count);
        }

        private IProperty Entry(int at) => VirtualProperty.Group("data", "", () => new[]
        {
            VirtualProperty.Leaf(
                "path", PropertyKind.Text, () => _scenes[at].Path,
                path => _scenes[at] = ((string)path!, _scenes[at].Enabled)),
            VirtualProperty.Leaf(
                "enabled", PropertyKind.Boolean, () => _scenes[at].Enabled,
                enabled => _scenes[at] = (_scenes[at].Path, (bool)enabled)),
        });
    }
}
