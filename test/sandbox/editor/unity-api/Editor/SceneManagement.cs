using System.Linq;
using Simulation;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace UnityEditor.SceneManagement
{
    public enum OpenSceneMode
    {
        Single = 0,
        Additive = 1,
    }

    public enum NewSceneMode
    {
        Single = 0,
        Additive = 1,
    }

    public enum NewSceneSetup
    {
        DefaultGameObjects = 1,
    }

    public sealed class EditorSceneManager : SceneManager
    {
        public static event UnityEngine.Events.UnityAction<Scene, Scene>? activeSceneChangedInEditMode;

        /// <summary>As in Unity, it drops unsaved changes without a word.</summary>
        public static Scene OpenScene(string scenePath, OpenSceneMode mode) =>
            Show(AssetFiles.LoadScene(scenePath), alone: mode == OpenSceneMode.Single);

        public static Scene LoadSceneInPlayMode(string path, LoadSceneParameters parameters) =>
            Show(AssetFiles.LoadScene(path), alone: true);

        public static Scene NewScene(NewSceneSetup setup, NewSceneMode mode)
        {
            var scene = Show(World.Now.Add(new SceneData()), alone: mode == NewSceneMode.Single);
            SetActiveScene(scene);
            new GameObject("Main Camera") { m_TagString = "MainCamera" }.AddComponent<Camera>();
            return scene;
        }

        public static bool SaveScene(Scene scene, string dstScenePath = "", bool saveAsCopy = false)
        {
            World.Now.Assets.SaveScene(scene.Data!, dstScenePath, saveAsCopy);
            return true;
        }

        public static bool MarkSceneDirty(Scene scene) => scene.Data!.m_Dirty = true;

        public static bool CloseScene(Scene scene, bool removeScene) => ClosePreviewScene(scene);

        public static Scene NewPreviewScene() => new(World.Now.Add(new SceneData { IsPreview = true }));

        public static bool IsPreviewScene(Scene scene) => scene.Data?.IsPreview == true;

        public static bool ClosePreviewScene(Scene scene)
        {
            scene.Data!.Release();
            return true;
        }

        private static Scene Show(SceneData scene, bool alone)
        {
            var world = World.Now;
            if (alone)
            {
                var previous = new Scene(world.ActiveScene);
                world.Scenes.ToList().ForEach(open => open.Release());
                (world.ActiveScene, world.History) = (scene, new UndoHistory());
                activeSceneChangedInEditMode?.Invoke(previous, new Scene(scene));
            }

            world.Scenes.Add(scene);
            world.HierarchyChanged = true;
            return new Scene(scene);
        }
    }

    /// <summary>Only tests open one, and it lasts for one domain.</summary>
    public sealed class PrefabStage : ScriptableObject
    {
        internal PrefabStage(string path) =>
            (assetPath, prefabContentsRoot) = (path, PrefabUtility.LoadPrefabContents(path));

        public enum Mode
        {
            InIsolation = 0,
            InContext = 1,
        }

        public Mode mode { get; internal set; }
        public string assetPath { get; }
        public GameObject prefabContentsRoot { get; }
        public Scene scene => prefabContentsRoot.scene;
    }

    public static class PrefabStageUtility
    {
        public static PrefabStage GetCurrentPrefabStage() => World.Now.Stage!;
    }
}

namespace UnityEngine.Events
{
    public delegate void UnityAction<T0, T1>(T0 arg0, T1 arg1);
}
