using System;
using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>
    /// Takes back what edits and asset calls did. Gives <c>SceneRewind</c> of src/bridge/scene-rewind.ts.
    /// </summary>
    internal sealed class RewindCall
    {
        private const int MaxUsers = 5;
        private readonly List<List<RecordedStep>> _calls = new();
        private readonly List<int> _lost = new();
        private readonly List<string> _rewritten;
        private readonly HashSet<string> _kept = new();

        public RewindCall(IWorld world, AssetPaths paths, string epoch, JObject args)
        {
            (World, Paths, Epoch, Copies, Uses) = (world, paths, epoch, new SavedCopies(paths), new Uses(world));
            Leaving = args["removed"]!.ToObject<HashSet<string>>()!;
            _rewritten = args["rewritten"]!.ToObject<List<string>>()!;
            foreach (var (call, place) in args["calls"]!.Cast<JObject>().Select((call, place) => (call, place)))
            {
                var (record, done) = (Copies.Read(call.Text("wayBack")), call["done"]!.ToObject<HashSet<int>>()!);
                if ((int?)record?["version"] != WayBack.Version)
                {
                    _lost.Add(place);
                    continue;
                }

                var steps = record!["steps"]!.Select((step, index) => new RecordedStep(place, index, (JObject)step));
                _calls.Insert(0, steps.Where(step => !done.Contains(step.Index)).Reverse().ToList());
            }
        }

        public IWorld World { get; }
        public IAssets Assets => Paths.Assets;
        public AssetPaths Paths { get; }
        public string Epoch { get; }
        public SavedCopies Copies { get; }
        public Uses Uses { get; }

        /// <summary>The files that the caller removes afterwards, from the project's folder.</summary>
        public HashSet<string> Leaving { get; }

        public JObject Preview() => Rehearse(Describe);

        public JObject Apply()
        {
            Rehearse(_ => new JObject());
            var saved = World.Scenes.Where(scene => !scene.Dirty && !scene.IsPrefab && scene.Path != "").ToList();
            var pass = new RewindPass(this, World, _kept);
            try
            {
                foreach (var steps in _calls)
                {
                    using var transaction = World.Begin("Rewind");
                    pass.Run(steps, transaction);
                    transaction.Commit();
                }
            }
            finally
            {
                pass.Identities.SaveSuccessors();
            }

            // These scenes had no unsaved work before, so saving them stores only what the rewind changed.
            saved.FindAll(scene => scene.Dirty).ForEach(scene => Assets.SaveScene(scene, scene.Path));
            return Describe(pass);
        }

        /// <summary>
        /// Repeats until nothing more has to stay. A new object or asset that stays is left whole, and may in turn need
        /// another one to stay.
        /// </summary>
        private JObject Rehearse(Func<RewindPass, JObject> describe)
        {
            while (true)
            {
                using var rehearsal = new Rehearsal(World);
                var (pass, known) = (new RewindPass(this, rehearsal, _kept), _kept.Count);
                _calls.ForEach(steps => pass.Run(steps, rehearsal));
                if (_kept.Count == known)
                {
                    return describe(pass);
                }
            }
        }

        private JObject Describe(RewindPass pass)
        {
            var steps = _calls.SelectMany(all => all).Reverse().Select(step =>
            {
                var (outcome, shown) = (pass.Outcomes[step], (JObject)step.Json["shown"]!.DeepClone());
                (shown["call"], shown["step"]) = (step.Call, step.Index);
                (shown["state"], shown["detail"]) = (outcome.State, Texts.Cut(outcome.Detail, SceneChange.MaxValue));
                shown["minor"] = pass.Minor.Contains(step) || (bool?)step.Json["minor"] == true;
                return shown;
            });
            List<string> UsersOf(string asset) => pass.UsersOf(asset, asset, null).Distinct().Take(MaxUsers).ToList();
            var used = Leaving.Select(file => (File: file, Asset: Paths.AssetOf(file))).Where(one => one.Asset != null)
                .Select(one => (one.File, By: UsersOf(one.Asset!)))
                .Where(one => one.By.Count > 0).ToList();
            return new JObject
            {
                ["steps"] = new JArray(steps),
                ["lost"] = new JArray(_lost),
                ["folders"] = new JArray(pass.Folders),
                ["inUse"] = new JArray(
                    used.Select(one => new JObject { ["path"] = one.File, ["by"] = new JArray(one.By) })),
                ["unsaved"] = new JArray(Leaving.Concat(_rewritten).Where(IsInMemory)),
                ["complete"] = Uses.Complete,
            };
        }

        private bool IsInMemory(string file) => Paths.AssetOf(file) is { } asset
            && (Assets.IsUnsaved(asset) || World.Scenes.Any(scene => scene.Path == asset));
    }
}
