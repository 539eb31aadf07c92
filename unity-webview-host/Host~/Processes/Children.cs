using System;
using System.Collections.Generic;
using System.ComponentModel;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Text;
using System.Threading.Tasks;

namespace AgentPanel.Host
{
    internal enum ChildRole
    {
        Cli,
        Browser,

        /// <summary>A short command. It ends with the host, but is not recorded on disk.</summary>
        Brief,

        /// <summary>
        /// A short command that may leave a server running for the next one. The server ends with the host.
        /// </summary>
        LeavesServer,
    }

    /// <summary>
    /// Starts every child of the host and sees that none outlives it. All starts happen on the loop, one at a time, so
    /// on Windows no child can inherit a handle that was made for another.
    /// </summary>
    internal sealed class Children
    {
        private const string CliRole = ChildRecord.CliRole;
        private const int NoProcess = int.MaxValue;
        private static readonly TimeSpan DeathWait = TimeSpan.FromSeconds(2);

        private readonly Dictionary<ChildProcess, ChildRole> living = new();
        private readonly ChildRecords records;
        private readonly SerialLoop loop;
        private readonly HostLog log;
        private string? serversFamily;
        private bool closed;

        public Children(
            string recordFile,
            IReadOnlyDictionary<string, string> environment,
            SerialLoop loop,
            HostLog log
        )
        {
            records = new ChildRecords(recordFile, log);
            Environment = environment;
            this.loop = loop;
            this.log = log;
        }

        public IReadOnlyDictionary<string, string> Environment { get; }

        /// <param name="changes">Variables to set, or with a null value to remove.</param>
        /// <exception cref="IOException">The program could not be started.</exception>
        public ChildProcess Start(
            ChildRole role,
            Command command,
            string folder,
            IReadOnlyDictionary<string, string?> changes,
            Action<byte[]> onOutput
        )
        {
            var isCli = role == ChildRole.Cli;
            if (isCli && records.Survivors.FirstOrDefault(record => record.Role == CliRole) is { } survivor)
            {
                throw new IOException(
                    $"An earlier {survivor.Name} (process {survivor.Pid}) is still running and cannot be ended. "
                        + "End it first, since two must not write one conversation."
                );
            }

            var mark = isCli ? Token.Create() : null;
            var variables = new Dictionary<string, string?>(changes)
            {
                [Descendants.Variable] = role == ChildRole.LeavesServer ? ServersFamily() : mark,
            };
            var process = Launch(command, folder, variables);
            ChildProcess? child = null;
            var spoke = false;
            var family = FamilyOf(process, mark);
            child = new ChildProcess(process, OnOutput, family, loop, log);
            living.Add(child, role);
            var unrecorded = role is ChildRole.Brief or ChildRole.LeavesServer
                ? null
                : records.Add(isCli ? CliRole : "browser", child.Pid, mark);
            ForgetOnExit(child).InBackground();
            if (family is MacFamily watched)
            {
                RecordDescendants(child, watched, mark!).InBackground();
            }

            if (isCli && unrecorded != null)
            {
                // Without a record, the next host could not find this process, and would start a second one.
                child.EndTree().InBackground();
                throw new IOException($"The process cannot be recorded. {unrecorded}");
            }

            return child;

            void OnOutput(byte[] chunk)
            {
                if (!spoke)
                {
                    // By now a launcher script has replaced itself with the real program.
                    spoke = true;
                    records.RefreshName(child!.Pid);
                }

                onOutput(chunk);
            }
        }

        /// <summary>Ends what a killed host left behind.</summary>
        public Task EndOrphans() => records.EndOrphans(DeathWait);

        public Task EndAllBut(ChildRole spared) =>
            End(living.Where(pair => pair.Value != spared).Select(pair => pair.Key));

        public async Task EndAll()
        {
            await End(living.Keys);
            if (serversFamily is { } family)
            {
                await Task.Run(() => Descendants.End(family, log));
                records.Remove(NoProcess);
            }
        }

        private string ServersFamily()
        {
            if (serversFamily == null)
            {
                records.Add("servers", NoProcess, serversFamily = Token.Create());
            }

            return serversFamily;
        }

        private async Task End(IEnumerable<ChildProcess> chosen)
        {
            closed = true;
            await Task.WhenAll(
                chosen
                    .ToList()
                    .Select(async child =>
                    {
                        await child.EndTree();
                        await ForgetOnExit(child).EndsWithin(DeathWait);
                    })
            );
        }

        private IFamily FamilyOf(Process process, string? mark)
        {
            if (mark != null && OperatingSystem.IsMacOS())
            {
                var head = ChildRecord.Of(CliRole, process.Id, mark);
                return new MacFamily(mark, new[] { head }, ProcessListing.Commands, log);
            }

            if (mark != null && OperatingSystem.IsWindows())
            {
                try
                {
                    return new WindowsJob(process.Handle, log);
                }
                catch (Win32Exception error)
                {
                    // The host's own job still holds the process and its descendants.
                    log.Write($"Process {process.Id} has no job of its own: {error.Message}");
                }
            }

            return new TreeFamily(mark, log);
        }

        /// <summary>Records the CLI's shells, so that the next host can end them if this one is killed.</summary>
        private async Task RecordDescendants(ChildProcess cli, MacFamily family, string mark)
        {
            while (!await cli.Swept.EndsWithin(MacFamily.LookInterval))
            {
                var members = await Task.Run(family.Look);
                records.SetDescendants(mark, members.Where(member => member.Pid != cli.Pid).ToList());
            }

            records.SetDescendants(mark, Array.Empty<ChildRecord>());
        }

        private async Task ForgetOnExit(ChildProcess child)
        {
            await child.Swept;
            if (living.Remove(child))
            {
                records.Remove(child.Pid);
            }
        }

        private Process Launch(Command command, string folder, Dictionary<string, string?> changes)
        {
            if (closed)
            {
                throw new IOException("The host is exiting.");
            }

            if (OperatingSystem.IsWindows() && Path.GetExtension(command.File).ToLowerInvariant() is ".cmd" or ".bat")
            {
                throw new IOException(
                    $"{command.File} is a batch file, and cmd.exe would run its arguments as commands."
                );
            }

            var start = new ProcessStartInfo(command.File)
            {
                WorkingDirectory = folder,
                CreateNoWindow = true,
                RedirectStandardInput = true,
                RedirectStandardOutput = true,
                RedirectStandardError = true,
                StandardInputEncoding = new UTF8Encoding(encoderShouldEmitUTF8Identifier: false),
            };
            command.Args.ToList().ForEach(start.ArgumentList.Add);
            start.Environment.Clear();
            foreach (var (name, value) in Environment)
            {
                start.Environment[name] = value;
            }

            foreach (var (name, value) in changes)
            {
                start.Environment.Remove(name);
                if (value != null)
                {
                    start.Environment[name] = value;
                }
            }

            try
            {
                return Process.Start(start)!;
            }
            catch (Exception error) when (error is Win32Exception or InvalidOperationException or ArgumentException)
            {
                throw new IOException(error.Message, error);
            }
        }
    }
}
