using System;
using System.Linq;
using AgentPanel.Core;
using UnityEditor;
using UnityEditor.AssetImporters;

namespace AgentPanel.Editor
{
    /// <summary>
    /// A page of the project's settings, or an asset's import settings. Its id names its file, and so lasts. Changes
    /// stay out of Undo, which neither saves a settings file nor imports an asset again.
    /// </summary>
    internal sealed class UnitySettings : IItem
    {
        private const string OfProject = "#settings:";
        private const string OfImport = "#import:";
        private readonly UnityWorld _world;
        private readonly UnityEngine.Object _target;

        private UnitySettings(UnityWorld world, UnityEngine.Object target, string file, string id) =>
            (_world, _target, Asset, Id) = (world, target, file, id);

        public string Id { get; }
        public string Name => ProjectPaths.NameOf(Asset);
        public Type Type => _target.GetType();
        public string Asset { get; }
        public bool FollowsPrefab => false;

        public static UnitySettings? At(UnityWorld world, string file)
        {
            if (SettingFiles.IsOfProject(file))
            {
                return AssetDatabase.LoadAllAssetsAtPath(file).FirstOrDefault() is var settings && settings != null
                    ? new(world, settings, file, OfProject + Uri.EscapeDataString(file))
                    : null;
            }

            var path = SettingFiles.Imported(file);
            return AssetImporter.GetAtPath(path) is var importer && importer != null && world.IsImported(path)
                ? new(world, importer, file, OfImport + Uri.EscapeDataString(AssetDatabase.AssetPathToGUID(path)))
                : null;
        }

        public static UnitySettings? Find(UnityWorld world, string id)
        {
            string? After(string prefix) =>
                id.StartsWith(prefix, StringComparison.Ordinal) ? Uri.UnescapeDataString(id[prefix.Length..]) : null;
            var file = After(OfImport) is { } guid ? AssetDatabase.GUIDToAssetPath(guid) + SettingFiles.Meta
                : After(OfProject);
            return file is not (null or SettingFiles.Meta) && SettingFiles.Holds(file) ? At(world, file) : null;
        }

        public IPropertySheet OpenProperties() => OpenSheet();

        public IUnitySheet OpenSheet() => _target switch
        {
            _ when Asset == SettingFiles.Build => new BuildScenesSheet(),
            AssetImporter importer and not ScriptedImporter => new ImporterSheet(importer),
            _ => new SerializedSheet(_world, _target),
        };

        public void Save()
        {
            EditorUtility.SetDirty(_target);
            if (_target is AssetImporter importer)
            {
                importer.SaveAndReimport();
            }
            else
            {
                // It is the one public call that is known to write the project's settings.
                AssetDatabase.SaveAssets();
            }
        }
    }
}
