using System;
using System.Collections.Generic;
using Simulation;

namespace UnityEditor
{
    [Flags]
    public enum EnterPlayModeOptions
    {
        None = 0,
        DisableDomainReload = 1,
        DisableSceneReload = 2,
    }

    public sealed class EditorSettings
    {
        public static bool enterPlayModeOptionsEnabled => !Native.State.ReloadDomainOnPlay;

        public static EnterPlayModeOptions enterPlayModeOptions =>
            Native.State.ReloadDomainOnPlay ? EnterPlayModeOptions.None : EnterPlayModeOptions.DisableDomainReload;
    }

    public sealed class PlayerSettings : UnityEngine.Object
    {
        [UnityEngine.SerializeField] internal string productName = "Game";
        [UnityEngine.SerializeField] internal string scriptingDefineSymbols = "";
        [UnityEngine.SerializeField] internal string ps4Passcode = "";

        public static bool allowUnsafeCode => Native.OnMainThread(false);

        public static bool runInBackground
        {
            get => Native.State.RunInBackground;
            set => Native.State.RunInBackground = value;
        }
    }

    public static class SettingsService
    {
        public static EditorWindow OpenProjectSettings(string? settingsPath = null)
        {
            Native.State.Opened.Add(settingsPath ?? "");
            return null!;
        }
    }

    public enum SettingsScope
    {
        User = 0,
    }

    [AttributeUsage(AttributeTargets.Method)]
    public sealed class SettingsProviderAttribute : Attribute
    {
    }

    public class SettingsProvider
    {
        public SettingsProvider(string path, SettingsScope scopes, IEnumerable<string>? keywords = null) =>
            settingsPath = path;

        public string settingsPath { get; }
        public Action<string> guiHandler { get; set; } = null!;
    }
}
