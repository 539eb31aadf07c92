using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    internal enum Language
    {
        English,
        Japanese,
    }

    /// <summary>A struct, because it is read and compared on every tick.</summary>
    internal struct EditorFacts
    {
        public string UnityVersion { get; set; }
        public string ProjectName { get; set; }
        public bool DarkSkin { get; set; }
        public Language Language { get; set; }
        public bool Playing { get; set; }
        public bool Paused { get; set; }
        public bool Switching { get; set; }
        public bool Compiling { get; set; }
        public bool CompileFailed { get; set; }
        public bool Focused { get; set; }
        public bool RunInBackground { get; set; }
        public (bool Enabled, bool DisableDomainReload, bool DisableSceneReload) PlayModeOptions { get; set; }
        public int PlayRun { get; set; }
        public int PlayedRun { get; set; }

        /// <summary>The game's frame count. It is not reported.</summary>
        public int Frame { get; set; }

        public bool HasTests { get; set; }
        public bool HostOutdated { get; set; }

        public readonly bool SameAs(in EditorFacts other) =>
            (UnityVersion, ProjectName, DarkSkin, Language)
                == (other.UnityVersion, other.ProjectName, other.DarkSkin, other.Language)
            && (Playing, Paused, Switching, PlayRun) == (other.Playing, other.Paused, other.Switching, other.PlayRun)
            && (Compiling, CompileFailed, Focused) == (other.Compiling, other.CompileFailed, other.Focused)
            && (RunInBackground, PlayModeOptions) == (other.RunInBackground, other.PlayModeOptions)
            && (PlayedRun, HasTests, HostOutdated) == (other.PlayedRun, other.HasTests, other.HostOutdated);

        public readonly JObject ToJson() => new()
        {
            ["unityVersion"] = UnityVersion,
            ["projectName"] = ProjectName,
            ["skin"] = DarkSkin ? "dark" : "light",
            ["language"] = Language == Language.Japanese ? "ja" : "en",
            ["playing"] = Playing,
            ["paused"] = Paused,
            ["switching"] = Switching,
            ["compiling"] = Compiling,
            ["compileFailed"] = CompileFailed,
            ["focused"] = Focused,
            ["runInBackground"] = RunInBackground,
            ["playModeOptions"] = new JObject
            {
                ["enabled"] = PlayModeOptions.Enabled,
                ["disableDomainReload"] = PlayModeOptions.DisableDomainReload,
                ["disableSceneReload"] = PlayModeOptions.DisableSceneReload,
            },
            ["playRun"] = PlayRun,
            ["playedRun"] = PlayedRun,
            ["hasTests"] = HasTests,
            ["hostOutdated"] = HostOutdated,
        };
    }
}
