using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Threading;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>The <c>runSnippet</c> command. There is one for each domain.</summary>
    internal sealed class SnippetCall
    {
        public const string UndoName = "Run C#";
        private const int MaxLogs = 30;
        private const int MaxLog = 250;
        private const int MaxChanges = 200;

        /// <summary>How long values are read for, to compare them afterwards.</summary>
        private const int SurveyMs = 200;

        private readonly ISnippetEditor _editor;
        private readonly IMenus _menus;
        private readonly SceneCopies _copies;
        private readonly Func<bool> _isCancelled;
        private readonly Dictionary<string, SnippetAssembly> _loaded = new();

        public SnippetCall(ISnippetEditor editor, IMenus menus, SceneCopies copies, Func<bool> isCancelled) =>
            (_editor, _menus, _copies, _isCancelled) = (editor, menus, copies, isCancelled);

        public string Domain { get; } = Guid.NewGuid().ToString("N");

        public JObject Run(JObject args)
        {
            var (world, path, seconds) = (_editor.OpenWorld(), args.Text("assembly"), (double)args.Required("seconds"));
            var playing = (bool)args.Required("playing");
            if (args.Text("domain") != Domain || playing != world.Playing || !File.Exists(path))
            {
                return new JObject { ["stale"] = true };
            }

            // The file is named after its source, so the same name means the same code.
            if (!_loaded.TryGetValue(Path.GetFileName(path), out var snippet))
            {
                snippet = _loaded[Path.GetFileName(path)] = new SnippetAssembly(path);
            }

            // A playing game's scenes cannot be saved, and their changes end with it.
            var scenes = playing ? Array.Empty<IScene>() : world.Scenes;
            var unsaved = scenes.Where(scene => scene.Dirty && !scene.IsPrefab).ToList();
            var unsavedNames = unsaved.ConvertAll(scene => scene.Name);
            var watch = Stopwatch.StartNew();
            var surveys = OrNull(() => scenes
                .Select(scene => new SceneSurvey(world, scene, () => watch.ElapsedMilliseconds < SurveyMs)).ToList());
            var (result, copies) = (new JObject(), _copies.Take(unsaved, _editor.SaveCopy));
            try
            {
                var recorded = _editor.AsUndoStep(UndoName, () => RunWithLogs(snippet, seconds, result));
                var changes = OrNull(() =>
                    Changes(surveys?.FindAll(one => _editor.IsOpen(one.Scene)) ?? new(), recorded));
                result["changes"] = new JArray((changes ?? new()).Take(MaxChanges).Select(change => change.ToJson()));
                result["changeCount"] = changes?.Count ?? 0;
                result["sawAll"] = changes != null && surveys?.TrueForAll(survey => survey.SawValues) == true;
                result["copies"] = copies;
                result["closedScenes"] = new JArray(unsavedNames.Where((_, index) => !_editor.IsOpen(unsaved[index])));
                return result;
            }
            finally
            {
                _copies.RunEnded();
            }
        }

        /// <summary>An object that cannot be read must neither stop the run, nor hide that it took place.</summary>
        private static T? OrNull<T>(Func<T> read) where T : class
        {
            try
            {
                return read();
            }
            catch (Exception error) when (error is not ThreadAbortException)
            {
                return null;
            }
        }

        private void RunWithLogs(SnippetAssembly snippet, double seconds, JObject result)
        {
            var logs = _menus.LogsDuring(() => (result["value"], result["failure"]) =
                snippet.Run(seconds, _isCancelled, value => SnippetValue.Describe(value, _editor.NameOf)));
            result["logs"] = new JArray(logs.Take(MaxLogs).Select(log =>
                new JObject { ["type"] = log.Type, ["message"] = Texts.Cut(log.Message, MaxLog) }));
            result["logCount"] = logs.Count;
        }

        private List<SceneChange> Changes(
            List<SceneSurvey> surveys, List<(IItem Target, string Path, string Old, string New)> recorded)
        {
            var (changes, listed) = (new List<SceneChange>(), new HashSet<string>());
            var undoable = recorded.Select(one => one.Target.Id).ToHashSet();
            foreach (var survey in surveys)
            {
                var found = survey.Changes().ToList();
                foreach (var (change, item) in found)
                {
                    change.Undoable = item == null || undoable.Contains(item.Id);
                    changes.Add(change);
                    // Unity would drop a change to a prefab instance at the next load, if Undo did not record it.
                    if (item != null && listed.Add(item.Id) && !change.Undoable && item.FollowsPrefab)
                    {
                        _editor.KeepOverrides(item);
                    }
                }

                // Unity would also close the changed scene without asking to save it.
                if (found.Count > 0)
                {
                    _editor.MarkUnsaved(survey.Scene);
                }
            }

            var world = _editor.OpenWorld();
            var addresses = new Addresses(world);
            var others = recorded
                .Where(one => !listed.Contains(one.Target.Id) && !PropertyPaths.IsBookkeeping(one.Path.Split('.')[0]))
                .Where(one => one.Target.Asset != "" || (!world.Playing && one.Target.Node()?.Scene != null))
                .Where(one => !surveys.Any(survey => survey.IsNew(one.Target)))
                .GroupBy(one => (one.Target.Id, one.Path)).Where(steps => steps.First().Old != steps.Last().New);
            changes.AddRange(others.Select(steps => SceneSurvey.Change(
                "set", addresses.PathOf(steps.First().Target),
                PropertyOwners.Title(steps.First().Target, PropertyPaths.Shorten(steps.Key.Path)),
                steps.First().Old, steps.Last().New)));
            return changes;
        }
    }
}
