using System;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>Imports what has changed, and ends when the new code is loaded or has failed to compile.</summary>
    internal sealed class CompileCall : ILongCall
    {
        // Just after a refresh Unity may show no sign of the compile that is coming.
        private const double NothingComesAfter = 0.6;

        private readonly IScriptPipeline _pipeline;
        private readonly CompileWatch _watch;
        private readonly Func<EditorFacts> _facts;
        private readonly TickStopwatch _sinceBusy;

        public CompileCall(IScriptPipeline pipeline, CompileWatch watch, Func<EditorFacts> facts, TickClock clock) =>
            (_pipeline, _watch, _facts, _sinceBusy) = (pipeline, watch, facts, new TickStopwatch(clock));

        public JObject Begin(JObject args)
        {
            var progress = new JObject { ["earlier"] = _watch.Started };
            _sinceBusy.Restart();
            _pipeline.Refresh();
            return progress;
        }

        public JToken? Poll(JObject progress)
        {
            var facts = _facts();
            if (facts.Compiling)
            {
                _sinceBusy.Restart();
                return null;
            }

            var compiled = _watch.Started > (long)progress.Required("earlier");
            return (compiled && !_watch.AwaitsReload) || _sinceBusy.Seconds >= NothingComesAfter
                ? new JObject { ["compiled"] = compiled, ["result"] = _watch.Present(facts.CompileFailed) }
                : null;
        }

        public string Cancel(JObject progress) =>
            "Only the wait was cancelled. The changed files are imported, and Unity finishes any compile by itself.";
    }
}
