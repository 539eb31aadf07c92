using System;
using System.Collections.Generic;
using System.IO;
using Newtonsoft.Json;
using Simulation;
using UnityEngine;
using Object = UnityEngine.Object;

// Importers keep a few settings in a .meta file, and import nothing.

namespace UnityEditor
{
    public enum BuildTarget
    {
        iOS = 9,
        Android = 13,
        StandaloneWindows64 = 19,
        WebGL = 20,
    }

    public class AssetImporter : Object
    {
        public static AssetImporter GetAtPath(string path) =>
            (TypeFor(path) is { } type && World.Now.Assets.Main(path) != null
                ? (AssetImporter)SettingsStore.Get(path + ".meta", type)
                : null)!;

        public void SaveAndReimport() => SettingsStore.Save(this);

        internal static Type? TypeFor(string path) => Path.GetExtension(path) switch
        {
            ".png" => typeof(TextureImporter),
            ".wav" => typeof(AudioImporter),
            ".fbx" => typeof(ModelImporter),
            _ => null,
        };
    }

    public enum TextureImporterType
    {
        Default = 0,
        Sprite = 8,
    }

    public enum TextureImporterFormat
    {
        Automatic = -1,
        DXT5 = 12,
        ASTC_6x6 = 50,
    }

    [Serializable]
    public sealed class TextureImporterPlatformSettings
    {
        [field: SerializeField] public string name { get; set; } = "";
        [field: SerializeField] public bool overridden { get; set; }
        [field: SerializeField] public int maxTextureSize { get; set; } = 2048;
        [field: SerializeField] public TextureImporterFormat format { get; set; } = TextureImporterFormat.Automatic;

        internal TextureImporterPlatformSettings Copy() => (TextureImporterPlatformSettings)MemberwiseClone();
    }

    public sealed class TextureImporter : AssetImporter
    {
        [SerializeField] private List<TextureImporterPlatformSettings> m_PlatformSettings = new();
        [SerializeField] private TextureImporterType m_TextureType;

        [field: SerializeField] public int maxTextureSize { get; set; } = 2048;
        [field: SerializeField] public bool isReadable { get; set; }
        [field: SerializeField] public bool mipmapEnabled { get; set; } = true;
        [field: SerializeField] public Vector2 spritePivot { get; set; }

        /// <summary>A type brings its own defaults.</summary>
        public TextureImporterType textureType
        {
            get => m_TextureType;
            set => (m_TextureType, mipmapEnabled) = (value, value != TextureImporterType.Sprite);
        }

        public static bool IsPlatformTextureFormatValid(
            TextureImporterType textureType, BuildTarget target, TextureImporterFormat currentFormat) =>
            (target, currentFormat) is not (BuildTarget.StandaloneWindows64, TextureImporterFormat.ASTC_6x6);

        public TextureImporterPlatformSettings GetPlatformTextureSettings(string platform) =>
            m_PlatformSettings.Find(one => one.name == platform)?.Copy() ?? new() { name = platform };

        public void SetPlatformTextureSettings(TextureImporterPlatformSettings platformSettings)
        {
            m_PlatformSettings.RemoveAll(one => one.name == platformSettings.name);
            m_PlatformSettings.Add(platformSettings.Copy());
        }
    }

    [Serializable]
    public struct AudioImporterSampleSettings
    {
        public float quality;
        public uint sampleRateOverride;
    }

    public sealed class AudioImporter : AssetImporter
    {
        [SerializeField] private List<Override> m_Overrides = new();

        [field: SerializeField]
        public AudioImporterSampleSettings defaultSampleSettings { get; set; } =
            new() { quality = 1 };

        public bool ContainsSampleSettingsOverride(string platform) => m_Overrides.Exists(one => one.Key == platform);

        public AudioImporterSampleSettings GetOverrideSampleSettings(string platform) =>
            m_Overrides.Find(one => one.Key == platform)!.Settings;

        public bool SetOverrideSampleSettings(string platform, AudioImporterSampleSettings settings)
        {
            ClearSampleSettingOverride(platform);
            m_Overrides.Add(new Override { Key = platform, Settings = settings });
            return true;
        }

        public bool ClearSampleSettingOverride(string platform) =>
            m_Overrides.RemoveAll(one => one.Key == platform) > 0;

        [Serializable]
        private sealed class Override
        {
            public string Key = "";
            public AudioImporterSampleSettings Settings;
        }
    }

    public sealed class ModelImporterClipAnimation
    {
        public string name { get; set; } = "Take 001";
        public bool loopTime { get; set; }
    }

    public class ModelImporter : AssetImporter
    {
        [SerializeField] private string m_Clips = "[]";

        public ModelImporterClipAnimation[] defaultClipAnimations => new[] { new ModelImporterClipAnimation() };

        /// <summary>As in Unity, each reading gives copies.</summary>
        public ModelImporterClipAnimation[] clipAnimations
        {
            get => JsonConvert.DeserializeObject<ModelImporterClipAnimation[]>(m_Clips)!;
            set => m_Clips = JsonConvert.SerializeObject(value);
        }

        [field: SerializeField] public float globalScale { get; set; } = 1;
    }
}

namespace UnityEditor.AssetImporters
{
    public abstract class ScriptedImporter : AssetImporter
    {
    }
}
