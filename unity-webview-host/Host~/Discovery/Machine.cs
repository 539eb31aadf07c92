using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;
using System.Threading.Tasks;

namespace AgentPanel.Host
{
    internal enum Platform
    {
        Windows,
        MacOS,
        Linux,
    }

    /// <summary>
    /// The computer that is searched for programs. Paths follow its platform's rules, whichever system .NET runs on.
    /// </summary>
    internal abstract class Machine
    {
        public abstract Platform Platform { get; }

        public abstract string Home { get; }

        public bool IsWindows => Platform == Platform.Windows;

        private char Separator => IsWindows ? '\\' : '/';

        public abstract string? Variable(string name);

        public abstract bool IsFile(string path);

        public abstract bool IsFolder(string path);

        /// <summary>Where a symbolic link leads in the end; any other path as it is.</summary>
        public abstract string FollowLinks(string path);

        /// <summary>The PATH of the user's terminal, which an editor started from the Hub or the Dock lacks.</summary>
        public abstract Task<string?> LoginShellPath();

        /// <param name="relative">Written with forward slashes.</param>
        public string Join(string folder, string relative) =>
            folder.TrimEnd('/', Separator) + Separator + relative.Replace('/', Separator);

        public string FolderOf(string path) => path[..Math.Max(0, path.LastIndexOf(Separator))];

        public string NameOf(string path) => path[(path.LastIndexOf(Separator) + 1)..];

        public bool IsAbsolute(string path) =>
            IsWindows ? Regex.IsMatch(path, @"^([A-Za-z]:[\\/]|\\\\)") : path.StartsWith('/');

        /// <summary>The path under the folder that a variable names, or nothing when it is not set.</summary>
        public IEnumerable<string> Under(string variable, string relative) =>
            Variable(variable) is { } folder && IsAbsolute(folder)
                ? new[] { Join(folder, relative) }
                : Array.Empty<string>();

        /// <summary>Relative entries are left out: they would let a project supply the program.</summary>
        public IEnumerable<string> FoldersOf(string? searchPath) =>
            (searchPath ?? "").Split(IsWindows ? ';' : ':').Select(entry => entry.Trim('"')).Where(IsAbsolute);

        /// <summary>
        /// Cleans up a pasted path: removes quotes and outer spaces, and expands <c>~</c> and <c>%NAME%</c>.
        /// </summary>
        public string PastedPath(string pasted)
        {
            var path = pasted.Trim().Trim('"', '\'').Trim();
            path = IsWindows
                ? Regex
                    .Replace(path, "%([^%]+)%", name => Variable(name.Groups[1].Value) ?? name.Value)
                    .Replace('/', '\\')
                : Regex.Replace(path, @"\\([ ()'&])", "$1");
            return path == "~" || path.StartsWith("~" + Separator, StringComparison.Ordinal) ? Home + path[1..] : path;
        }
    }
}
