using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Threading;
using System.Threading.Tasks;
using UnityEditor.Compilation;

namespace Simulation
{
    /// <summary>A compile, from its request to the reload, while the editor keeps ticking.</summary>
    internal static class Compiling
    {
        private static Task<List<(string Output, string[] Errors)>>? _running;
        private static List<System.Reflection.Assembly>? _loaded;

        /// <summary>The project's code, as last compiled without errors. A domain keeps what it first loads.</summary>
        public static IEnumerable<Type> ProjectTypes =>
            (_loaded ??= Load()).SelectMany(assembly => assembly.GetTypes());

        public static IEnumerable<MethodInfo> MethodsWith<T>() where T : Attribute => ProjectTypes
            .SelectMany(type => type.GetMethods(
                BindingFlags.Static | BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic
                | BindingFlags.DeclaredOnly))
            .Where(method => method.IsDefined(typeof(T)));

        public static bool IsUnderWay => _running != null || Native.State.CompileRequested;

        public static void Forget() => _loaded = null;

        /// <summary>When a project is opened, before any editor code is there to hear of it.</summary>
        public static void CompileAtStart(EditorState state)
        {
            state.ScriptsFingerprint = ScriptProject.Fingerprint();
            Remember(state, Try(state.Compiler));
        }

        public static void Refresh()
        {
            Native.State.Refreshes++;
            World.Now.Assets.Import();
            Native.State.CompileRequested |= ScriptProject.Fingerprint() != Native.State.ScriptsFingerprint;
        }

        public static void Tick()
        {
            var state = Native.State;
            if (_running == null && state.CompileRequested && !state.ReloadRequested)
            {
                var (compiler, extraMs) = (state.Compiler, state.ExtraCompileMs);
                (state.CompileRequested, state.ExtraCompileMs) = (false, 0);
                state.ScriptsFingerprint = ScriptProject.Fingerprint();
                CompilationPipeline.RaiseStarted();
                _running = Task.Run(() =>
                {
                    Thread.Sleep(extraMs);
                    return Try(compiler);
                });
            }
            else if (_running is { IsCompleted: true, Result: var results })
            {
                CompilationPipeline.RaiseFinished(results);
                _running = null;
                Remember(state, results);
                state.ReloadRequested = state.ReloadsNewCode = !state.CompileFailed;
            }
        }

        /// <summary>The next domain takes up a compile that a reload has cut short.</summary>
        public static void SaveForReload() => Native.State.CompileRequested |= _running != null;

        private static List<(string Output, string[] Errors)> Try(ScriptCompiler compiler)
        {
            try
            {
                return compiler.Compile();
            }
            catch (Exception error) when (error is not ThreadAbortException)
            {
                return new() { ("", new[] { "error " + error.Message }) };
            }
        }

        private static void Remember(EditorState state, List<(string Output, string[] Errors)> results)
        {
            state.CompileErrors = results.SelectMany(result => result.Errors).ToArray();
            if (!state.CompileFailed)
            {
                state.ProjectCode = results.Select(result =>
                    (File.ReadAllBytes(result.Output), File.ReadAllBytes(ScriptCompiler.SymbolsOf(result.Output))))
                    .ToArray();
            }
        }

        private static List<System.Reflection.Assembly> Load()
        {
            var loaded = Native.State.ProjectCode
                .Select(one => System.Reflection.Assembly.Load(one.Code, one.Symbols)).ToList();
            AppDomain.CurrentDomain.AssemblyResolve += (_, wanted) => loaded.Find(one => one.FullName == wanted.Name);
            return loaded;
        }
    }
}
