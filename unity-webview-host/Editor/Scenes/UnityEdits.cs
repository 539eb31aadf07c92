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
            var watch = new EditWatch(services);
            watch.EditedByOthers += OwnScenes.Forget;
            foreach (var name in new[] { "edit", "runSnippet" })
            {
                var edit = services.Methods.Commands[name];
                services.Methods.Commands[name] = args =>
                {
                    watch.AgentEdited();
                    return OwnScenes.During(() => edit(args));
                };
            }

            EditorApplication.playModeStateChanged += _ => watch.PlayModeChanged();
            ObjectChangeEvents.changesPublished += (ref ObjectChangeEventStream stream) =>
            {
                watch.ObjectsChanged();
                // Unlike a scene, an asset keeps what is changed during Play mode.
                if (EditorApplication.isPlaying && ChangesAsset(ref stream))
                {
                    watch.AssetsChanged();
                }
            };
            EditorApplication.projectChanged += watch.AssetsChanged;
            return watch;
        }

        public static bool ChangesAsset(ref ObjectChangeEventStream stream)
        {
            for (var index = 0; index < stream.length; index++)
            {
                if (stream.GetEventType(index) == ObjectChangeKind.ChangeAssetObjectProperties)
                {
                    return true;
                }
            }

            return false;
        }
    }
}
