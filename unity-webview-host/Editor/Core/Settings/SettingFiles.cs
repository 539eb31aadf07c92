using System;
using System.Collections.Generic;
using System.Linq;

namespace AgentPanel.Core
{
    /// <summary>
    /// Project settings and import settings are items like any other. Their asset is their file: one in
    /// ProjectSettings, or an asset's .meta.
    /// </summary>
    internal static class SettingFiles
    {
        public const string Folder = "ProjectSettings";
        public const string Player = Folder + "/ProjectSettings.asset";
        public const string Quality = Folder + "/QualitySettings.asset";
        public const string Time = Folder + "/TimeManager.asset";
        public const string Tags = Folder + "/TagManager.asset";
        public const string Build = Folder + "/EditorBuildSettings.asset";
        public const string Meta = ".meta";

        private static readonly Dictionary<string, string> ByName = new()
        {
            ["Player"] = Player,
            ["Physics"] = Folder + "/DynamicsManager.asset",
            ["Physics2D"] = Folder + "/Physics2DSettings.asset",
            ["Quality"] = Quality,
            ["Time"] = Time,
            ["Tags"] = Tags,
            ["Tags and Layers"] = Tags,
            ["Build"] = Build,
        };

        public static IEnumerable<string> Addresses => ByName.Keys.Select(name => $"{Folder}/{name}");

        public static bool IsOfProject(string asset) => ByName.ContainsValue(asset);

        public static bool IsOfImport(string asset) => asset.EndsWith(Meta, StringComparison.Ordinal);

        public static bool Holds(string asset) => IsOfProject(asset) || IsOfImport(asset);

        /// <summary>The asset that a .meta file belongs to.</summary>
        public static string Imported(string meta) => meta[..^Meta.Length];

        /// <param name="name">What follows the folder: a page of the Project Settings window, or a file.</param>
        public static string? Named(string name) => ByName.Where(one =>
                new[] { one.Key, one.Key + "Settings", one.Value[(Folder.Length + 1)..] }
                    .Any(spelling => Candidates.Plain(spelling) == Candidates.Plain(name)))
            .Select(one => one.Value).FirstOrDefault();

        /// <summary>Null unless the item is the main asset of a file that Unity imports.</summary>
        public static IItem? ImporterOf(IObjectSource source, IItem item) =>
            item.Asset != "" && source.AssetsAt(item.Asset + Meta) is { Count: > 0 } importer
            && source.AssetsAt(item.Asset)[0].Id == item.Id ? importer[0] : null;
    }
}
