using System;
using System.IO;
using System.Linq;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;
using Simulation;
using UnityEditor;
using UnityEngine;
using Object = UnityEngine.Object;

namespace SimulatedEditor
{
    /// <summary>What the user does in Unity's other windows. None of it goes through the package.</summary>
    internal static class SceneCommands
    {
        private const int MaxDumped = 500;

        /// <param name="paths">With " | " between them.</param>
        public static void Select(string paths) => Selection.objects = Split(paths).Select(Find).ToArray();

        /// <summary>An absolute path is a file from the system's file manager.</summary>
        public static void Drop(string paths)
        {
            WindowCommands.Activate();
            var objects = Split(paths).Where(path => !Path.IsPathRooted(path)).Select(Find).ToArray();
            DragAndDrop.objectReferences = objects;
            DragAndDrop.paths = Split(paths).Where(Path.IsPathRooted)
                .Concat(objects.Select(AssetDatabase.GetAssetPath).Where(path => path != "")).ToArray();
            (DragAndDrop.visualMode, DragAndDrop.Accepted) = (DragAndDropVisualMode.Rejected, false);
            Dock.Send(new Event { type = EventType.DragUpdated });
            if (DragAndDrop.visualMode != DragAndDropVisualMode.Rejected)
            {
                Dock.Send(new Event { type = EventType.DragPerform });
            }

            if (!DragAndDrop.Accepted)
            {
                throw new CommandException("the window does not take that");
            }
        }

        /// <summary>Like a drag in the Inspector, it begins an Undo group and leaves it open.</summary>
        public static void Inspector(Arguments args)
        {
            var node = Find(args.Quotable("object"));
            var components = (node as GameObject)?.m_Component ?? new();
            var names = args.Word("Component.field").Split('.');
            var target = components.Prepend<Object>(node).FirstOrDefault(one => one.GetType().Name == names[0])
                ?? throw new CommandException($"{node.name} has no {names[0]}");
            using var serialized = new SerializedObject(target);
            var field = (names.Length > 1 ? serialized.Data.SelectToken(string.Join(".", names[1..])) : null)
                ?? throw new CommandException($"{names[0]} has no such field");
            var text = args.Text("value");
            field.Replace(field.Type == JTokenType.String ? text : Value(text));
            Undo.IncrementCurrentGroup();
            serialized.ApplyModifiedProperties();
            if (node is GameObject && AssetDatabase.GetAssetPath(node) is { Length: > 0 } prefab)
            {
                PrefabUtility.SavePrefabAsset((GameObject)AssetDatabase.LoadMainAssetAtPath(prefab), out _);
            }
        }

        /// <summary>Adds the root "Spawned", with that many children.</summary>
        public static void Spawn(int count)
        {
            var root = new GameObject("Spawned").transform;
            for (var number = 1; number <= count; number++)
            {
                new GameObject($"Object {number}").transform.SetParent(root, worldPositionStays: false);
            }
        }

        public static JObject Describe()
        {
            var world = World.Now;
            var nodes = world.Scenes.SelectMany(scene => scene.Everything).OfType<GameObject>().ToList();
            var serializer = new Serializer(target => target == null ? "Missing" : PathOf(target), (_, _) => null);
            JObject Fields(Object target) => new(serializer.Write(target).Properties().Where(field => field.Name
                is not ("m_Name" or "m_CorrespondingSourceObject" or "m_GameObject" or "m_Children" or "m_Father")));
            return new JObject
            {
                ["path"] = world.ActiveScene.m_Path,
                ["dirty"] = world.ActiveScene.m_Dirty,
                ["count"] = nodes.Count,
                ["objects"] = new JArray(nodes.Take(MaxDumped).Select(node => new JObject
                {
                    ["path"] = PathOf(node),
                    ["active"] = node.activeSelf,
                    ["prefab"] = Prefabs.IsInstanceRoot(node) ? PathOf(Prefabs.SourceOf(node)!) : null,
                    ["components"] =
                        new JObject(node.m_Component.GroupBy(part => part.GetType().Name).SelectMany(same =>
                        same.Select(
                            (part, at) => new JProperty(at == 0 ? same.Key : $"{same.Key}[{at}]", Fields(part))))),
                })),
                ["selection"] = new JArray(Selection.objects.Select(PathOf)),
                ["undo"] = new JArray(world.History.Steps),
                ["redo"] = world.History.Redos,
            };
        }

        private static string[] Split(string paths) => paths.Split(" | ", StringSplitOptions.RemoveEmptyEntries);

        /// <summary>JSON, or else the path of an object to refer to.</summary>
        private static JToken Value(string text)
        {
            try
            {
                return JToken.Parse(text);
            }
            catch (JsonException)
            {
                return Find(text).Id;
            }
        }

        private static Object Find(string path) => AssetDatabase.LoadMainAssetAtPath(path)
            ?? World.Now.Scenes.SelectMany(scene => scene.Everything).FirstOrDefault(one => PathOf(one) == path)
            ?? throw new CommandException($"nothing is at \"{path}\"");

        private static string PathOf(Object target) =>
            (target as GameObject ?? (target as Component)?.gameObject)?.transform.parent is { } above
                ? $"{PathOf(above)}/{target.name}"
                : target.InFile != null ? AssetDatabase.GetAssetPath(target) : target.name;
    }
}
