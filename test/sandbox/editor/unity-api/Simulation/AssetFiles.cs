using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;
using UnityEditor;
using UnityEngine;
using UnityEngine.SceneManagement;
using Object = UnityEngine.Object;

namespace Simulation
{
    /// <summary>
    /// The project's files as objects. Scenes, prefabs, materials and .asset files are JSON here, not Unity's YAML,
    /// and hold their own GUID, so there are no .meta files. A known file is read again only by name.
    /// </summary>
    internal sealed class AssetFiles
    {
        private static readonly string[] Roots = { "Assets", "Packages" };
        private static readonly string[] OwnFormats = { ".unity", ".prefab", ".mat", ".asset" };
        private readonly Dictionary<string, string> _paths = new();

        public Dictionary<string, int> MainIds { get; } = new();

        /// <summary>By GUID and number: objects that left with their file, and have the same id if it returns.</summary>
        public Dictionary<string, int> GoneIds { get; } = new();

        public static string OnDisk(string path) => Path.Combine(Native.State.ProjectPath, path);

        /// <summary>Null for a file of another format.</summary>
        public static JObject? Read(string path) =>
            OwnFormats.Contains(Path.GetExtension(path)) && File.Exists(OnDisk(path))
            && File.ReadAllText(OnDisk(path)) is var text && text.StartsWith('{') ? WorldStore.Parse(text) : null;

        public static IEnumerable<Object> Contents(Object main) => (main as GameObject)?.Everything ?? new[] { main };

        public Object? Main(string path) => MainIds.TryGetValue(path, out var id) ? World.Now.Objects[id] : null;

        /// <summary>The index is made again whenever it has no right answer, so nothing has to keep it current.</summary>
        public string PathOf(string guid)
        {
            if (!_paths.TryGetValue(guid, out var path) || Main(path)?.InFile?.Guid != guid)
            {
                _paths.Clear();
                foreach (var (known, id) in MainIds)
                {
                    _paths.TryAdd(World.Now.Objects[id].InFile?.Guid ?? "", known);
                }
            }

            return _paths.GetValueOrDefault(guid, "");
        }

        public void Import()
        {
            var paths = Roots.Where(root => Directory.Exists(OnDisk(root)))
                .SelectMany(root => Directory.GetFileSystemEntries(OnDisk(root), "*", SearchOption.AllDirectories))
                .Select(entry => Path.GetRelativePath(OnDisk(""), entry))
                .Where(path => !path.Split('/').Any(name => name.StartsWith('.') || name.EndsWith('~')))
                .Where(path => Path.GetExtension(path) != ".meta" && path != "Packages/manifest.json")
                .Append("Assets").ToHashSet();
            foreach (var gone in MainIds.Keys.Where(path => !paths.Contains(path)).ToList())
            {
                Remember(Main(gone)!);
                Main(gone)!.Release();
                MainIds.Remove(gone);
            }

            // All are made before any is filled, since files refer to each other.
            paths.Where(path => !MainIds.ContainsKey(path)).OrderBy(path => path, StringComparer.Ordinal).ToList()
                .Select(Begin).ToList().ForEach(fill => fill());
            World.Now.ProjectChanged = true;
        }

        public void Reimport(string path)
        {
            if (Main(path) is { } known and not SceneAsset && Read(path) != null)
            {
                Remember(known);
                Contents(known).ToList().ForEach(World.Now.Remove);
                MainIds.Remove(path);
            }

            Import();
            Prefabs.UpdateInstances();
        }

        /// <summary>For an asset that is one object, such as a material.</summary>
        public bool DiffersFromFile(Object main)
        {
            if (main.InFile is not var (guid, _) || Read(PathOf(guid)) is not { } file)
            {
                return false;
            }

            var saved = Serializer.Blank(main.GetType());
            Records.Fill(saved, file["objects"]![0]!, Reader(new() { [1] = main }));
            saved.m_Name = main.m_Name;
            return !JToken.DeepEquals(Serializer.ById.Write(saved), Serializer.ById.Write(main));
        }

        /// <summary>As in Unity it is random, so that no object takes over the number of one that was deleted.</summary>
        public static int NumberInScene(Object target) => target.InScene != 0
            ? target.InScene
            : target.InScene = System.Security.Cryptography.RandomNumberGenerator.GetInt32(1_000_000, int.MaxValue);

        public static SceneData LoadScene(string path)
        {
            var file = Read(path) ?? throw new ArgumentException($"{path} is not a simulated scene.");
            var (objects, fill) = Load(file, _ => null);
            fill();
            objects.ToList().ForEach(one => one.Value.InScene = one.Key);
            var scene = (SceneData)objects[1];
            (scene.m_Path, scene.m_Dirty) = (path, false);
            scene.m_Roots.ForEach(root => root.Scene = scene);
            Prefabs.UpdateInstances();
            return scene;
        }

