using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Newtonsoft.Json.Linq;
using Simulation;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    public class DefaultAsset : Object
    {
    }

    public class SceneAsset : Object
    {
    }

    public class MonoScript : Object
    {
    }

    [Flags]
    public enum ImportAssetOptions
    {
        ForceUpdate = 1,
        ImportRecursive = 256,
    }

    public sealed class AssetDatabase
    {
        private static AssetFiles Files => World.Now.Assets;

        public static bool IsAssetImportWorkerProcess() => Native.OnMainThread(false);

        public static void Refresh() => Compiling.Refresh();

        public static void DisallowAutoRefresh() => Native.State.AutoRefreshHolds++;

        public static void AllowAutoRefresh() => Native.State.AutoRefreshHolds--;

        public static string[] GetAllAssetPaths() => Files.MainIds.Keys.ToArray();

        public static string GetAssetPath(Object assetObject) =>
            assetObject.InFile is var (guid, _) ? Files.PathOf(guid) : "";

        public static string GUIDToAssetPath(string guid) => Files.PathOf(guid);

        public static string AssetPathToGUID(string path) => Files.Main(path)?.InFile?.Guid ?? "";

        public static Object[] LoadAllAssetsAtPath(string assetPath) =>
            new[] { SettingsStore.At(assetPath) ?? Files.Main(assetPath) }.OfType<Object>().ToArray();

        public static Object LoadMainAssetAtPath(string assetPath) => Files.Main(assetPath)!;

        /// <summary>There are no sub-assets here.</summary>
        public static Object[] LoadAllAssetRepresentationsAtPath(string assetPath) => Array.Empty<Object>();

        public static Type GetMainAssetTypeAtPath(string assetPath) => Files.Main(assetPath)?.GetType()!;

        public static bool IsValidFolder(string path) =>
            Files.Main(path) != null && Directory.Exists(AssetFiles.OnDisk(path));

        public static bool IsNativeAsset(Object obj) => obj is Material or ScriptableObject or Mesh;

        public static void SaveAssets()
        {
            Native.State.Opened.Add("Saved assets");
            SettingsStore.SaveProject();
        }

        /// <summary>Files are imported as they are written here, so these only check the thread.</summary>
        public static void StartAssetEditing() => Native.RequireMainThread();

        public static void StopAssetEditing() => Native.RequireMainThread();

        /// <summary>Understands words of the name, and one "t:".</summary>
        public static string[] FindAssets(string filter, string[] searchInFolders)
        {
            const StringComparison AnyCase = StringComparison.OrdinalIgnoreCase;
            static bool Fits(string word, Object main) => word.StartsWith("t:", AnyCase)
                ? (main is GameObject ? "Prefab GameObject" : main.GetType().Name).Contains(word[2..], AnyCase)
                    || AssetImporter.TypeFor(GetAssetPath(main))?.Name.StartsWith(word[2..], AnyCase) == true
                : main.name.Contains(word, AnyCase);
            return GetAllAssetPaths().Where(path => searchInFolders.Any(folder => IsIn(path, folder) && path != folder))
                .Select(LoadMainAssetAtPath).Where(main => filter.Split(' ').All(word => Fits(word, main)))
                .Select(main => main.InFile!.Value.Guid).ToArray();
        }

        public static string[] GetDependencies(string pathName, bool recursive) =>
            (AssetFiles.Read(pathName)?.Descendants() ?? Array.Empty<JToken>()).OfType<JArray>()
            .Where(pair => pair.Count == 2 && pair[0].Type == JTokenType.String)
            .Select(pair => Files.PathOf((string)pair[0]!)).Where(path => path != "").Distinct().ToArray();

        public static string CreateFolder(string parentFolder, string newFolderName)
        {
            if (!IsValidFolder(parentFolder))
            {
                return "";
            }

            // A name that is taken on disk gets a number, whether or not it has been imported.
            var path = $"{parentFolder}/{newFolderName}";
            for (var number = 1; Directory.Exists(AssetFiles.OnDisk(path)); number++)
            {
                path = $"{parentFolder}/{newFolderName} {number}";
            }

            Directory.CreateDirectory(AssetFiles.OnDisk(path));
            Files.Import();
            return Files.Main(path)!.InFile!.Value.Guid;
        }

        public static void ImportAsset(string path) => Files.Import();

        public static void ImportAsset(string path, ImportAssetOptions options) => Files.Reimport(path);

        public static bool IsMainAssetAtPathLoaded(string assetPath) => Files.Main(assetPath) != null;

        public static void CreateAsset(Object asset, string path) => Files.Save(World.Now.Add(asset), path);

        public static void SaveAssetIfDirty(Object obj) => Files.Save(obj, GetAssetPath(obj));

        public static bool CopyAsset(string path, string newPath)
        {
            foreach (var from in Within(path))
            {
                var to = AssetFiles.OnDisk(newPath + from[path.Length..]);
                if (IsValidFolder(from))
                {
                    Directory.CreateDirectory(to);
                }
                else if (AssetFiles.Read(from)?["guid"] is { } guid)
                {
                    File.WriteAllText(
                        to, File.ReadAllText(AssetFiles.OnDisk(from)).Replace($"{guid}", AssetFiles.NewGuid()));
                }
                else
                {
                    File.Copy(AssetFiles.OnDisk(from), to);
                }
            }

            Files.Import();
            return Files.Main(newPath) != null;
        }

        public static string MoveAsset(string oldPath, string newPath)
        {
            Action<string, string> move = IsValidFolder(oldPath) ? Directory.Move : File.Move;
            move(AssetFiles.OnDisk(oldPath), AssetFiles.OnDisk(newPath));
            foreach (var from in Within(oldPath))
            {
                var to = newPath + from[oldPath.Length..];
                Files.MainIds.Remove(from, out var id);
                (Files.MainIds[to], World.Now.Objects[id].m_Name) = (id, Path.GetFileNameWithoutExtension(to));
                World.Now.Scenes.FindAll(scene => scene.m_Path == from).ForEach(scene => scene.m_Path = to);
            }

            Files.Import();
            return "";
        }

        public static bool MoveAssetToTrash(string path) => DeleteAsset(path);

        public static bool DeleteAsset(string path)
        {
            var known = Files.Main(path) != null;
            if (IsValidFolder(path))
            {
                Directory.Delete(AssetFiles.OnDisk(path), recursive: true);
            }
            else if (known)
            {
                File.Delete(AssetFiles.OnDisk(path));
            }

            Files.Import();
            return known;
        }

        public static bool OpenAsset(Object target, int lineNumber)
        {
            Native.State.Opened.Add($"Opened {GetAssetPath(target)}:{lineNumber}");
            return true;
        }

        private static bool IsIn(string path, string folder) =>
            (path + "/").StartsWith(folder + "/", StringComparison.Ordinal);

        private static List<string> Within(string path) =>
            GetAllAssetPaths().Where(one => IsIn(one, path)).OrderBy(one => one.Length).ToList();
    }
}
