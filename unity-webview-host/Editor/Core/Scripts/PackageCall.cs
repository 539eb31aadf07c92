using System;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>Adds or removes a package, and ends when its code is loaded or has failed to compile.</summary>
    internal sealed class PackageCall : ILongCall
    {
        // Unity registers packages a little after the request has ended.
        private const double NothingComesAfter = 10;

        private readonly IPackageManager _packages;
        private readonly ILongCall _compile;
        private readonly Func<EditorFacts> _facts;
        private readonly TickStopwatch _sinceAnswer;
        private Func<bool>? _hasEnded;

        public PackageCall(IPackageManager packages, ILongCall compile, Func<EditorFacts> facts, TickClock clock) =>
            (_packages, _compile, _facts, _sinceAnswer) = (packages, compile, facts, new TickStopwatch(clock));

        public JObject Begin(JObject args)
        {
            if (_facts() is not { Playing: false, Switching: false })
            {
                throw new RefusalException("Unity is in Play mode, so nothing was changed. Stop it first.");
            }

            if (_hasEnded != null)
            {
                throw new RefusalException("Another change of a package is under way, so nothing was changed.");
            }

            var progress = new JObject
            {
                ["adds"] = args.Text("action") == "add",
                ["target"] = args.Text("target"),
                ["before"] = _packages.Stamps(),
            };
            _hasEnded = Request(progress);
            return progress;
        }

        public JToken? Poll(JObject progress)
        {
            if (progress["compile"] is not JObject compile)
            {
                if (IsAnswered(progress))
                {
                    progress["compile"] = _compile.Begin(new JObject());
                    _sinceAnswer.Restart();
                }

                return null;
            }

            if (!progress.ContainsKey("registered"))
            {
                if (Changes(progress).Count > 0 || _sinceAnswer.Seconds >= NothingComesAfter)
                {
                    // The wait for a compile begins again, since Unity may start one only now.
                    (progress["registered"], progress["compile"]) = (true, _compile.Begin(new JObject()));
                }

                return null;
            }

            return _compile.Poll(compile) is { } compiled
                ? new JObject { ["changed"] = Changes(progress), ["compile"] = compiled["result"] }
                : null;
        }

        public string Cancel(JObject progress) =>
            "Only the wait was cancelled. Unity's Package Manager finishes the change by itself.";

        private Func<bool> Request(JObject progress) =>
            _packages.Request((bool)progress.Required("adds"), progress.Text("target"));

        private bool IsAnswered(JObject progress)
        {
            // A reload destroys the request's object. If the packages are unchanged, the reload had another cause, and
            // it is safe to repeat the request.
            if (_hasEnded == null && Changes(progress).Count > 0)
            {
                return true;
            }

            var hasEnded = _hasEnded ?? Request(progress);
            _hasEnded = null;
            if (hasEnded())
            {
                return true;
            }

            _hasEnded = hasEnded;
            return false;
        }

        private JArray Changes(JObject progress)
        {
            var (before, now) = ((JObject)progress["before"]!, _packages.Stamps());
            return new JArray(before.Properties().Concat(now.Properties()).Select(one => one.Name).Distinct()
                .Where(name => !JToken.DeepEquals(before[name], now[name]))
                .Select(name => new JObject { ["name"] = name, ["from"] = before[name]?[0], ["to"] = now[name]?[0] }));
        }
    }
}
