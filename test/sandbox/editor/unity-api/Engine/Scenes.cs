using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Simulation;

namespace UnityEngine.SceneManagement
{
    /// <summary>An object itself, so that Undo and reloads treat its list of roots like any other field.</summary>
    internal sealed class SceneData : Object
    {
        [SerializeField] internal List<Transform> m_Roots = new();
        [SerializeField] internal string m_Path = "";
        [SerializeField] internal bool m_Dirty;

        public bool IsPreview { get; set; }
        public IEnumerable<Object> Everything => m_Roots.SelectMany(root => root.gameObject.Everything);

        internal override void Release()
        {
            Everything.Append(this).ToList().ForEach(World.Now.Remove);
            World.Now.Scenes.Remove(this);
        }
    }

    public readonly struct Scene
    {
        internal Scene(SceneData? data) => Data = data;

        public string path => Data?.m_Path!;
        public string name => Path.GetFileNameWithoutExtension(path);
        public bool isDirty => Data?.m_Dirty == true;
        public bool isLoaded => IsValid();

        internal SceneData? Data { get; }

        public static bool operator ==(Scene lhs, Scene rhs) => ReferenceEquals(lhs.Data, rhs.Data);

        public static bool operator !=(Scene lhs, Scene rhs) => !(lhs == rhs);

        public bool IsValid() => Data != null;

        public GameObject[] GetRootGameObjects() => Data!.m_Roots.Select(root => root.gameObject).ToArray();

        public override bool Equals(object? other) => other is Scene scene && this == scene;

        public override int GetHashCode() => Data?.Id ?? 0;
    }

    public enum LoadSceneMode
    {
        Single = 0,
    }

    public struct LoadSceneParameters
    {
        public LoadSceneParameters(LoadSceneMode mode)
        {
        }
    }

    public class SceneManager
    {
        public static int sceneCount => World.Now.Scenes.Count;

        public static Scene GetSceneAt(int index) => new(World.Now.Scenes[index]);

        public static Scene GetActiveScene() => new(World.Now.ActiveScene);

        public static bool SetActiveScene(Scene scene)
        {
            (World.Now.ActiveScene, World.Now.HierarchyChanged) = (scene.Data!, true);
            return true;
        }

        public static void MoveGameObjectToScene(GameObject go, Scene scene) => go.transform.MoveUnder(
            null, go.transform.parent == null ? scene.Data : throw new ArgumentException("It is not a root."));
    }
}
