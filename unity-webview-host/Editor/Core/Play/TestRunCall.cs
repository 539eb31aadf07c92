using System;
using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    internal interface ITestFramework
    {
        /// <summary>Unity would ask whether to save these, in a dialog.</summary>
        IEnumerable<string> UnsavedScenes { get; }

        /// <param name="filter">A regular expression for full test names, or null for all.</param>
        void Execute(bool playMode, string? filter, string? category, string? assembly);
    }

    /// <summary>Runs tests. The framework's events may come in any domain, so all that they say is stored.</summary>
    internal sealed class TestRunCall : ILongCall
    {
        private const string RunKey = "tests.run";
        private const int MaxFailures = 50;
        private const double NewsEvery = 0.25;
        private const double LeftByHandAfter = 5;

        // After its last event the framework restores the scenes and undoes, which would take a next edit with it.
        private const double CleanUp = 0.3;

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
            if (_framework.UnsavedScenes.ToList() is { Count: > 0 } unsaved)
            {
                return new JObject { ["unsavedScenes"] = new JArray(unsaved) };
            }

            var id = Guid.NewGuid().ToString("N");
            _run = new JObject { ["id"] = id, ["done"] = 0, ["total"] = 0, ["current"] = "" };
            Update(_ => { });
            var playMode = args.Text("mode") == "PlayMode";
            _framework.Execute(playMode, (string?)args["filter"], (string?)args["category"], (string?)args["assembly"]);
            return new JObject { ["id"] = id, ["playMode"] = playMode };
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

            if (_facts() is { Playing: true } or { Switching: true } or { Compiling: true })
            {
                _sinceBusy.Restart();
            }
            else if (_sinceBusy.Seconds >= CleanUp && (_run["result"] ?? LeftByHand(progress)) is { } result)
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

        public void OnRunStarted(int total) => Update(run => run["total"] = total);

        public void OnTestStarted(string name) => Update(run => run["current"] = Texts.Cut(name, 300));

        public void OnTestFinished() => Update(run => run["done"] = (int)run.Required("done") + 1);

        public void OnError(string message) => Update(run => run["result"] = new JObject { ["error"] = message });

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

        /// <summary>Leaving Play mode by hand ends a run without any event.</summary>
        private JObject? LeftByHand(JObject progress) =>
            (bool)progress.Required("playMode") && _run!.Text("current") != "" && _sinceBusy.Seconds >= LeftByHandAfter
                ? new JObject { ["error"] = "Play mode ended before the tests did." }
                : null;

        /// <summary>A run that the user started is none of ours.</summary>
        private void Update(Action<JObject> change)
        {
            if (_run != null && !_run.ContainsKey("result"))
            {
                change(_run);
                _sinceBusy.Restart();
                _store.Write(RunKey, Json.Write(_run));
            }
        }
    }
}
