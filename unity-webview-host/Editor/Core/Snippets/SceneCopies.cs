using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;

namespace AgentPanel.Core
{
    /// <summary>Copies of unsaved scenes, for when a snippet freezes Unity or spoils them.</summary>
    internal sealed class SceneCopies
    {
        public const int Kept = 10;
        private const string Recent = "Library/AgentPanel/SceneCopies";
        private const string Rescued = "Library/AgentPanel/RescuedScenes";

        private readonly string _project;

        public SceneCopies(string project) => _project = project;

        /// <summary>While a snippet runs, this file holds the name of the folder with its scene copies.</summary>
        private string Mark => Path.Combine(_project, Recent, "running.txt");

        /// <returns>Their folder, or null if there are no scenes.</returns>
        public string? Take(IReadOnlyList<IScene> scenes, Func<IScene, string, bool> saveCopy)
        {
            if (scenes.Count == 0)
            {
                return null;
            }

            var name = DateTime.UtcNow.ToString("yyyyMMdd-HHmmss-fff", CultureInfo.InvariantCulture);
            var folder = Directory.CreateDirectory(Path.Combine(_project, Recent, name));
            for (var index = 0; index < scenes.Count; index++)
            {
                // Two open scenes can have one name.
                var scene = scenes[index];
                var suffix = scenes.Count > 1 ? $" {index + 1}" : "";
                if (!saveCopy(scene, $"{Recent}/{name}/{scene.Name}{suffix}.unity"))
                {
                    throw new RefusalException(
                        $"Nothing was run, since the unsaved scene {scene.Name} could not be copied. Save it first.");
                }
            }

            File.WriteAllText(Mark, name);
            var older = folder.Parent!.GetDirectories().Where(one => one.Name != name);
            foreach (var old in older.OrderByDescending(one => one.Name, StringComparer.Ordinal).Skip(Kept - 1))
            {
                Succeeds(() => old.Delete(recursive: true));
            }

            return $"{Recent}/{name}";
        }

        public void RunEnded()
        {
            if (File.Exists(Mark))
            {
                File.Delete(Mark);
            }
        }

        /// <summary>
        /// Runs in each new domain. If the last snippet never ended, its copies move to a folder that is never cleaned.
        /// </summary>
        /// <returns>That folder, or null.</returns>
        public string? Rescue()
        {
            var name = File.Exists(Mark) ? File.ReadAllText(Mark) : "";
            RunEnded();
            if (name == "" || !Directory.Exists(Path.Combine(_project, Recent, name)))
            {
                return null;
            }

            Directory.CreateDirectory(Path.Combine(_project, Rescued));
            var (from, to) = ($"{Recent}/{name}", $"{Rescued}/{name}");
            return Succeeds(() => Directory.Move(Path.Combine(_project, from), Path.Combine(_project, to))) ? to : from;
        }

        /// <summary>On Windows, a folder that the user has open can be neither moved nor removed.</summary>
        private static bool Succeeds(Action change)
        {
            try
            {
                change();
                return true;
            }
            catch (Exception error) when (error is IOException or UnauthorizedAccessException)
            {
                return false;
            }
        }
    }
}
