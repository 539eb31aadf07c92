using System;
using System.Collections.Generic;
using System.Linq;
using AgentPanel.Core;
using UnityEditor;

namespace AgentPanel.Editor
{
    /// <summary>
    /// Import settings by their names in the scripting API, since the serialized ones are bare numbers.
    /// </summary>
    internal sealed class ImporterSheet : IUnitySheet
    {
        private static readonly (string Name, string Key, BuildTarget Target)[] Platforms =
        {
            ("Standalone", "Standalone", BuildTarget.StandaloneWindows64),
            ("Android", "Android", BuildTarget.Android),
            ("iOS", "iPhone", BuildTarget.iOS),
            ("WebGL", "WebGL", BuildTarget.WebGL),
        };

        private readonly MemberCopy _members;
        private readonly List<Action> _otherWrites = new();

        public ImporterSheet(AssetImporter importer)
        {
            _members = new MemberCopy(importer, CheckValue);
            var platforms = Platforms.Select(one => importer switch
            {
                TextureImporter texture => Override(texture, one.Name, one.Key, one.Target),
                AudioImporter audio => Override(audio, one.Name, one.Key),
                _ => null,
            }).OfType<IProperty>().ToList();
            var extra = importer is ModelImporter model ? Clips(model)
                : platforms.Count > 0 ? VirtualProperty.Group(PropertySetter.Platforms, "", () => platforms)
                : null;
            Root = VirtualProperty.Group("", "", () => _members.Fields.Append(extra).OfType<IProperty>().ToList());
        }

        public IProperty Root { get; }

        public void Apply(string? undoName)
        {
            _members.WriteBack();
            _otherWrites.ForEach(write => write());
        }

        public void Dispose()
        {
        }

        private static void CheckValue(string name, object value)
        {
            if (name == "maxTextureSize" && value is int size && (size is < 32 or > 16384 || (size & (size - 1)) != 0))
            {
                throw new RefusalException($"{name} takes a power of two from 32 to 16384, not {size}.");
            }
        }

        /// <summary>A model lists no clips of its own until one has been changed.</summary>
        private VirtualProperty Clips(ModelImporter importer)
        {
            var clips = importer.clipAnimations is { Length: > 0 } own ? own : importer.defaultClipAnimations;
            var copies = Array.ConvertAll(clips, clip => new MemberCopy(clip));
            _otherWrites.Add(() =>
            {
                if (copies.Aggregate(false, (any, copy) => copy.WriteBack() || any))
                {
                    importer.clipAnimations = clips;
                }
            });
            return VirtualProperty.List(
                "clipAnimations", () => clips.Length,
                count => EditRules.Refuse(count != clips.Length, "Only a script can add to clipAnimations, or remove."),
                at => VirtualProperty.Group("data", "", () => copies[at].Fields));
        }

        private VirtualProperty Override(TextureImporter importer, string name, string key, BuildTarget target)
        {
            var settings = importer.GetPlatformTextureSettings(key);
            var copy = new MemberCopy(settings, (member, value) =>
            {
                CheckValue(member, value);
                if (value is TextureImporterFormat format
                    && !TextureImporter.IsPlatformTextureFormatValid(importer.textureType, target, format))
                {
                    throw new RefusalException($"format {format} is not one that {name} has for this texture's type.");
                }
            });
            _otherWrites.Add(() =>
            {
                if (copy.WriteBack())
                {
                    importer.SetPlatformTextureSettings(settings);
                }
            });
            return VirtualProperty.Group(name, "", () => copy.Fields.Where(one => one.Name != "name").ToList());
        }

        private VirtualProperty Override(AudioImporter importer, string name, string key)
        {
            var overridden = importer.ContainsSampleSettingsOverride(key);
            object settings = overridden ? importer.GetOverrideSampleSettings(key) : importer.defaultSampleSettings;
            var copy = new MemberCopy(settings);
            _otherWrites.Add(() =>
            {
                var changed = copy.WriteBack() | (overridden != importer.ContainsSampleSettingsOverride(key));
                if (changed && !(overridden
                    ? importer.SetOverrideSampleSettings(key, (AudioImporterSampleSettings)settings)
                    : !importer.ContainsSampleSettingsOverride(key) || importer.ClearSampleSettingOverride(key)))
                {
                    throw new RefusalException($"Unity does not accept these settings for {name}.");
                }
            });
            var flag = VirtualProperty.Leaf(
                "overridden", PropertyKind.Boolean, () => overridden, value => overridden = (bool)value);
            return VirtualProperty.Group(name, "", () => copy.Fields.Prepend(flag).ToList());
        }
    }
}
