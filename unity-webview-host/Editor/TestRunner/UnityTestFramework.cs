using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using AgentPanel.Core;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEditor.TestTools.TestRunner.Api;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace AgentPanel.Editor
{
    /// <summary>Unity compiles this assembly only in a project that has the Test Framework.</summary>
    internal sealed class UnityTestFramework : ITestFramework, IErrorCallbacks
    {
        // No public API says whether a run is active. In version 1.1 this method knows only of runs from the command
        // line.
        private static readonly MethodInfo? IsRunActive = typeof(TestRunnerApi).GetMethod(
            "IsRunActive", BindingFlags.Static | BindingFlags.NonPublic | BindingFlags.Public,
            binder: null, System.Type.EmptyTypes, modifiers: null);

        private readonly TestRunCall _call;

        private UnityTestFramework(EditorServices services) =>
            _call = new TestRunCall(this, services.Store, services.ReadFacts, services.Clock);

        public IEnumerable<string> UnsavedScenes => Enumerable.Range(0, SceneManager.sceneCount)
            .Select(SceneManager.GetSceneAt).Where(scene => scene.isDirty).Select(scene => scene.path)
            .Concat(UnsavedPrefab());

        public bool IsRunning => IsRunActive?.Invoke(null, null) is true;

        // CancelTestRun is public from version 1.4.0, but restores the user's scenes only from 1.4.5.
        private static System.Func<string, bool>? CancelTestRun =>
#if AGENT_PANEL_TEST_FRAMEWORK_1_4_5
            TestRunnerApi.CancelTestRun;
#else
            null;
#endif

        public static void AddTo(EditorServices services)
        {
            var framework = new UnityTestFramework(services);
            services.Methods.LongCalls["runTests"] = UnityEdits.OwnScenes.Before(framework._call);
            WithApi(api => api.RegisterCallbacks(framework));
        }

        public string Execute(bool playMode, string? filter, string? category, string? assembly)
        {
            // The framework ends by reverting the current Undo group, which may hold the user's last edit.
            Undo.FlushUndoRecordObjects();
            Undo.IncrementCurrentGroup();
            var runId = "";
            WithApi(api => runId = api.Execute(new ExecutionSettings(new Filter
            {
                testMode = playMode ? TestMode.PlayMode : TestMode.EditMode,
                groupNames = OneOrAll(filter),
                categoryNames = OneOrAll(category),
                assemblyNames = OneOrAll(assembly),
            })));
            return runId;
        }

        // Up to version 1.4.3, leaving Play mode ends a Play mode run. In 1.4.4 it would leave the run hanging.
        public bool CanStop(bool playMode) =>
#if AGENT_PANEL_TEST_FRAMEWORK_1_4_4
            CancelTestRun != null;
#else
            playMode;
#endif

        public void Stop(string runId, bool playMode)
        {
            CancelTestRun?.Invoke(runId);
            if (playMode)
            {
                EditorApplication.ExitPlaymode();
            }
        }

        public void RunStarted(ITestAdaptor testsToRun) => _call.OnRunStarted(CountTests(testsToRun));

        public void TestStarted(ITestAdaptor test)
        {
            if (!test.IsSuite)
            {
                _call.OnTestStarted(test.FullName);
            }
        }

        public void TestFinished(ITestResultAdaptor result)
        {
            if (!result.Test.IsSuite)
            {
                _call.OnTestFinished();
            }
        }

        public void RunFinished(ITestResultAdaptor result) => _call.OnRunFinished(
            result.PassCount, result.FailCount, result.SkipCount + result.InconclusiveCount,
            Failures(result)
                .Select(failure => (failure.FullName, (string?)failure.Message, (string?)failure.StackTrace)));

        public void OnError(string message) => _call.OnError(message);

        /// <summary>The framework forgets its listeners in every reload, also in the middle of a run.</summary>
        [InitializeOnLoadMethod]
        private static void Register()
        {
            SelfCheck.OptionalChecks += CheckCancelling;
            if (PanelService.IsMainEditor)
            {
                AddTo(PanelService.Session.Services);
            }
        }

        private static void CheckCancelling(CheckReport report)
        {
            report.Check("The Test Framework can be asked whether it is running", () =>
                CheckReport.Expect(IsRunActive?.Invoke(null, null) is bool, true));
            const string Name = "The Test Framework takes a request to cancel";
            if (CancelTestRun is { } cancel)
            {
                report.Check(Name, () => CheckReport.Expect(cancel("no such run"), false));
            }
            else
            {
                report.Skip(Name, "that needs its version 1.4.5");
            }
        }

        private static void WithApi(System.Action<TestRunnerApi> use)
        {
            var api = ScriptableObject.CreateInstance<TestRunnerApi>();
            use(api);
            Object.DestroyImmediate(api);
        }

        // A run makes a new scene, which ends Prefab Mode.
        private static IEnumerable<string> UnsavedPrefab()
        {
            if (PrefabStageUtility.GetCurrentPrefabStage() is var stage && stage != null && stage.scene.isDirty)
            {
                yield return stage.assetPath;
            }
        }

        // TestCaseCount ignores the filter. In version 1.1 of the framework the children do too.
        private static int CountTests(ITestAdaptor test) => test.IsSuite ? test.Children.Sum(CountTests) : 1;

        private static string[]? OneOrAll(string? name) => name == null ? null : new[] { name };

        /// <summary>
        /// Gives the deepest failures. A suite is listed only if it failed by itself, as in its set-up.
        /// </summary>
        private static IEnumerable<ITestResultAdaptor> Failures(ITestResultAdaptor result) =>
            result.TestStatus == TestStatus.Failed
                ? result.Children.SelectMany(Failures).DefaultIfEmpty(result)
                : Enumerable.Empty<ITestResultAdaptor>();
    }
}
