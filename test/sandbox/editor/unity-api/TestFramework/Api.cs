using System;
using System.Collections.Generic;
using Simulation;
using UnityEngine;

namespace UnityEditor.TestTools.TestRunner.Api
{
    [Flags]
    public enum TestMode
    {
        EditMode = 1,
        PlayMode = 2,
    }

    public enum TestStatus
    {
        Passed = 2,
        Failed = 3,
    }

    public interface ITestAdaptor
    {
        string FullName { get; }
        bool IsSuite { get; }
        IEnumerable<ITestAdaptor> Children { get; }
    }

    public interface ITestResultAdaptor
    {
        ITestAdaptor Test { get; }
        string FullName { get; }
        TestStatus TestStatus { get; }
        string Message { get; }
        string StackTrace { get; }
        int FailCount { get; }
        int PassCount { get; }
        int SkipCount { get; }
        int InconclusiveCount { get; }
        IEnumerable<ITestResultAdaptor> Children { get; }
    }

    public interface ICallbacks
    {
        void RunStarted(ITestAdaptor testsToRun);

        void RunFinished(ITestResultAdaptor result);

        void TestStarted(ITestAdaptor test);

        void TestFinished(ITestResultAdaptor result);
    }

    public interface IErrorCallbacks : ICallbacks
    {
        void OnError(string message);
    }

    [Serializable]
    public class Filter
    {
        public TestMode testMode;
        public string[]? groupNames;
        public string[]? categoryNames;
        public string[]? assemblyNames;
    }

    public class ExecutionSettings
    {
        public Filter[] filters;

        public ExecutionSettings(params Filter[] filtersToExecute) => filters = filtersToExecute;
    }

    public class TestRunnerApi : ScriptableObject
    {
        public string Execute(ExecutionSettings executionSettings) => TestRun.Begin(executionSettings.filters[0]);

#if UNITY_6000_0_OR_NEWER
        public static bool CancelTestRun(string guid) => TestRun.Cancel(guid);

        internal static bool IsRunActive() => Native.State.TestFilter != null;
#else
        // Version 1.1 counts only runs from the command line.
        internal static bool IsRunActive() => false;
#endif

        public void RegisterCallbacks<T>(T testCallbacks, int priority = 0) where T : ICallbacks =>
            TestRun.Listeners.Add(testCallbacks);
    }
}
