using System;
using System.IO;
using System.Runtime.InteropServices;
using System.Threading.Tasks;

namespace AgentPanel.Host
{
    internal static class Program
    {
        private static readonly TimeSpan PredecessorWait = TimeSpan.FromSeconds(5);

        private static int Main(string[] args)
        {
            try
            {
                Run(HostOptions.Parse(args));
                return 0;
            }
            catch (Exception error)
            {
                ReportFatal(HostOptions.ValueOf("--state", args), error);
                return 1;
            }
        }

        private static void Run(HostOptions options)
        {
            var state = new StateFolder(options.State);
            StateFolder.CreatePrivate(options.Home);
            StateFolder.CreatePrivate(options.State);
            using var projectLock = state.Lock(PredecessorWait);
            StoredFile.Delete(state.Error);
            AppDomain.CurrentDomain.UnhandledException += (_, e) =>
                ReportFatal(state.Root, (Exception)e.ExceptionObject);
            var log = new HostLog(state.Log);
            var job = OperatingSystem.IsWindows() ? WindowsJob.AroundThisProcess(log) : null;
            var loop = new SerialLoop(error => log.Write(error.ToString()));
            var signalled = Tasks.Promise<string>();
            using var terminate = ExitOn(PosixSignal.SIGTERM, signalled);
            using var interrupt = ExitOn(PosixSignal.SIGINT, signalled);
            using var hangUp = ExitOn(PosixSignal.SIGHUP, signalled);
            try
            {
                loop.Run(() => HostApp.Run(options, Environment.GetEnvironmentVariables(), loop, log, signalled.Task));
            }
            finally
            {
                job?.ReleaseApplications();
            }
        }

        private static PosixSignalRegistration ExitOn(PosixSignal signal, TaskCompletionSource<string> signalled) =>
            PosixSignalRegistration.Create(signal, context =>
            {
                context.Cancel = true;
                signalled.TrySetResult($"it got {signal}");
            });

        private static void ReportFatal(string? stateFolder, Exception error)
        {
            var report = error is StartException ? error.Message : $"{error.Message}\n\n{error}";
            try
            {
                if (!string.IsNullOrEmpty(stateFolder))
                {
                    StateFolder.CreatePrivate(stateFolder);
                    File.WriteAllText(new StateFolder(stateFolder).Error, report + "\n");
                    return;
                }
            }
            catch (Exception writeError) when (StoredFile.IsFileError(writeError))
            {
                report += "\n" + writeError.Message;
            }

            Console.Error.WriteLine(report);
        }
    }
}
