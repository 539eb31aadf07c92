using AgentPanel.Core;
using UnityEditor;

namespace AgentPanel.Editor
{
    /// <summary>Follows who has edited the project.</summary>
    internal static class UnityEdits
    {
        private static OwnScenes? _ownScenes;

        public static OwnScenes OwnScenes => _ownScenes ??= new OwnScenes(
            new UnitySessionStore(), () => new UnityWorld().Scenes, scene =>
                new UnityAssets().SaveScene(scene, scene.Path));

        public static EditWatch Watch(EditorServices services)
        {
            var (watch, edit) = (new EditWatch(services), services.Methods.Commands["edit"]);
            watch.EditedByOthers += OwnScenes.Forget;
            services.Methods.Commands["edit"] = args =>
            {
                watch.AgentEdited();
                return OwnScenes.During(() => edit(args));
            };
            EditorApplication.playModeStateChanged += _ => watch.PlayModeChanged();
            ObjectChangeEvents.changesPublished += (ref ObjectChangeEventStream _) => watch.ObjectsChanged();
            EditorApplication.projectChanged += watch.AssetsChanged;
            return watch;
        }
    }
}
