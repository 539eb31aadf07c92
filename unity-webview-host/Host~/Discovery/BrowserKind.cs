using System;
using System.Text.RegularExpressions;

namespace AgentPanel.Host
{
    /// <summary>Names a browser by its make, which stays the same when it is updated or moved.</summary>
    internal static class BrowserKind
    {
        public const string Edge = "edge";
        public const string Chrome = "chrome";
        public const string Chromium = "chromium";
        public const string ChromeForTesting = "chrome-for-testing";
        public const string HeadlessShell = "headless-shell";

        /// <returns>A word that is safe in a folder's name.</returns>
        public static string Of(Machine machine, string path)
        {
            var name = Regex.Replace(machine.NameOf(path).ToLowerInvariant(), @"\.exe$", "");
            return Regex.Replace(name, "[^a-z0-9]+", "-") switch
            {
                "msedge" or "microsoft-edge" or "microsoft-edge-stable" => Edge,
                "chrome" when path.Contains(@"\Chromium\", StringComparison.OrdinalIgnoreCase) => Chromium,
                "google-chrome" or "google-chrome-stable" => Chrome,
                "chromium-browser" => Chromium,
                "google-chrome-for-testing" => ChromeForTesting,
                "chrome-headless-shell" => HeadlessShell,
                var word => word,
            };
        }
    }
}
