using System;
using System.IO;
using System.Linq;
using System.Threading;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>Gets into Play mode for a playtest, runs it, and leaves all as it was, through any reload.</summary>
    internal sealed class PlaytestCall : ILongCall
    {
        // The next domain must listen from its start, or it would miss an exception in Awake.
        private const string ListeningKey = "playtest.listening";
        private const double RefusedAfter = 1;
        private const double StalledAfter = 10;
        private const double WindsDownWithin = 1.5;
        private const double NewsEvery = 1;

        // The game must see the releases, and the Profiler hands over a frame a little late.
        private const int FramesToWindDown = 3;

        private readonly PlaytestParts _parts;
        private readonly IPlayControls _play;
        private readonly BackgroundRun _background;
        private readonly ISessionStore _store;
        private readonly Func<EditorFacts> _facts;
        private readonly TickStopwatch _waited;
        private readonly TickStopwatch _sinceNews;
        private JObject? _open;
        private RunLog? _log;
        private PlaytestRun? _run;
        private ProfileTally? _profile;
        private int _framesSinceEnd;
        private bool _isUnloading;

        public PlaytestCall(
            PlaytestParts parts, IPlayControls play, BackgroundRun background, ISessionStore store,
            Func<EditorFacts> facts, TickClock clock)
        {
            (_parts, _play, _background, _store, _facts) = (parts, play, background, store, facts);
            (_waited, _sinceNews) = (new TickStopwatch(clock), new TickStopwatch(clock));
            Listen();
        }

        public event Action? Began;

        public JObject Begin(JObject args)
        {
            var facts = _facts();
            if (_open != null || facts.Switching || (facts.Playing && facts.Paused))
            {
                throw new RefusalException(_open != null ? "Another playtest is under way."
                    : facts.Switching ? "Unity is entering or leaving Play mode."
                    : "The game is paused. Resume it first.");
            }

            PlaytestRun.RefuseBadSteps(_parts, args);
            var progress = new JObject
            {
                ["args"] = args,
                ["step"] = 1f / (int)args.Required("fps"),
                ["profiles"] = (bool)args.Required("profile"),
                ["startsPlay"] = !facts.Playing,
                ["stepBefore"] = _parts.Game.FixedStep,
                ["borrowed"] = _background.Borrow(),
            };
            _store.Write(
                ListeningKey, Json.Write(new JArray(args["steps"]!.Select(step => step["log"]).OfType<JValue>())));
            Listen();
            _waited.Restart();
            _parts.Game.FixedStep = (float)progress.Required("step");
            if (!facts.Playing)
            {
                _play.Enter();
            }

            Began?.Invoke();
            return _open = progress;
        }

        public JToken? Poll(JObject progress)
        {
            _open = progress;
            var facts = _facts();
            if (progress.ContainsKey("result"))
            {
                return Leave(progress, facts);
            }

            try
            {
                if (_run == null)
                {
                    Enter(progress, facts);
                }
                else
                {
                    Follow(progress, _run, facts);
                }
            }
            catch (Exception error) when (error is not ThreadAbortException)
            {
                // Time and Play mode must be put back all the same.
                progress["result"] = error.GetBaseException().Message;
                _run?.End("cancelled");
                CleanUp(progress);
            }

            return null;
        }

        public string Cancel(JObject progress)
        {
            progress["cancelled"] = true;
            _run?.End("cancelled");
            return "The playtest was ended. Every key is released, and time and Play mode are put back as they were.";
        }

        /// <summary>A run cannot go on in the next domain, where the game has lost its own state too.</summary>
        public void StopForReload()
        {
            if (_open != null && _run != null)
            {
                _run.End("reloaded");
                _isUnloading = true;
                Poll(_open);
            }
        }

        private void Listen()
        {
            _log = _store.Read(ListeningKey) is { } lines ? new RunLog(JArray.Parse(lines).Values<string>().ToArray()!)
                : null;
            _parts.Game.ListenToLogs(_log == null ? null : _log.Add);
        }

        private void Enter(JObject progress, in EditorFacts facts)
        {
            if (facts.Switching || (facts.Compiling && !facts.Playing))
            {
                _waited.Restart();
            }
            else if (facts.Playing || _waited.Seconds >= RefusedAfter)
            {
                _run = new PlaytestRun(_parts, (JObject)progress["args"]!, _log!);
                _profile =
                    facts.Playing && (bool)progress.Required("profiles") ? new ProfileTally(_parts.Profiler) : null;
                _framesSinceEnd = 0;
                _waited.Restart();
                _sinceNews.Restart();
                // Entering Play mode may have reset it.
                _parts.Game.FixedStep = (float)progress.Required("step");
                _parts.Game.CallEachFrame(OnFrame);
                if (!facts.Playing || progress.ContainsKey("cancelled"))
                {
                    _run.End(facts.Playing ? "cancelled" : "notStarted");
                }
            }
        }

        private void OnFrame()
        {
            if (_run is { IsOver: false })
            {
                _waited.Restart();
                _run.OnFrame();
            }
            else
            {
                _framesSinceEnd++;
            }
        }

        private void Follow(JObject progress, PlaytestRun run, in EditorFacts facts)
        {
            var hasEnded = !facts.Playing || facts.Switching;
            if (hasEnded || facts.Paused || _waited.Seconds >= StalledAfter)
            {
                // With Error Pause on, it is the exception that has paused the game.
                run.End(
                    _log!.Exception != null ? "exception" : hasEnded ? "playEnded" : facts.Paused ? "paused"
                        : "stalled",
                    _log.Exception ?? "");
            }

            _profile?.ReadUpTo(run.Frame);
            if (!run.IsOver && _sinceNews.Seconds >= NewsEvery)
            {
                _sinceNews.Restart();
                progress[CallRunner.News] =
                    new JObject { ["done"] = run.Step, ["total"] = run.StepCount, ["current"] = "" };
            }
            else if (run.IsOver && (hasEnded || _isUnloading || _waited.Seconds >= WindsDownWithin
                || (_framesSinceEnd >= FramesToWindDown && run.Shots.AreWritten)))
            {
                Finish(progress, run);
            }
        }

        private void Finish(JObject progress, PlaytestRun run)
        {
            var profile = _profile?.ToJson();
            CleanUp(progress);
            var (result, path) = (run.Result(), Path.Combine(_parts.Folder, $"AgentPanel-{Guid.NewGuid():N}.json"));
            File.WriteAllText(path, Json.Write(run.Watched()));
            (result["samples"], result["profile"]) = (path, profile);
            progress["result"] = result;
        }

        private void CleanUp(JObject progress)
        {
            _parts.Game.CallEachFrame(null);
            _parts.Game.FixedStep = (float)progress.Required("stepBefore");
            _profile?.Dispose();
            (_run, _profile) = (null, null);
            _store.Erase(ListeningKey);
            Listen();
            _parts.Inputs.ForEach(input => input.End());
        }

        private JToken? Leave(JObject progress, in EditorFacts facts)
        {
            var startedPlay = (bool)progress.Required("startsPlay");
            if (facts.Switching)
            {
                _waited.Restart();
                return null;
            }

            if (startedPlay && facts.Playing && !progress.ContainsKey("toldToStop"))
            {
                progress["toldToStop"] = true;
                _waited.Restart();
                _play.Exit();
            }

            if (startedPlay && _waited.Seconds < (facts.Playing ? RefusedAfter : EditWatch.SettledAfter))
            {
                return null;
            }

            _open = null;
            if ((bool)progress.Required("borrowed"))
            {
                _background.GiveBack();
            }

            return progress["result"] as JObject ?? throw new InvalidOperationException(progress.Text("result"));
        }
    }
}
