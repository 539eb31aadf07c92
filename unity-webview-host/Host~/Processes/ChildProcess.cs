using System;
using System.Collections.Generic;
using System.ComponentModel;
using System.Diagnostics;
using System.IO;
using System.Threading.Tasks;

namespace AgentPanel.Host
{
    /// <summary>A program and its arguments. No shell ever reads them.</summary>
    internal sealed record Command(string File, IReadOnlyList<string> Args);

    /// <summary>A running child with all three of its standard streams piped.</summary>
    internal sealed class ChildProcess
    {
        private const int ErrorTailBytes = 16 * 1024;

        private readonly Process process;
        private readonly IFamily family;
        private readonly HostLog log;
        private readonly TextTail errors = new(ErrorTailBytes);
        private Task? ending;

        public ChildProcess(Process process, Action<byte[]> onOutput, IFamily family, SerialLoop loop, HostLog log)
        {
            this.process = process;
            this.family = family;
            this.log = log;
            Pid = process.Id;
            Input = new PipeSink(process.StandardInput.BaseStream);
            Exited = process.WaitForExitAsync();
            Swept = SweepAfterExit();
            Finished = Finish(
                new PipeSource(process.StandardOutput.BaseStream, loop, onOutput),
                new PipeSource(process.StandardError.BaseStream, loop, errors.Add)
            );
        }

        public int Pid { get; }

        public PipeSink Input { get; }

        public Task Exited { get; }

        public Task Swept { get; }

        /// <summary>The exit code, once the last output has been delivered.</summary>
        public Task<int> Finished { get; }

        public string ErrorTail => errors.ToString();

        public Task EndTree() =>
            ending ??= Exited.IsCompleted ? Exited : Task.Run(() => family.EndHead(process));

        /// <summary>Gives the child time to exit by itself, then ends it with its descendants.</summary>
        public async Task EndAfter(TimeSpan grace)
        {
            await Exited.EndsWithin(grace);
            await EndTree();
        }

        private async Task SweepAfterExit()
        {
            await Exited;
            try
            {
                await Task.Run(family.Sweep);
            }
            catch (Exception error) when (error is Win32Exception or IOException)
            {
                log.Write($"Cannot look for what process {Pid} left running: {error.Message}");
            }
        }

        private async Task<int> Finish(PipeSource output, PipeSource error)
        {
            using (process)
            {
                await Swept;
                Input.Close();
                await Task.WhenAll(output.Drain(), error.Drain(), EndTree());
                return process.ExitCode;
            }
        }
    }
}
