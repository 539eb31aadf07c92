using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;

namespace AgentPanel.Core
{
    /// <summary>Runs each check even if an earlier one failed, and words the results for a bug report.</summary>
    internal sealed class CheckReport
    {
        private readonly List<(string Verdict, string Text)> _lines = new();

        public bool Passed => Count("FAIL") == 0;
        public string Summary => $"{Count("PASS")} passed, {Count("FAIL")} failed, {Count("SKIP")} skipped";

        public static void Expect(object? actual, object? expected)
        {
            if ($"{actual}" != $"{expected}")
            {
                throw new InvalidOperationException($"Expected {expected}, but got {actual}.");
            }
        }

        /// <returns>Whether it passed.</returns>
        public bool Check(string name, Action check) => CheckAndTell(name, () =>
        {
            check();
            return "";
        });

        /// <param name="check">Gives what it found, for the report.</param>
        /// <returns>Whether it passed.</returns>
        public bool CheckAndTell(string name, Func<string> check)
        {
            try
            {
                _lines.Add(("PASS", check() is { Length: > 0 } found ? $"{name}: {found}" : name));
                return true;
            }
            catch (Exception error) when (error is not ThreadAbortException)
            {
                _lines.Add(("FAIL", $"{name}: {error.GetType().Name}: {error.Message}"));
                return false;
            }
        }

        public void Skip(string name, string why) => _lines.Add(("SKIP", $"{name}: {why}"));

        /// <param name="projectFolder">Left out of the text, since it may hold the user's name.</param>
        /// <param name="userFolder">The same. It may be empty.</param>
        public string Text(string heading, string projectFolder, string userFolder)
        {
            var text = string
                .Join("\n", _lines.Select(line => $"{line.Verdict} {line.Text}").Prepend(Summary).Prepend(heading))
                .Replace(projectFolder, "<project>");
            return (userFolder.Length > 1 ? text.Replace(userFolder, "~") : text) + "\n";
        }

        private int Count(string verdict) => _lines.Count(line => line.Verdict == verdict);
    }
}
