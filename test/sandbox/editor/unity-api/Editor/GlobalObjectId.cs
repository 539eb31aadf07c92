using System.Linq;
using Simulation;
using UnityEngine;

namespace UnityEditor
{
    /// <summary>A file's GUID, and an object's number in that file.</summary>
    public struct GlobalObjectId
    {
        private const string Prefix = "GlobalObjectId_V1-";
        private string _guid;

        private ulong _number;

        /// <summary>As in Unity, an object of a prefab instance has two numbers, and in Play mode one.</summary>
        public ulong targetPrefabId { get; private set; }

        public readonly ulong targetObjectId => _number ^ targetPrefabId;

        public static GlobalObjectId GetGlobalObjectIdSlow(Object targetObject) =>
            targetObject.InFile is var (guid, number) ? new() { _guid = guid, _number = (ulong)number }
            : GuidOfScene(World.SceneOf(targetObject)?.m_Path) is { } scene
                ? new()
                {
                    _guid = scene,
                    _number = (ulong)AssetFiles.NumberInScene(targetObject),
                    targetPrefabId = Prefabs.SourceOf(targetObject) != null && !Native.State.Playing ? 1ul << 40 : 0,
                }
                : default;

        public static Object GlobalObjectIdentifierToObjectSlow(GlobalObjectId id) => World.Now.Scenes
            .Where(scene => GuidOfScene(scene.m_Path) == id._guid).SelectMany(scene => scene.Everything)
            .FirstOrDefault(one => (ulong)one.InScene == id._number)
            ?? World.Now.Objects.Values.FirstOrDefault(one => one.InFile == (id._guid, (int)id._number))!;

        public static bool TryParse(string stringValue, out GlobalObjectId id)
        {
            var dash = stringValue.LastIndexOf('-');
            var parsed = ulong.TryParse(stringValue[(dash + 1)..], out var number) && dash > Prefix.Length;
            id = parsed ? new() { _guid = stringValue[Prefix.Length..dash], _number = number } : default;
            return parsed;
        }

        public override string ToString() => $"{Prefix}{_guid}-{_number}";

        private static string? GuidOfScene(string? path) => World.Now.Assets.Main(path ?? "")?.InFile?.Guid;
    }
}
