using System;
using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>
    /// Knows the scenes whose unsaved changes are all the agent's. A test run may save those, since Unity would
    /// otherwise ask, and nobody may be there.
    /// </summary>
    internal sealed class OwnScenes
    {
        private const string Key = "scenes.own";

        private readonly ISessionStore _store;
        private readonly Func<IEnumerable<IScene>> _scenes;
        private readonly Action<IScene> _save;

        public OwnScenes(ISessionStore store, Func<IEnumerable<IScene>> scenes, Action<IScene> save) =>
            (_store, _scenes, _save) = (store, scenes, save);

        private IEnumerable<string?> Paths => JArray.Parse(_store.Read(Key) ?? "[]").Values<string>();

        public JToken During(Func<JToken> edit)
        {
            var untouched = _scenes().Where(scene => !scene.Dirty).Select(scene => scene.Path).Concat(Paths).ToList();
            var result = edit();
            var own = _scenes().Where(scene => scene.Dirty && !scene.IsPrefab && scene.Path != "")
                .Select(scene => scene.Path);
            _store.Write(Key, Json.Write(new JArray(own.Intersect(untouched))));
            return result;
        }

        /// <summary>
        /// Called after any change that is not the agent's. All scenes are forgotten, since any may have changed.
        /// </summary>
        public void Forget() => _store.Erase(Key);

        /// <summary>Saves all unsaved scenes or none, since a single unsaved one would still stop the run.</summary>
        public JArray Save()
        {
            var unsaved = _scenes().Where(scene => scene.Dirty).ToList();
            var saved = unsaved.All(scene => Paths.Contains(scene.Path)) ? unsaved : new();
            saved.ForEach(_save);
            return new JArray(saved.Select(scene => scene.Path));
        }

        public ILongCall Before(ILongCall tests) => new SavingFirst(this, tests);

        private sealed class SavingFirst : ILongCall
        {
            private const string Saved = "savedScenes";
            private readonly OwnScenes _scenes;
            private readonly ILongCall _tests;

            public SavingFirst(OwnScenes scenes, ILongCall tests) => (_scenes, _tests) = (scenes, tests);

            public JObject Begin(JObject args)
            {
                var (saved, progress) = (_scenes.Save(), _tests.Begin(args));
                if (saved.Count > 0)
                {
                    progress[Saved] = saved;
                }

                return progress;
            }

            public JToken? Poll(JObject progress)
            {
                var result = _tests.Poll(progress);
                if (result is JObject outcome && progress[Saved] is { } saved)
                {
                    outcome[Saved] = saved;
                }

                return result;
            }

            public string Cancel(JObject progress) => _tests.Cancel(progress);
        }
    }
}
