using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;
using NUnit.Framework;
using UnityEditor.TestTools.TestRunner.Api;

namespace Simulation
{
    /// <summary>Runs the project's tests, one a tick. Those in an Editor assembly are the Edit mode ones.</summary>
    internal static class TestRun
    {
        private static Queue<MethodInfo>? _waiting;
        private static Node _suite = new();
        private static MethodInfo? _announced;

        public static List<ICallbacks> Listeners { get; } = new();

        public static string Begin(Filter filter)
        {
            if (World.Now.Scenes.Any(scene => scene.m_Dirty))
            {
                Native.State.Opened.Add("Save dialog");
            }

            // The framework notes the current group, and begins none of its own.
            Native.State.TestUndoGroup = World.Now.History.Group;
            Native.State.TestFilter = filter;
            Native.State.WantsPlay |= filter.testMode == TestMode.PlayMode;
            return Native.State.TestRunId = Guid.NewGuid().ToString();
        }

        /// <summary>As in the framework, no event follows.</summary>
        public static bool Cancel(string id)
        {
            var isRunning = Native.State.TestFilter != null && Native.State.TestRunId == id;
            if (isRunning)
            {
                End();
            }

            return isRunning;
        }

        public static void Tick()
        {
            var state = Native.State;
            if (state.TestFilter is not { } filter || state.WantsPlay != state.Playing)
            {
                return;
            }

            if (filter.testMode == TestMode.PlayMode && !state.Playing)
            {
                // Leaving Play mode ends the run without any event.
                End();
            }
            else if (_waiting == null)
            {
                _waiting = new(Compiling.MethodsWith<TestAttribute>().Where(test => Matches(filter, test)));
                _suite = new Node { IsSuite = true, Planned = _waiting.Select(_ => new Node()).ToList() };
                Tell(listener => listener.RunStarted(_suite));
            }
            else if (_announced != null)
            {
                _suite.Results.Add(Run(_announced));
                _announced = null;
                Tell(listener => listener.TestFinished(_suite.Results[^1]));
            }
            else if (_waiting.TryDequeue(out _announced))
            {
                Tell(listener => listener.TestStarted(new Node { FullName = NameOf(_announced) }));
            }
            else
            {
                End();
                Tell(listener => listener.RunFinished(_suite));
                if (filter.testMode == TestMode.EditMode)
                {
                    World.Now.History.RevertDownTo(state.TestUndoGroup);
                }
            }
        }

        private static void End() =>
            (Native.State.TestFilter, Native.State.WantsPlay, _waiting, _announced) = (null, false, null, null);

        private static string NameOf(MethodInfo test) => $"{test.DeclaringType!.FullName}.{test.Name}";

        private static bool Matches(Filter filter, MethodInfo test)
        {
            var assembly = test.DeclaringType!.Assembly.GetName().Name!;
            return assembly.Contains("Editor") == (filter.testMode == TestMode.EditMode)
                && filter.groupNames?.Any(pattern => Regex.IsMatch(NameOf(test), pattern)) != false
                && filter.categoryNames?.Any(pattern => IsInCategory(test, pattern)) != false
                && filter.assemblyNames?.Contains(assembly) != false;
        }

        private static bool IsInCategory(MethodInfo test, string pattern) => pattern.StartsWith('!')
            ? !IsInCategory(test, pattern[1..])
            : Regex.IsMatch(test.GetCustomAttribute<CategoryAttribute>()?.Name ?? "Uncategorized", pattern);

        private static Node Run(MethodInfo test)
        {
            try
            {
                test.Invoke(Activator.CreateInstance(test.DeclaringType!), null);
                return new Node { FullName = NameOf(test) };
            }
            catch (TargetInvocationException thrown) when (thrown.InnerException is { } error)
            {
                return new Node { FullName = NameOf(test), Message = error.Message, StackTrace = error.StackTrace! };
            }
        }

        private static void Tell(Action<ICallbacks> call) =>
            Listeners.ForEach(listener => Native.Call(() => call(listener)));

        private sealed class Node : ITestAdaptor, ITestResultAdaptor
        {
            public List<Node> Results { get; } = new();
            public string FullName { get; set; } = "";
            public string Message { get; set; } = null!;
            public string StackTrace { get; set; } = null!;
            public bool IsSuite { get; set; }
            public List<Node> Planned { get; set; } = new();
            IEnumerable<ITestAdaptor> ITestAdaptor.Children => Planned;
            public ITestAdaptor Test => this;
            public IEnumerable<ITestResultAdaptor> Children => Results;
            public int FailCount => IsSuite ? Results.Sum(result => result.FailCount) : Message == null ? 0 : 1;
            public int PassCount => (IsSuite ? Results.Count : 1) - FailCount;
            public int SkipCount => 0;
            public int InconclusiveCount => 0;
            public TestStatus TestStatus => FailCount > 0 ? TestStatus.Failed : TestStatus.Passed;
        }
    }
}