        public void SaveScene(SceneData scene, string path, bool asCopy)
        {
            var before = (scene.m_Path, scene.m_Dirty);
            (scene.m_Path, scene.m_Dirty) = (path, false);
            var numbers = scene.Everything.Prepend(scene)
                .ToDictionary(one => one, one => one == scene ? 1 : NumberInScene(one));
            Write(path, Main(path)?.InFile?.Guid ?? NewGuid(), numbers);
            if (asCopy)
            {
                (scene.m_Path, scene.m_Dirty) = before;
            }
            else
            {
                Import();
            }
        }

        public void Save(Object main, string path)
        {
            var (guid, all) = (main.InFile?.Guid ?? NewGuid(), Contents(main).ToList());
            foreach (var added in all.Where(one => one.InFile == null))
            {
                added.InFile = (guid, all.Max(one => one.InFile?.Number ?? 0) + 1);
            }

            (main.m_Name, MainIds[path], World.Now.ProjectChanged) =
                (Path.GetFileNameWithoutExtension(path), main.Id, true);
            Write(path, guid, all.ToDictionary(one => one, one => one.InFile!.Value.Number));
        }

        public static string NewGuid() => Guid.NewGuid().ToString("N");

        private static void Write(string path, string guid, Dictionary<Object, int> numbers)
        {
            var serializer = new Serializer(
                target => numbers.TryGetValue(target, out var number) ? number
                    : target.InFile is var (file, inFile) ? new JArray(file, inFile) : null,
                (_, _) => null);
            var lines = numbers.Select(one => Records.Of(one.Key, one.Value, serializer).ToString(Formatting.None));
            File.WriteAllText(OnDisk(path), $"{{\"guid\":\"{guid}\",\"objects\":[\n{string.Join(",\n", lines)}\n]}}\n");
        }

        private void Remember(Object main)
        {
            foreach (var one in Contents(main))
            {
                GoneIds[$"{one.InFile?.Guid}/{one.InFile?.Number}"] = one.Id;
            }
        }

        private Action Begin(string path)
        {
            var (file, extension) = (Read(path), Path.GetExtension(path));
            var guid = (string?)file?["guid"] ?? path;
            int? EarlierId(int number) => GoneIds.Remove($"{guid}/{number}", out var id) ? id : null;
            var (objects, fill) = file != null && extension != ".unity" ? Load(file, EarlierId) : (new(), () => { });
            if (objects.Count == 0)
            {
                objects[1] = World.Now.Add<Object>(
                    extension switch
                    {
                        ".unity" => new SceneAsset(),
                        ".cs" => new MonoScript(),
                        _ =>
                        new DefaultAsset()
                    });
            }

            objects.ToList().ForEach(one => one.Value.InFile = (guid, one.Key));
            MainIds[path] = objects[1].Id;
            return fill + (() => objects[1].m_Name = Path.GetFileNameWithoutExtension(path));
        }

        private static (Dictionary<int, Object> Objects, Action Fill) Load(JObject file, Func<int, int?> earlierId)
        {
            var records = file["objects"]!.ToList();
            var objects = records.ToDictionary(
                record => (int)record["id"]!,
                record => earlierId((int)record["id"]!) is { } id
                    ? World.Now.Revive(id, Records.TypeOf(record))
                    : World.Now.Add(Serializer.Blank(Records.TypeOf(record))));
            // A file may leave out what has its first value.
            objects.Values.ToList().ForEach(one =>
                Serializer.ById.Read(one, Serializer.ById.Write(Serializer.Blank(one.GetType()))));
            var serializer = Reader(objects);
            return (objects, () =>
                records.ForEach(record => Records.Fill(objects[(int)record["id"]!], record, serializer)));
        }

        /// <summary>An object of a file that is still being filled is not yet among its main object's contents.</summary>
        private Object? Find(string guid, int number) =>
            Main(PathOf(guid)) is { } main && main.InFile == (guid, number)
                ? main
                : World.Now.Objects.Values.FirstOrDefault(one => one.InFile == (guid, number));

        private static Serializer Reader(Dictionary<int, Object> own) => new(_ => null, (reference, type) =>
            World.Now.Reference(
                (reference is JArray other
                    ? World.Now.Assets.Find((string)other[0]!, (int)other[1])
                    : own.GetValueOrDefault((int)reference))?.Id ?? ++Native.State.LastObjectId,
                type));
    }
}
