using AgentPanel.Core;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine.SceneManagement;

namespace AgentPanel.Editor
{
    /// <summary>What the user has selected and opened, and the windows that links lead to.</summary>
    internal sealed class UnityContext : IUserWindows
    {
        private static readonly string[] ImageFilter = { "Images", "png,jpg,jpeg,gif,webp" };

        public static void AddTo(EditorServices services)
        {
            UserQueries.AddTo(services.Methods, () => new UnityWorld(), new UnityAssets(), new UnityContext());
            var watch = new ContextWatch(services, Read);
            Selection.selectionChanged += watch.MayHaveChanged;
            // These two also tell of renames, of loaded and saved scenes, and of Prefab Mode.
            EditorApplication.hierarchyChanged += watch.MayHaveChanged;
            EditorApplication.projectChanged += watch.MayHaveChanged;
            EditorSceneManager.activeSceneChangedInEditMode += (_, _) => watch.MayHaveChanged();
        }

        public void Ping(string asset) => EditorGUIUtility.PingObject(AssetDatabase.LoadMainAssetAtPath(asset));

        public void PingInHierarchy(IItem item) => EditorGUIUtility.PingObject(UnityItem.Unwrap(item));

        public void OpenAt(string asset, int line) =>
            AssetDatabase.OpenAsset(AssetDatabase.LoadMainAssetAtPath(asset), line);

        public string? PickImage() =>
            EditorUtility.OpenFilePanelWithFilters(PanelService.Session.Wording.PickImage, "", ImageFilter)
                is { Length: > 0 } path ? path : null;

        private static (int Selected, string Name, int Key, string? Scene) Read()
        {
            var (active, stage) = (Selection.activeObject, PrefabStageUtility.GetCurrentPrefabStage());
            var scene = stage != null ? ProjectPaths.NameOf(stage.assetPath) : SceneManager.GetActiveScene().name;
            var (count, name) = active != null ? (Selection.count, active.name) : (0, "");
            // An object's hash code is its instance id.
            var key = active != null ? active.GetHashCode() : 0;
            return (count, name, key, scene == "" ? "Untitled" : scene);
        }
    }
}
