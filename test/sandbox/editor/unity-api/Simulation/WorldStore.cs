using System;
using System.Linq;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;
using UnityEditor.SceneManagement;
using UnityEngine.SceneManagement;

namespace Simulation
{
    /// <summary>Carries the world through a reload, and the scenes back out of Play mode.</summary>
    internal static class WorldStore
    {
        public static string Write() => new JObject
        {
            ["objects"] = new JArray(World.Now.Objects.Values.Select(Records.Of)),
            ["scenes"] = new JArray(World.Now.Scenes.Select(scene => scene.Id)),
            ["active"] = World.Now.ActiveScene.Id,
            ["assets"] = JObject.FromObject(World.Now.Assets.MainIds),
            ["goneAssets"] = JObject.FromObject(World.Now.Assets.GoneIds),
            ["selected"] = new JArray(World.Now.Selected),
            ["history"] = World.Now.History.ToJson(),
        }.ToString(Formatting.None);

        /// <param name="saved">Null when the project is opened.</param>
        public static void Open(string? saved)
        {
            var world = World.Now;
            if (saved == null)
            {
                world.Assets.Import();
                var first =
                    world.Assets.MainIds.Keys.Where(path => path.EndsWith(".unity", StringComparison.Ordinal)).Min();
                _ = first != null
                    ? EditorSceneManager.OpenScene(first, OpenSceneMode.Single)
                    : EditorSceneManager.NewScene(NewSceneSetup.DefaultGameObjects, NewSceneMode.Single);
                return;
            }

            var data = Parse(saved);
            Records.Restore(data["objects"]!.ToList());
            RestoreScenes(data);
            world.Selected = data["selected"]!.Values<int>().ToArray();
            foreach (var (path, id) in (JObject)data["assets"]!)
            {
                world.Assets.MainIds[path] = (int)id!;
            }

            foreach (var (key, id) in (JObject)data["goneAssets"]!)
            {
                world.Assets.GoneIds[key] = (int)id!;
            }
        }

        /// <summary>
        /// Assets keep what was done to them. Scripts are made anew, so their other fields start over.
        /// </summary>
        public static void LeavePlay()
        {
            var data = Parse(Native.State.WorldBeforePlay!);
            foreach (var target in World.Now.Objects.Values.Where(one => one.InFile == null).ToList())
            {
                World.Now.Remove(target);
            }

            var records = data["objects"]!.Where(record => record["file"] == null).ToList();
            records.ForEach(record => World.Now.Add(Serializer.Blank(Records.TypeOf(record)), (int)record["id"]!));
            Records.Restore(records);
            RestoreScenes(data);
            Native.State.WorldBeforePlay = null;
        }

        public static JObject Parse(string text)
        {
            using var reader = new JsonTextReader(new System.IO.StringReader(text));
            reader.DateParseHandling = DateParseHandling.None;
            return JObject.Load(reader);
        }

        private static void RestoreScenes(JObject data)
        {
            var world = World.Now;
            world.Scenes.Clear();
            world.Scenes.AddRange(data["scenes"]!.Select(id => (SceneData)world.Objects[(int)id]));
            world.ActiveScene = (SceneData)world.Objects[(int)data["active"]!];
            world.History = UndoHistory.From(data["history"]!);
        }
    }
}
