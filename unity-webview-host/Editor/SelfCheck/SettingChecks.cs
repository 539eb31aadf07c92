using System;
using System.IO;
using System.Linq;
using System.Text;
using AgentPanel.Core;
using UnityEditor;
using UnityEngine;
using UnityEngine.SceneManagement;
using static AgentPanel.Core.CheckReport;

namespace AgentPanel.Editor
{
    /// <summary>Each check that changes the project's own settings rewinds them, whether or not it passes.</summary>
    internal sealed class SettingChecks : ToolCalls
    {
        private const string Made = "AgentPanelSelfCheck";
        private readonly Scene _scene;

        public SettingChecks(EditorMethods methods, CheckReport report, string folder, Scene scene)
            : base(methods, report, folder) => _scene = scene;

        public void Run()
        {
            Report.Check("Project settings can be read", () =>
            {
                Expect($"{Value("ProjectSettings/Player", "productName")}".StartsWith('"'), true);
                Expect($"{Value("ProjectSettings/Quality", "m_QualitySettings[0].name")}".StartsWith('"'), true);
                Expect(bool.TryParse($"{Value("ProjectSettings/Physics", "collisions.Default.Water")}", out _), true);
                Expect(Rows("inspect", "{object:'ProjectSettings/Time'}")
                    .Any(row => $"{row["value"]}".StartsWith('{')), false);
            });
            Report.Check("A new tag and layer are made, saved and rewound", CheckNames);
            Report.Check("The build's scene list is changed and rewound", CheckScenes);
            Report.Check("A texture's import settings and override are changed and rewound", CheckTexture);
            Report.Check("A sound's override is changed and rewound", CheckSound);
        }

        private void While(string steps, Action check)
        {
            var outcome = EditOutcome(steps);
            try
            {
                check();
            }
            finally
            {
                Rewind(outcome);
            }
        }

        private void CheckNames()
        {
            bool IsSaved() => File.ReadAllText(SettingFiles.Tags).Contains(Made);
            Edit("{op:'create',name:'Named'}");
            var named = _scene.GetRootGameObjects().Single(root => root.name == "Named");
            While($"{{op:'set',object:'Named',values:{{tag:'{Made}',layer:'{Made}'}}}}", () =>
                Expect($"{named.tag} {LayerMask.LayerToName(named.layer)} {IsSaved()}", $"{Made} {Made} True"));
            Expect(IsSaved(), false);
        }

        private void CheckScenes()
        {
            // The list takes any scene file, and making a real one would end Prefab Mode.
            var (path, count) = (Folder + "/Listed.unity", EditorBuildSettings.scenes.Length);
            Import(path, Encoding.ASCII.GetBytes("%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n"));
            While($"{{op:'set',object:'ProjectSettings/Build',values:{{'scenes[{count}]':'{path}'}}}}", () =>
                Expect(EditorBuildSettings.scenes[count].path, path));
            Expect(EditorBuildSettings.scenes.Length, count);
        }

        private void CheckTexture()
        {
            const string OnePixel =
                "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg==";
            var path = Folder + "/Dot.png";
            Import(path, Convert.FromBase64String(OnePixel));
            string Seen() => AssetImporter.GetAtPath(path) is TextureImporter importer
                && importer.GetPlatformTextureSettings("iPhone") is var ios
                    ? $"{importer.isReadable} {ios.overridden} {ios.maxTextureSize}"
                    : "no importer";
            Edit("{op:'set',object:'@/Dot.png',values:{isReadable:false,'platforms.iOS.overridden':false}}");
            var before = Seen();
            While("{op:'set',object:'@/Dot.png',values:{isReadable:true,'platforms.iOS.maxTextureSize':64}}", () =>
                Expect($"{Seen()} {File.ReadAllText(path + SettingFiles.Meta).Contains(": 64")}", "True True 64 True"));
            Expect(Seen(), before);
        }

        private void CheckSound()
        {
            const string Silence = "UklGRiwAAABXQVZFZm10IBAAAAABAAEARKwAAIhYAQACABAAZGF0YQgAAAAAAAAAAAAAAA==";
            var path = Folder + "/Hush.wav";
            Import(path, Convert.FromBase64String(Silence));
            AudioImporter Importer() => (AudioImporter)AssetImporter.GetAtPath(path);
            While("{op:'set',object:'@/Hush.wav',values:{'platforms.Android.quality':0.25}}", () =>
                Expect(Importer().GetOverrideSampleSettings("Android").quality, 0.25f));
            Expect(Importer().ContainsSampleSettingsOverride("Android"), false);
        }

        private static void Import(string path, byte[] content)
        {
            File.WriteAllBytes(path, content);
            AssetDatabase.ImportAsset(path);
        }
    }
}
