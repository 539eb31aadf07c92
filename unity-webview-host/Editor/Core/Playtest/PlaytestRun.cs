using System;
using System.Collections;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Threading;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>
    /// Takes a playtest's steps, a frame at a time. A step yields once for each frame that it lets pass.
    /// </summary>
    internal sealed class PlaytestRun
    {
        private const int MaxNotes = 20;

        private readonly PlaytestParts _parts;
        private readonly RunLog _log;
        private readonly List<JObject> _steps;
        private readonly int _maxFrames;
        private readonly LiveValues _values;
        private readonly InputSteps _input;
        private readonly UiSteps _ui;
        private readonly Watch[] _watches;
        private readonly Dictionary<int, Condition> _conditions = new();
        private readonly List<string> _notes = new();
        private readonly JArray _checks = new();
        private readonly IEnumerator _frames;
        private JObject? _failure;
        private float? _timeScale;

        public PlaytestRun(PlaytestParts parts, JObject args, RunLog log)
        {
            (_parts, _log, _steps, _maxFrames) = (parts, log, StepsOf(args), (int)args.Required("maxFrames"));
            (_values, Shots) = (new LiveValues(parts.Objects), new RunShots(parts.Views, parts.Folder));
            (_input, _ui) = (new InputSteps(parts.Inputs, _notes), new UiSteps(parts.UiSystems, _notes));
            _watches = args["watch"]!.Cast<JObject>()
                .Select(one => new Watch(_values, one.Text("object"), one.Text("property"), _maxFrames + 1)).ToArray();
            _frames = AllSteps().GetEnumerator();
        }

        /// <summary>The steps begin at the end of frame 0.</summary>
        public int Frame { get; private set; } = -1;

        public int Step { get; private set; }
        public int StepCount => _steps.Count;
        public bool IsOver { get; private set; }
        public RunShots Shots { get; }

        /// <summary>Throws for a step that cannot work, whatever the game does.</summary>
        public static void RefuseBadSteps(PlaytestParts parts, JObject args)
        {
            var (values, sceneIsKnown) = (new LiveValues(parts.Objects), true);
            var watches = args["watch"]!.Cast<JObject>().Select(watch => (Name: "A watch", Part: watch));
            foreach (var (name, part) in StepsOf(args).Select((step, at) => ($"Step {at + 1}", step)).Concat(watches))
            {
                try
                {
                    var op = (string?)part["op"];
                    if (op == "scene")
                    {
                        _ = SceneNamed(parts.Game, part.Text("scene"));
                        sceneIsKnown = false;
                    }
                    else if (op == "input")
                    {
                        InputSteps.RefuseUnsupported(parts.Inputs, part);
                    }
                    else if (sceneIsKnown && (string?)part["property"] is { } property)
                    {
                        values.RefuseHopeless(part.Text("object"), property);
                    }
                }
                catch (RefusalException refusal)
                {
                    throw new RefusalException($"{name}: {refusal.Message} Nothing was run.");
                }
            }
        }

        public void OnFrame()
        {
            if (IsOver)
            {
                return;
            }

            _log.Frame = ++Frame;
            try
            {
                foreach (var watch in _watches)
                {
                    watch.Sample(Frame);
                }

                var goesOn = _log.Exception == null && _frames.MoveNext();
                if (_log.Exception is { } exception)
                {
                    End("exception", exception);
                }
                else if (!goesOn || Frame == _maxFrames)
                {
                    End(goesOn ? "step" : null, "The run has reached its limit of frames.");
                }
            }
            catch (Exception error) when (error is not ThreadAbortException)
            {
                End("step", error.GetBaseException().Message);
            }
        }

        /// <summary>Lets go of all that is held.</summary>
        /// <param name="cause">A <c>PlaytestFailure</c>'s, or null if every step was taken.</param>
        public void End(string? cause, string detail = "")
        {
            if (IsOver)
            {
                return;
            }

            IsOver = true;
            _failure ??= cause == null ? null : Failure(cause, detail);
            if (cause != null && _failure?.Text("cause") != cause)
            {
                _notes.Add($"The run ended early, at step {Step + 1}. {detail}".Trim());
            }

            _parts.Game.TimeScale = _timeScale ?? _parts.Game.TimeScale;
            _input.ReleaseAll();
            _ui.ReleaseAll();
        }

        public JArray Watched() => new(_watches.SelectMany(watch => watch.ToJson(Frame + 1)));

        public JObject Result() => new()
        {
            ["frames"] = Math.Max(0, Frame),
            ["failure"] = _failure,
            ["checks"] = _checks,
            ["errors"] = _log.Errors(),
            ["notes"] = new JArray(_notes.Distinct().Take(MaxNotes)),
            ["shots"] = Shots.Collect(),
        };

        private static List<JObject> StepsOf(JObject args) => args["steps"]!.Cast<JObject>().ToList();

        private static string SceneNamed(IGame game, string name)
        {
            var (all, wanted) = (game.Scenes.ToList(), name.Replace('\\', '/').Normalize());
            var found = all.FindAll(path => new[] { path, Path.GetFileNameWithoutExtension(path) }
                .Any(spelling => spelling.Normalize().Equals(wanted, StringComparison.OrdinalIgnoreCase)));
            return found.Count == 1 ? found[0] : throw new RefusalException(found.Count == 0
                ? $"There is no scene \"{name}\".{Candidates.Nearest(name, all)}"
                : $"\"{name}\" is ambiguous. Use one of: {Candidates.List(found, path => path)}.");
        }

        private static IEnumerable Wait(int frames)
        {
            for (; frames > 0; frames--)
            {
                yield return null;
            }
        }

        private JObject Failure(string cause, string detail) =>
            new() { ["cause"] = cause, ["step"] = Step, ["frame"] = Math.Max(0, Frame), ["detail"] = detail };

        private IEnumerable AllSteps()
        {
            foreach (var step in _steps.Where(one => one.Text("op") is "expect" or "until"))
            {
                (_conditions[_steps.IndexOf(step)] = new Condition(step, _values, _ui, _log)).NoteStart();
            }

            for (var at = 0; at < _steps.Count && !IsOver; at++)
            {
                Step = at;
                foreach (var frame in Take(_steps[at]))
                {
                    yield return frame;
                }
            }
        }

        private IEnumerable Take(JObject step)
        {
            switch (step.Text("op"))
            {
                case "input":
                    return _input.Run(step);
                case "click" or "drag" or "type":
                    return _ui.Run(step);
                case "wait":
                    return Wait((int)step.Required("frames"));
                case "expect" or "until":
                    return Check(_conditions[Step], (int?)step["frames"] ?? 0);
                case "set":
                    Set(step);
                    return Wait(0);
                case "scene":
                    _parts.Game.LoadScene(SceneNamed(_parts.Game, step.Text("scene")));
                    return Wait(2);
                case "screenshot":
                    Shots.Take(Frame);
                    return Wait(1);
                case "listUi":
                    _notes.Add(_ui.List());
                    return Wait(0);
                case var other:
                    throw new RefusalException($"There is no step \"{other}\".");
            }
        }

        private void Set(JObject step)
        {
            var before = _parts.Game.TimeScale;
            _values.Find(step.Text("object"), step.Text("property")).Write(step["value"]!);
            _timeScale ??= _parts.Game.TimeScale == before ? null : before;
        }

        /// <summary>The run goes on after a failed expectation, so that the others are measured too.</summary>
        private IEnumerable Check(Condition condition, int patience)
        {
            var (passed, left) = (condition.Holds(isLastTry: true), patience);
            for (; !passed && left > 0; passed = condition.Holds(isLastTry: --left == 0))
            {
                yield return null;
            }

            var check = condition.Finding();
            check.Merge(new JObject { ["step"] = Step, ["frame"] = Frame, ["passed"] = passed });
            _checks.Add(check);
            _failure ??= passed ? null : Failure("check", "");
            if (!passed && patience > 0)
            {
                End("check");
            }
        }
    }
}
