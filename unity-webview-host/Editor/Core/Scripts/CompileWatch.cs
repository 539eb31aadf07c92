using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>Follows Unity's compiles, and keeps the last one's <c>CompileResult</c> through reloads.</summary>
    internal sealed class CompileWatch
    {
        private const string StartedKey = "compile.started";
        private const string ResultKey = "compile.result";
        private const int MaxErrors = 30;
        private const int MaxMessage = 500;

        private readonly ISessionStore _store;
        private readonly Func<long> _now;
        private readonly List<JObject> _errors = new();
        private bool _forPlayer;

        /// <param name="now">Milliseconds since 1970.</param>
        public CompileWatch(ISessionStore store, Func<long> now) => (_store, _now) = (store, now);

        public event Action<JObject>? Finished;

        /// <summary>How many have begun in this editor process.</summary>
        public long Started => _store.ReadNumber(StartedKey);

        public JObject? Last => _store.Read(ResultKey) is { } result ? Json.Parse(result) : null;

        public bool KnowsErrors => (bool?)Last?["success"] == false;

        /// <summary>A compile has succeeded in this domain, so a reload may be on its way.</summary>
        public bool AwaitsReload { get; private set; }

        /// <param name="forPlayer">A build raises the same events, and says nothing of the editor's code.</param>
        public void OnStarted(bool forPlayer = false)
        {
            _errors.Clear();
            _forPlayer = forPlayer;
            _store.WriteNumber(StartedKey, Started + (forPlayer ? 0 : 1));
        }

        /// <param name="message">The compiler's whole line, which repeats the place.</param>
        public void OnError(string? file, int line, int column, string message) => _errors.Add(new JObject
        {
            ["file"] = file?.Replace('\\', '/') ?? "",
            ["line"] = line,
            ["column"] = column,
            ["message"] = Texts.Cut(Regex.Replace(message, @"^(.*?\(\d+,\d+\): )?error ", ""), MaxMessage),
        });

        public void OnFinished()
        {
            if (_forPlayer)
            {
                return;
            }

            var result = Result(_errors.Count == 0, _errors);
            AwaitsReload = _errors.Count == 0;
            _store.Write(ResultKey, Json.Write(result));
            Finished?.Invoke(result);
        }

        /// <summary>Unity's flag has the last word: a broken assembly definition fails without any compile.</summary>
        public JObject Present(bool failed) =>
            Last is { } last && KnowsErrors == failed ? last : Result(!failed, new List<JObject>());

        private JObject Result(bool success, List<JObject> errors) => new()
        {
            ["at"] = _now(),
            ["success"] = success,
            ["errors"] = new JArray(errors.Take(MaxErrors)),
            ["errorCount"] = errors.Count,
        };
    }
}
