using System;
using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>Runs tests. The framework's events may come in any domain, so all that they say is stored.</summary>
    internal sealed class TestRunCall : ILongCall
    {
        private const string RunKey = "tests.run";
        private const int MaxFailures = 50;
        private const double NewsEvery = 0.25;
        private const double LeftByHandAfter = 5;

        // After its last event the framework restores the scenes and reverts Undo, which would also undo an edit made
        // then.
        private const double CleanUp = 0.3;

        // After a stop the framework goes through its remaining steps, one in each tick.
        private const double CleanUpAfterStop = 1;

        // A run that the user ends may give no event, and must not keep the next one from starting for ever.
        private const double SilentRunEndsAfter = 60;

        private readonly ITestFramework _framework;
        private readonly ISessionStore _store;
        private readonly Func<EditorFacts> _facts;
        private readonly TickStopwatch _sinceBusy;
        private readonly TickStopwatch _sinceNews;
        private JObject? _run;

        public TestRunCall(ITestFramework framework, ISessionStore store, Func<EditorFacts> facts, TickClock clock)
        {
            (_framework, _store, _facts) = (framework, store, facts);
            (_sinceBusy, _sinceNews) = (new TickStopwatch(clock), new TickStopwatch(clock));
            _run = store.Read(RunKey) is { } saved ? Json.Parse(saved) : null;
        }

        public JObject Begin(JObject args)
        {
            if (_run?.ContainsKey("cancelled") == true && _sinceBusy.Seconds < SilentRunEndsAfter)
            {
                // Events do not say which run they are from.
                throw new RefusalException("The cancelled test run has not ended yet. Wait, and try again.");
            }

            if (_framework.UnsavedScenes.ToList() is { Count: > 0 } unsaved)
            {
                return new JObject { ["unsavedScenes"] = new JArray(unsaved) };
            }

            var id = Guid.NewGuid().ToString("N");
            _run = new JObject { ["id"] = id, ["done"] = 0, ["total"] = 0, ["current"] = "" };
            Save();
            var playMode = args.Text("mode") == "PlayMode";
            var frameworkId = _framework.Execute(
                playMode, (string?)args["filter"], (string?)args["category"], (string?)args["assembly"]);
            return new JObject
            {
                ["id"] = id,
                ["playMode"] = playMode,
                ["frameworkId"] = frameworkId,
                ["seenRunning"] = _framework.IsRunning,
            };
        }

        public JToken? Poll(JObject progress)
        {
            if (progress.ContainsKey("unsavedScenes"))
            {
                return progress;
            }

            if (_run?.Text("id") != progress.Text("id"))
            {
                throw new InvalidOperationException("A later test run has taken this one's place.");
            }

            var facts = _facts();
            if (_run.ContainsKey("cancelled"))
            {
                StopWhenSafe(progress, facts);
            }

            if (facts is { Playing: true } or { Switching: true } or { Compiling: true })
            {
                _sinceBusy.Restart();
            }
            else if (ResultOnceCleanedUp(progress) is { } result)
            {
                _run = null;
                _store.Erase(RunKey);
                return result;
            }

            if (_sinceNews.Seconds >= NewsEvery && !JToken.DeepEquals(progress["told"], _run["current"]))
            {
                _sinceNews.Restart();
                progress["told"] = _run["current"];
                progress[CallRunner.News] =
                    new JObject { ["done"] = _run["done"], ["total"] = _run["total"], ["current"] = _run["current"] };
            }

            return null;
        }

        public string Cancel(JObject progress)
        {
            if (_run == null || _run.Text("id") != (string?)progress["id"])
            {
                return "None of this call's tests is running.";
            }

            _run["cancelled"] = true;
            Save();
            return _run.ContainsKey("result") ? "The test run had just ended. Its result was dropped."
                : CanStop(progress) ? $"The test run is being stopped, with {_run["done"]} of its tests done and no "
                    + "result. Unity restores the scenes in a moment, and drops any edit made before then."
                : "This version of Unity's Test Framework cannot safely stop these tests, so they run on to "
                    + "their end, with no result. Unity then restores the scenes, and drops any edit made before then.";
        }

        public void OnRunStarted(int total) => Update(run => (run["total"], run["started"]) = (total, true));

        public void OnTestStarted(string name) =>
            Update(run => (run["current"], run["started"]) = (Texts.Cut(name, 300), true));

        public void OnTestFinished() => Update(run => run["done"] = (int)run.Required("done") + 1);

        public void OnError(string message) => Update(run => run["result"] = Error(message));

        public void OnRunFinished(
            int passed, int failed, int skipped, IEnumerable<(string Name, string? Message, string? Stack)> failures) =>
            Update(run => run["result"] = new JObject
            {
                ["passed"] = passed,
                ["failed"] = failed,
                ["skipped"] = skipped,
                ["failures"] = new JArray(failures.Take(MaxFailures).Select(failure => new JObject
                {
                    ["name"] = Texts.Cut(failure.Name, 300),
                    ["message"] = Texts.Cut(failure.Message ?? "", 1000),
                    ["stack"] = Texts.Cut(failure.Stack ?? "", 2000),
                })),
            });

        private static JObject Error(string message) => new() { ["error"] = message };

        /// <summary>A run that an older release of the package began has no id to stop it by.</summary>
        private bool CanStop(JObject progress) =>
            progress.ContainsKey("frameworkId") && _framework.CanStop((bool)progress.Required("playMode"));

        /// <summary>
        /// Waits for a safe moment. Before its tests start, the framework may not have noted which scenes to restore.
        /// It cannot restore them while an Edit mode test is in Play mode, or while the editor is switching modes.
        /// </summary>
        private void StopWhenSafe(JObject progress, EditorFacts facts)
        {
            var playMode = (bool)progress.Required("playMode");
            var running = _run!.ContainsKey("started") && !_run.ContainsKey("result");
            if (running && !facts.Switching && facts.Playing == playMode && CanStop(progress))
            {
                progress["stopped"] = true;
                OnError("The test run was cancelled.");
                _framework.Stop(progress.Text("frameworkId"), playMode);
            }
        }

        private JToken? ResultOnceCleanedUp(JObject progress)
        {
            var quiet = _sinceBusy.Seconds;
            if (_run!["result"] is { } result)
            {
                return quiet >= (progress.ContainsKey("stopped") ? CleanUpAfterStop : CleanUp) ? result : null;
            }

            // The Test Runner's Cancel button ends a run without any event.
            if ((bool?)progress["seenRunning"] == true && quiet >= CleanUpAfterStop && !_framework.IsRunning)
            {
                return Error("The run was cancelled in Unity's Test Runner.");
            }

            // Leaving Play mode by hand ends a run without any event.
            if ((bool)progress.Required("playMode") && _run.Text("current") != "" && quiet >= LeftByHandAfter)
            {
                return Error("Play mode ended before the tests did.");
            }

            return _run.ContainsKey("cancelled") && quiet >= SilentRunEndsAfter ? Error("The run fell silent.") : null;
        }

        /// <summary>Events of a run that the user started are ignored.</summary>
        private void Update(Action<JObject> change)
        {
            if (_run != null && !_run.ContainsKey("result"))
            {
                change(_run);
                Save();
            }
        }

        private void Save()
        {
            _sinceBusy.Restart();
            _store.Write(RunKey, Json.Write(_run!));
        }
    }
}
