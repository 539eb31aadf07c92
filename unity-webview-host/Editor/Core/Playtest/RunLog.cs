using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>The errors of a run, and the lines that its steps wait for. Any thread may add to it.</summary>
    internal sealed class RunLog
    {
        private const int MaxErrors = 10;
        private const int MaxLength = 300;

        /// <summary>Mono writes <c>in path:12</c>, and Unity <c>(at path:12)</c>.</summary>
        private static readonly Regex Place = new(@"((?:Assets|Packages)[\\/][^:\n]*\.cs):(?:line )?(\d+)");

        private readonly string[] _wanted;
        private readonly string?[] _found;
        private readonly List<JObject> _errors = new();

        public RunLog(string[] wanted) => (_wanted, _found) = (wanted, new string?[wanted.Length]);

        public int Frame { get; set; }

        /// <summary>The message of the first exception.</summary>
        public string? Exception { get; private set; }

        public void Add(string type, string message, string stack)
        {
            lock (_errors)
            {
                for (var at = 0; at < _wanted.Length; at++)
                {
                    if (_found[at] == null && message.Contains(_wanted[at], StringComparison.OrdinalIgnoreCase))
                    {
                        _found[at] = Texts.Cut(message, MaxLength);
                    }
                }

                if (type is not ("log" or "warning"))
                {
                    AddError(type, Texts.Cut(message, MaxLength), stack);
                }
            }
        }

        public string? FirstLineWith(string text) => _found[Array.IndexOf(_wanted, text)];

        public JArray Errors()
        {
            lock (_errors)
            {
                return new JArray(_errors.Select(error => error.DeepClone()));
            }
        }

        private void AddError(string type, string message, string stack)
        {
            var place = Place.Match(stack) is { Success: true } at
                ? $"{at.Groups[1].Value.Replace('\\', '/')}:{at.Groups[2]}" : "";
            var isFirstException = type == "exception" && Exception == null;
            Exception ??= isFirstException ? $"{message} {place}".Trim() : null;
            if (_errors.Find(one => one.Text("message") == message && one.Text("place") == place) is { } known)
            {
                known["count"] = (int)known.Required("count") + 1;
            }
            else if (_errors.Count < MaxErrors || isFirstException)
            {
                _errors.Add(new JObject { ["message"] = message, ["place"] = place, ["frame"] = Frame, ["count"] = 1 });
            }
        }
    }
}
