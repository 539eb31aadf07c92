using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Threading;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>A compiled snippet, with the names that src/workers/features/snippets/source.ts gives it.</summary>
    internal sealed class SnippetAssembly
    {
        private const int MaxMessage = 2000;
        private const int MaxFrames = 5;
        private const int AskEveryMs = 20;

        private readonly Assembly _assembly;
        private readonly Func<object?> _run;
        private readonly FieldInfo _check;

        /// <summary>
        /// Loads the DLL from bytes, so that the file is not locked. It stays loaded until the next reload.
        /// </summary>
        public SnippetAssembly(string path)
        {
            _assembly = Assembly.Load(File.ReadAllBytes(path), File.ReadAllBytes(Path.ChangeExtension(path, ".pdb")));
            var type = _assembly.GetType("AgentPanelSnippet", throwOnError: true)!;
            _run = (Func<object?>)type.GetMethod("Run")!.CreateDelegate(typeof(Func<object?>));
            _check = type.GetField("__Check")!;
        }

        /// <param name="describe">It may run more of the snippet, as a lazy sequence does.</param>
        /// <returns>The <c>value</c> and <c>failure</c> of <c>SnippetRun</c> in src/bridge/snippets.ts.</returns>
        public (string? Value, JObject? Failure) Run(
            double seconds, Func<bool> isCancelled, Func<object, string> describe)
        {
            var (watch, askAt) = (Stopwatch.StartNew(), 0L);
            JObject? stop = null;
            void Check()
            {
                if (stop == null && watch.ElapsedMilliseconds >= askAt)
                {
                    askAt = watch.ElapsedMilliseconds + AskEveryMs;
                    var cause = isCancelled() ? "cancelled" : watch.Elapsed.TotalSeconds >= seconds ? "timeUp" : null;
                    stop = cause == null ? null : Failure(cause, "", LineIn(new StackTrace(true)), new());
                }

                // Once stopped, every check throws again, since the snippet may catch the exception.
                if (stop != null)
                {
                    throw new OperationCanceledException("Agent Panel stopped this code.");
                }
            }

            _check.SetValue(null, (Action)Check);
            try
            {
                var value = _run() is { } result ? describe(result) : null;
                return (stop == null ? value : null, stop);
            }
            catch (Exception error) when (error is not ThreadAbortException)
            {
                return (null, stop ?? Thrown(error));
            }
            finally
            {
                // A callback that it has left behind is not held to this run's time.
                _check.SetValue(null, null);
            }
        }

        private static JObject Failure(string cause, string message, int? line, JArray frames) =>
            new() { ["cause"] = cause, ["message"] = message, ["line"] = line, ["frames"] = frames };

        private static IEnumerable<StackFrame> FramesOf(StackTrace trace) =>
            Enumerable.Range(0, trace.FrameCount).Select(trace.GetFrame).OfType<StackFrame>();

        private static string Describe(StackFrame frame) =>
            $"{frame.GetMethod()?.DeclaringType?.FullName}.{frame.GetMethod()?.Name}"
            + (frame.GetFileName() is { } file ? $" ({Path.GetFileName(file)}:{frame.GetFileLineNumber()})" : "");

        private JObject Thrown(Exception error)
        {
            var cause = error.GetBaseException();
            var called = FramesOf(new StackTrace(cause, true)).TakeWhile(frame => !IsOwn(frame));
            return Failure(
                "threw", Texts.Cut($"{cause.GetType().Name}: {cause.Message}", MaxMessage),
                LineIn(new StackTrace(error, true)), new JArray(called.Take(MaxFrames).Select(Describe)));
        }

        private bool IsOwn(StackFrame frame) => frame.GetMethod()?.Module.Assembly == _assembly;

        private int? LineIn(StackTrace trace) => FramesOf(trace)
            .Where(frame => IsOwn(frame) && frame.GetMethod()!.Name != "__Halts" && frame.GetFileLineNumber() > 0)
            .Select(frame => (int?)frame.GetFileLineNumber()).FirstOrDefault();
    }
}
