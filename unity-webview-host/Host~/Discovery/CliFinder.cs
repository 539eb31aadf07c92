using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading.Tasks;

namespace AgentPanel.Host
{
    internal sealed record CliSearch(Command? Found, IReadOnlyList<string> Searched);

    /// <summary>
    /// Looks for Claude Code, and stops at the first place that has it. It runs nothing that it finds.
    /// </summary>
    internal sealed class CliFinder
    {
        private const string NpmPackage = "@anthropic-ai/claude-code";

        private readonly List<string> searched = new();
        private readonly Machine machine;
        private readonly IEnumerable<string> skip;
        private Task<string?>? loginPath;

        private CliFinder(Machine machine, IEnumerable<string> skip) => (this.machine, this.skip) = (machine, skip);

        /// <param name="setting">When not blank, the only place tried: the CLI, or a folder that holds it.</param>
        /// <param name="skip">Programs, or scripts for Node, that the search goes on past.</param>
        public static async Task<CliSearch> Find(Machine machine, string setting, IEnumerable<string>? skip = null)
        {
            var finder = new CliFinder(machine, skip ?? Array.Empty<string>());
            var found = await (
                string.IsNullOrWhiteSpace(setting) ? finder.Anywhere() : finder.At(machine.PastedPath(setting))
            );
            return new CliSearch(found, finder.searched);
        }

        private static bool EndsWith(string path, string ending) =>
            path.EndsWith(ending, StringComparison.OrdinalIgnoreCase);

        private async Task<Command?> Anywhere() =>
            await InFolders(new[] { machine.Join(machine.Home, ".local/bin") })
            ?? await InFolders(NpmFolders())
            ?? await InFolders(machine.FoldersOf(machine.Variable("PATH")))
            ?? await InFolders(await LoginFolders())
            ?? await InFolders(KnownFolders());

        private async Task<Command?> At(string path)
        {
            if (!machine.IsAbsolute(path))
            {
                searched.Add(path);
                return null;
            }

            return await (machine.IsFolder(path) ? InFolders(new[] { path }) : Try(path));
        }

        private IEnumerable<string> NpmFolders() =>
            machine.IsWindows
                ? machine.FoldersOf(machine.Variable("NPM_CONFIG_PREFIX")).Concat(machine.Under("APPDATA", "npm"))
                : machine.Under("NPM_CONFIG_PREFIX", "bin").Concat(InHome(".npm-global/bin", ".claude/local"));

        private IEnumerable<string> KnownFolders() =>
            machine.IsWindows
                ? machine
                    .Under("LOCALAPPDATA", "Microsoft/WinGet/Links")
                    .Concat(
                        machine.Under(
                            "LOCALAPPDATA",
                            "Microsoft/WinGet/Packages/Anthropic.ClaudeCode_Microsoft.Winget.Source_8wekyb3d8bbwe"
                        )
                    )
                    .Concat(machine.Under("ProgramFiles", "WinGet/Links"))
                    .Concat(InHome("scoop/shims"))
                : new[]
                {
                    machine.Platform == Platform.MacOS ? "/opt/homebrew/bin" : "/home/linuxbrew/.linuxbrew/bin",
                    "/usr/local/bin",
                }.Concat(InHome(".volta/bin", ".bun/bin"));

        private IEnumerable<string> InHome(params string[] folders) =>
            folders.Select(folder => machine.Join(machine.Home, folder));

        private async Task<IEnumerable<string>> LoginFolders() =>
            machine.FoldersOf(await (loginPath ??= machine.LoginShellPath()));

        private async Task<Command?> InFolders(IEnumerable<string> folders)
        {
            var names = machine.IsWindows ? new[] { "claude.exe", "claude.cmd", "claude.ps1" } : new[] { "claude" };
            foreach (var path in folders.SelectMany(folder => names.Select(name => machine.Join(folder, name))))
            {
                // The Claude.exe in WindowsApps opens the desktop app.
                if (
                    !EndsWith(machine.FolderOf(path), @"\WindowsApps")
                    && !searched.Contains(path)
                    && await Try(path) is { } found
                    && !skip.Contains(found.Args.Count > 0 ? found.Args[0] : found.File)
                )
                {
                    return found;
                }
            }

            return null;
        }

        private async Task<Command?> Try(string path)
        {
            searched.Add(path);
            if (!machine.IsFile(path))
            {
                return null;
            }

            if (machine.FollowLinks(path) is var target && EndsWith(target, ".js"))
            {
                return await WithNode(target, machine.FolderOf(path));
            }

            return machine.IsWindows && !EndsWith(path, ".exe")
                ? await BehindShim(machine.FolderOf(path))
                : new Command(path, Array.Empty<string>());
        }

        /// <summary>npm's shims need cmd.exe or PowerShell, which would read the arguments as commands.</summary>
        private async Task<Command?> BehindShim(string folder)
        {
            var modules = EndsWith(folder, @"\node_modules\.bin")
                ? machine.FolderOf(folder)
                : machine.Join(folder, "node_modules");
            var script = machine.Join(modules, NpmPackage + "/cli.js");
            if (await Try(machine.Join(modules, NpmPackage + "/bin/claude.exe")) is { } native)
            {
                return native;
            }

            searched.Add(script);
            return machine.IsFile(script) ? await WithNode(script, folder) : null;
        }

        /// <summary>Node is named in full, because the editor's PATH often lacks it.</summary>
        private async Task<Command?> WithNode(string script, string installFolder)
        {
            var node = NodeIn(machine.FoldersOf(machine.Variable("PATH")).Prepend(installFolder))
                ?? NodeIn(
                    (await LoginFolders()).Concat(machine.Under("ProgramFiles", "nodejs")).Concat(KnownFolders())
                );
            if (node == null)
            {
                searched.Add(machine.IsWindows ? "node.exe" : "node");
                return null;
            }

            return new Command(node, new[] { script });
        }

        private string? NodeIn(IEnumerable<string> folders) =>
            folders
                .Select(folder => machine.Join(folder, machine.IsWindows ? "node.exe" : "node"))
                .FirstOrDefault(machine.IsFile);
    }
}
