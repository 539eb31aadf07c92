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

        public ulong targetObjectId { get; private set; }

        public static GlobalObjectId GetGlobalObjectIdSlow(Object targetObject) =>
            targetObject.InFile is var (guid, number) ? new() { _guid = guid, targetObjectId = (ulong)number }
            : GuidOfScene(World.SceneOf(targetObject)?.m_Path) is { } scene
                ? new() { _guid = scene, targetObjectId = (ulong)AssetFiles.NumberInScene(targetObject) }
                : default;

        public static Object GlobalObjectIdentifierToObjectSlow(GlobalObjectId id) => World.Now.Scenes
            .Where(scene => GuidOfScene(scene.m_Path) == id._guid).SelectMany(scene => scene.Everything)
            .FirstOrDefault(one => (ulong)one.InScene == id.targetObjectId)
            ?? World.Now.Objects.Values.FirstOrDefault(one => one.InFile == (id._guid, (int)id.targetObjectId))!;

        public static bool TryParse(string stringValue, out GlobalObjectId id)
        {
            var dash = stringValue.LastIndexOf('-');
            var parsed = ulong.TryParse(stringValue[(dash + 1)..], out var number) && dash > Prefix.Length;
            id = parsed ? new() { _guid = stringValue[Prefix.Length..dash], targetObjectId = number } : default;
            return parsed;
        }

        public override string ToString() => $"{Prefix}{_guid}-{targetObjectId}";

        private static string? GuidOfScene(string? path) => World.Now.Assets.Main(path ?? "")?.InFile?.Guid;
    }
}
