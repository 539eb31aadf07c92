using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Threading.Tasks;

namespace AgentPanel.Host
{
    /// <summary>The computer that the host runs on, with the environment that its children get.</summary>
    internal sealed class LocalMachine : Machine
    {
        private readonly Children children;

        public LocalMachine(Children children, string workFolder)
        {
            this.children = children;
            LoginShell = new LoginShell(children, workFolder);
        }

        public LoginShell LoginShell { get; }

        public override Platform Platform =>
            OperatingSystem.IsWindows() ? Platform.Windows
            : OperatingSystem.IsMacOS() ? Platform.MacOS
            : Platform.Linux;

        public override string Home =>
            Variable(IsWindows ? "USERPROFILE" : "HOME")
            ?? Environment.GetFolderPath(Environment.SpecialFolder.UserProfile);

        public override string? Variable(string name) =>
            children.Environment.GetValueOrDefault(name) is { Length: > 0 } value ? value : null;

        // File.Exists is true of a link that an uninstalled program left behind.
        public override bool IsFile(string path) => File.Exists(path) && File.Exists(FollowLinks(path));

        public override bool IsFolder(string path) => Directory.Exists(path);

        public override string FollowLinks(string path)
        {
            try
            {
                return File.ResolveLinkTarget(path, returnFinalTarget: true)?.FullName ?? path;
            }
            catch (Exception error) when (StoredFile.IsFileError(error))
            {
                return path;
            }
        }

        public override async Task<string?> LoginShellPath() =>
            (await LoginShell.Variables()).GetValueOrDefault("PATH");

        /// <summary>
        /// The variables that the CLI gets besides those of every child. On macOS they are the login shell's.
        /// </summary>
        public async Task<Dictionary<string, string?>> CliVariables() =>
            Platform == Platform.MacOS
                ? (await LoginShell.Variables()).ToDictionary(pair => pair.Key, pair => (string?)pair.Value)
                : new();
    }
}
