using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Threading.Tasks;

namespace AgentPanel.Host
{
    /// <summary>The variables of the user's terminal, which an editor started from the Hub or the Dock lacks.</summary>
    internal sealed class LoginShell
    {
        private const string Marker = "agent-panel-environment";

        // Start-up files may print anything, so a marker shows where the variables begin. An old macOS has no `env -0`.
        private const string Script =
            @"/usr/bin/printf '\0%s\0' " + Marker + @"; /usr/bin/env -0 || /usr/bin/printf 'PATH=%s\0' ""$PATH""";

        private static readonly TimeSpan Limit = TimeSpan.FromSeconds(5);
        private static readonly string[] AboutTheShellItself = { "_", "PWD", "OLDPWD", "SHLVL" };

        private readonly Children children;
        private readonly string workFolder;
        private Dictionary<string, string> known = new();
        private Task<bool>? asked;

        public LoginShell(Children children, string workFolder)
        {
            this.children = children;
            this.workFolder = workFolder;
        }

        /// <summary>The last answer that the shell gave. After a failure, the next call asks again.</summary>
        public async Task<IReadOnlyDictionary<string, string>> Variables()
        {
            var asking = asked ??= Ask();
            if (!await asking && asked == asking)
            {
                asked = null;
            }

            return known;
        }

        /// <summary>Makes the next call ask again, since the user may have changed their start-up files.</summary>
        public void Expire() => asked = null;

        /// <summary>Skips the text after the last NUL, which the shell printed as it exited.</summary>
        private static Dictionary<string, string> Parse(string output) =>
            output
                .Split('\0')
                .SkipLast(1)
                .SkipWhile(entry => entry != Marker)
                .Select(entry => entry.Split('=', 2))
                .Where(pair => pair.Length == 2 && pair[0].Length > 0 && !AboutTheShellItself.Contains(pair[0]))
                .DistinctBy(pair => pair[0])
                .ToDictionary(pair => pair[0], pair => pair[1]);

        private async Task<bool> Ask()
        {
            var shell = children.Environment.GetValueOrDefault("SHELL");
            if (OperatingSystem.IsWindows() || string.IsNullOrEmpty(shell))
            {
                return false;
            }

            try
            {
                var command = new Command(shell, new[] { "-l", "-i", "-c", Script });
                var unchanged = new Dictionary<string, string?>();
                var answer = Parse((await ShortCommand.Run(children, command, workFolder, unchanged, Limit)).Stdout);
                known = answer.Count > 0 ? answer : known;
                return answer.Count > 0;
            }
            catch (IOException)
            {
                return false;
            }
        }
    }
}
