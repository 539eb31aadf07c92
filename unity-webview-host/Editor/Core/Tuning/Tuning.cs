using System;
using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>Offers what was tuned in Play mode once it has ended, until the user keeps or discards it.</summary>
    internal sealed class Tuning
    {
        private const string StoreKey = "tuning.1";
        private const string SerialKey = "tuning.serial";
        private const string OffKey = "tuning.off";
        private const string RunningKey = "tuning.running";

        // A drag in the Inspector is one change, not one a frame.
        private const double SettledAfter = 0.2;

        private readonly EditorServices _services;
        private readonly Func<IWorld> _world;
        private readonly AssetPaths _paths;
        private readonly PlayedObjects _objects;
        private readonly PlayEdits _edits;
        private readonly TickStopwatch _sinceChange;
        private List<JObject> _waiting;
        private List<TunedValue> _offers = new();
        private string _reported = "";
        private bool _mayHaveChanged;

        public Tuning(EditorServices services, Func<IWorld> world, IAssets assets, Func<IItem, string?> numberInScene)
        {
            (_services, _world, _paths) = (services, world, new AssetPaths(assets));
            var saved = Json.Parse(services.Store.Read(StoreKey) ?? "{}");
            _objects = new PlayedObjects(SceneMethods.EpochOf(services.Store), numberInScene);
            _edits = new PlayEdits(_objects, saved["edits"]) { Overflowed = (bool?)saved["overflowed"] == true };
            _waiting = saved["waiting"]?.Cast<JObject>().ToList() ?? new();
            _sinceChange = new TickStopwatch(services.Clock);
            services.Unloading += Save;
            services.Ticked += Tick;
            services.Connected += () =>
            {
                (_reported, _mayHaveChanged) = ("", true);
                Report();
            };
            services.Methods.Commands["answerTuned"] = Answer;
            services.Methods.AddCommand("watchTuning", args => Watch((bool)args.Required("on")));
        }

        public bool IsRecording => _services.Store.ReadNumber(RunningKey) == 1 && IsOn;

        private bool IsOn => _services.Store.ReadNumber(OffKey) == 0;
        private bool IsInEditMode => _services.ReadFacts() is { Playing: false, Switching: false };

        /// <inheritdoc cref="PlayEdits.Add"/>
        public void Edited(IItem owner, IEnumerable<(string Path, string Before, string After)> parts, int group)
        {
            // An asset keeps what is done to it, and anything else that is in no scene was made by the game.
            if (owner.Asset == "" && owner.Node() != null)
            {
                _edits.Add(owner, parts, group);
            }
        }

        /// <summary>What editor scripts do as the game starts, such as building an avatar, is no tuning.</summary>
        public void SetRunning(bool running) => _services.Store.WriteNumber(RunningKey, running ? 1 : 0);

        public void Undone(int group) => _edits.FollowUndo(_world(), group);

        public void Redone() => _edits.FollowRedo(_world());

        public void MayHaveChanged()
        {
            _mayHaveChanged |= _waiting.Count > 0;
            _sinceChange.Restart();
        }

        /// <summary>It needs no host, so that each run's edits are told from the next one's.</summary>
        public void EndRun()
        {
            foreach (var edit in _edits.Take())
            {
                edit["serial"] = _services.Store.ReadNumber(SerialKey) + 1;
                _services.Store.WriteNumber(SerialKey, (long)edit["serial"]!);
                _waiting.Add(edit);
            }

            MayHaveChanged();
        }

        private void Tick()
        {
            if (_mayHaveChanged && _sinceChange.Seconds >= SettledAfter && IsInEditMode)
            {
                Report();
            }
        }

        /// <summary>Lets go of what is there already, cannot be kept, or was tuned again in a later run.</summary>
        private void Review(IWorld world)
        {
            var identities =
                new Identities(world, world, SceneMethods.EpochOf(_services.Store), new SavedCopies(_paths));
            _waiting.ForEach(edit => _objects.Place((JArray)edit["objects"]!, world, identities));
            var all = _waiting.ConvertAll(edit => new TunedValue(edit, identities));
            _offers = all.Where((one, at) => one.IsOffered && !all.Skip(at + 1).Any(later => later.Replaces(one)))
                .ToList();
            _edits.Overflowed = _offers.Count > PlayEdits.MaxValues || (_edits.Overflowed && _offers.Count > 0);
            _offers = _offers.TakeLast(PlayEdits.MaxValues).ToList();
            (_waiting, _mayHaveChanged) = (_offers.ConvertAll(offer => offer.Edit), false);
        }

        /// <summary>While the game runs, nothing can be compared with the scene, and so nothing is offered.</summary>
        private void Report()
        {
            var values = new JArray();
            if (IsInEditMode)
            {
                EndRun();
                // Every new domain comes here, mostly with nothing to offer, and a waiting call comes after it.
                if (_waiting.Count == 0)
                {
                    (_edits.Overflowed, _mayHaveChanged) = (false, false);
                }
                else
                {
                    var world = _world();
                    Review(world);
                    values = ToJson(_offers, world);
                }
            }

            var report = EditorReports.Tuned(IsOn, values, _edits.Overflowed);
            if (Json.Write(report) is var text && text != _reported)
            {
                _reported = text;
                _services.Report(report);
            }
        }

        private static JArray ToJson(IEnumerable<TunedValue> offers, IWorld world)
        {
            var addresses = new Addresses(world);
            return new JArray(offers.GroupBy(offer => offer.Owner?.Node()!.Id ?? offer.Edit.Text("path"))
                .SelectMany(ofOneObject => ofOneObject).Select(offer => offer.ToJson(addresses)));
        }

        private JObject Answer(JObject args)
        {
            var (keep, discard) = (KeysIn(args, "keep"), KeysIn(args, "discard"));
            if (!IsInEditMode)
            {
                return new JObject { ["kept"] = null };
            }

            var world = _world();
            EndRun();
            Review(world);
            var chosen = _offers.FindAll(offer => keep.Contains(offer.Key) && offer.Owner != null);
            var kept = chosen.Count == keep.Count ? ToJson(chosen, world) : null;
            if (kept != null)
            {
                Keep(chosen, world);
                _waiting = _offers.Where(offer => !keep.Contains(offer.Key) && !discard.Contains(offer.Key))
                    .Select(offer => offer.Edit).ToList();
            }

            Report();
            return new JObject { ["kept"] = kept };
        }

        private static void Keep(List<TunedValue> chosen, IWorld world)
        {
            if (chosen.Count > 0)
            {
                using var transaction = world.Begin("Keep Play values");
                chosen.ForEach(offer => offer.Write(transaction));
                transaction.Commit();
            }
        }

        private static HashSet<string> KeysIn(JObject args, string name) =>
            (args[name] as JArray ?? throw new RefusalException($"\"{name}\" must be an array."))
            .Select(key => (string)key!).ToHashSet();

        private void Watch(bool on)
        {
            _services.Store.WriteNumber(OffKey, on ? 0 : 1);
            if (!on)
            {
                _edits.Take();
                _waiting.Clear();
            }

            Report();
        }

        private void Save() => _services.Store.Write(StoreKey, Json.Write(new JObject
        {
            ["edits"] = _edits.ToJson(),
            ["waiting"] = new JArray(_waiting),
            ["overflowed"] = _edits.Overflowed,
        }));
    }
}
