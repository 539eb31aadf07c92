using System;
using System.IO;
using System.Text;
using System.Threading;
using Simulation;

namespace SimulatedEditor
{
    /// <summary>The part that outlives reloads, as Unity's native code does. It loads none of the package.</summary>
    internal static class Program
    {
        private const int MainStackBytes = 8 * 1024 * 1024;

        private static int Main(string[] args)
        {
            if (args.Length < 6)
            {
                Console.Error.WriteLine(
                    "Usage: SimulatedEditor PROJECT PACKAGE CONTENTS DOTNET CSC OPTIONS [ASSEMBLY...]");
                return 2;
            }

            Console.SetError(
                new StreamWriter(Console.OpenStandardError(), new UTF8Encoding(false)) { AutoFlush = true });
            var terminal = new Terminal();
            var handover = new Handover
            {
                State = new EditorState
                {
                    ProjectPath = args[0],
                    PackagePath = args[1],
                    ContentsPath = args[2],
                    Compiler = new ScriptCompiler(args[3], args[4], args[5]),
                },
                Assemblies = args[6..],
                LaunchFolder = Directory.GetCurrentDirectory(),
            };
            Directory.SetCurrentDirectory(args[0]);
            Directory.CreateDirectory("Temp");
            Compiling.CompileAtStart(handover.State);
            while (!handover.Quit)
            {
                // If two threads load a class at once, Mono 6.8 can leave it on a thread's list of classes being
                // loaded. A later domain's class at the same address then counts as recursive, so each domain gets
                // its own thread. Unity's Mono has been fixed (Unity-Technologies/mono, pull request 1249).
                var thread = new Thread(() => handover = RunDomain(terminal, handover), MainStackBytes);
                thread.Start();
                thread.Join();
                Thread.Sleep(handover.AwayMs);
            }

            terminal.Answer(handover.Answer ?? "ok");
            return 0;
        }

        private static Handover RunDomain(Terminal terminal, Handover handover)
        {
            var domain = AppDomain.CreateDomain("Unity Child Domain");
            var next = CreateScriptDomain(domain).Run(terminal, handover);
            AppDomain.Unload(domain);
            return next;
        }

        /// <summary>Mono has this method, but .NET Standard does not declare it.</summary>
        private static ScriptDomain CreateScriptDomain(AppDomain domain) => (ScriptDomain)typeof(AppDomain)
            .GetMethod("CreateInstanceAndUnwrap", new[] { typeof(string), typeof(string) })!
            .Invoke(domain, new object?[] { typeof(ScriptDomain).Assembly.FullName, typeof(ScriptDomain).FullName })!;
    }

    /// <summary>What one domain leaves to the next.</summary>
    [Serializable]
    internal sealed class Handover
    {
        public EditorState State { get; set; } = null!;
        public string[] Assemblies { get; set; } = Array.Empty<string>();

        /// <summary>
        /// Where relative paths in commands start. As in Unity, the working directory is the project.
        /// </summary>
        public string LaunchFolder { get; set; } = "";

        /// <summary>
        /// To be given once the next domain is up. The first one tells the launcher that the editor is. Null when
        /// the reload came by itself.
        /// </summary>
        public string? Answer { get; set; } = "ok";

        public int AwayMs { get; set; }

        /// <summary>How long the last domain's handlers took, and when this one began, since 1970.</summary>
        public double UnloadMs { get; set; }
        public long UpAt { get; set; }
        public bool Quit { get; set; }
    }
}
