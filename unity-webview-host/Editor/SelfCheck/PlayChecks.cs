using System;
using System.Collections.Generic;
using System.Linq;
using AgentPanel.Core;
using Newtonsoft.Json.Linq;
using UnityEditor;
using UnityEngine;
using UnityEngine.UIElements;
using Object = UnityEngine.Object;

namespace AgentPanel.Editor
{
    /// <summary>
    /// Tries each part of a playtest in the running game. That takes frames, so it has a report of its own.
    /// </summary>
    internal sealed class PlayChecks
    {
        public const string MenuPath = "Window/Agent Panel Tools/Run self-check of playtests";
        private const string ReportFile = "Logs/AgentPanel-self-check-playtests.txt";

        private static readonly (string Name, Control Control)[] Presses =
        {
            ("a key", new("keyboard", "f12", "F12", 1)),
            ("the pointer", new("mouse", "position", "", 0.25f, 0.25f)),
            ("a mouse button", new("mouse", "middleButton", "", 1)),
            ("the wheel", new("mouse", "scroll", "", 0, 1)),
            ("mouse motion", new("mouse", "delta", "", 5)),
            ("a gamepad button", new("gamepad", "select", "", 1)),
            ("a stick", new("gamepad", "rightStick", "", 0.5f, -0.5f)),
        };

        private readonly CheckReport _report = new();
        private readonly Queue<(string Name, JObject Args, IInputBackend? Input, Action<JToken>? Verify)> _left = new();
        private readonly List<Object> _made = new();
        private (PlaytestCall Call, JObject Progress)? _running;

        /// <summary>Lets the assemblies for optional packages add their checks.</summary>
        public static event Action<PlayChecks>? Optional;

        /// <param name="step">One step, as the Worker would send it.</param>
        /// <param name="verify">Takes the result of a run that has not failed.</param>
        public void Add(string name, string step, Action<JToken>? verify = null, IInputBackend? input = null,
            bool profile = false) =>
            _left.Enqueue((name, new JObject
            {
                ["steps"] = new JArray(Json.Parse(step)),
                ["watch"] = new JArray(),
                ["fps"] = 50,
                ["maxFrames"] = 100,
                ["profile"] = profile,
            }, input, verify));

        /// <summary>It is removed when the checks end.</summary>
        public GameObject NewObject(string name) => Kept(new GameObject($"Agent Panel {name}"));

        [MenuItem(MenuPath)]
        private static void RunFromMenu()
        {
            var checks = new PlayChecks();
            if (EditorApplication.isPlaying)
            {
                checks._report.Check("Objects to try them on are made", checks.AddAll);
            }
            else
            {
                checks._report.Skip("Playtests", "enter Play mode first, best in an empty scene");
            }

            EditorApplication.update += checks.Tick;
        }

        private void AddAll()
        {
            Add("The time step is fixed", "{op:'until',object:'Time',property:'deltaTime',equals:0.02,frames:5}");
            var name = NewObject("value check").name;
            Add("A value is set", $"{{op:'set',object:'{name}',property:'position.y',value:3}}");
            Add("A value is read", $"{{op:'expect',object:'{name}',property:'position',equals:[0,3,0]}}");
            Add("A screenshot", "{op:'screenshot'}",
                result => CheckReport.Expect((bool?)result["shots"]![0]!["overlay"], true));
            Add(
                "The Profiler ranks markers", "{op:'wait',frames:20}",
                result => CheckReport.Expect(result["profile"]!["markers"]!.Any(), true), profile: true);
            _report.Check("Scenes to load are listed", () => CheckReport.Expect(
                UnityPlaytests.Parts.Game.Scenes.All(
                    path => path.EndsWith(".unity", StringComparison.OrdinalIgnoreCase)), true));
            foreach (var input in UnityPlaytests.Parts.Inputs)
            {
                foreach (var (what, one) in Presses.Where(press => input.Supports(press.Control)))
                {
                    var control = new JObject
                    {
                        ["device"] = one.Device,
                        ["name"] = one.Name,
                        ["code"] = one.Code,
                        ["x"] = one.X,
                        ["y"] = one.Y
                    };
                    Add($"{input.Name}: {what}", $"{{op:'input',frames:2,release:true,controls:[{control}]}}",
                        input: input);
                }
            }

            Optional?.Invoke(this);
            AddToolkitChecks();
            TuningChecks.CheckUndo(_report, new UnityWorld());
            TuningChecks.CheckInstance(_report);
            AddAssetEditCheck();
        }

        private void AddAssetEditCheck()
        {
            var wasTold = false;
            void Hear(ref ObjectChangeEventStream stream)
            {
                wasTold |= UnityEdits.ChangesAsset(ref stream);
                if (wasTold)
                {
                    ObjectChangeEvents.changesPublished -= Hear;
                }
            }

            ObjectChangeEvents.changesPublished += Hear;
            var asset = Kept(ScriptableObject.CreateInstance<PanelSettings>());
            Undo.RecordObject(asset, "Agent Panel self-check");
            asset.name = "edited";
            Undo.FlushUndoRecordObjects();
            Add("An edit of an asset is reported", "{op:'wait',frames:2}", _ => CheckReport.Expect(wasTold, true));
        }

        private void AddToolkitChecks()
        {
            var (document, clicks) = (NewObject("UI Toolkit check").AddComponent<UIDocument>(), 0);
            document.panelSettings = Kept(ScriptableObject.CreateInstance<PanelSettings>());
            var (button, field) =
                (new Button(() => clicks++) { name = "toolkit-button" }, new TextField { name = "toolkit-field" });
            foreach (var element in new VisualElement[] { button, field })
            {
                // With no theme it would have no size.
                (element.style.width, element.style.height) = (100f, 30f);
                document.rootVisualElement.Add(element);
            }

            var submits = 0;
            field.RegisterCallback<KeyDownEvent>(_ => submits++, TrickleDown.TrickleDown);
            document.rootVisualElement.Add(new Label { name = "toolkit-faded", style = { opacity = 0f } });
            Add("UI Toolkit: what is faded out is not on screen", "{op:'expect',target:'toolkit-faded',exists:false}");
            Add("UI Toolkit: a click", "{op:'click',target:'toolkit-button'}", _ => CheckReport.Expect(clicks, 1));
            Add("UI Toolkit: a drag", "{op:'drag',target:'toolkit-button',to:'toolkit-field',frames:2}",
                _ => CheckReport.Expect(clicks, 1));
            Add("UI Toolkit: typing", "{op:'type',target:'toolkit-field',text:'aあ',submit:true}",
                _ => CheckReport.Expect((field.value, submits), ("aあ", 1)));
        }

        private T Kept<T>(T made) where T : Object
        {
            _made.Add(made);
            return made;
        }

        private void Tick()
        {
            if (_left.Count == 0 || (_running == null && !EditorApplication.isPlaying))
            {
                EditorApplication.update -= Tick;
                _left.ToList().ForEach(check => _report.Skip(check.Name, "Play mode has ended"));
                _made.FindAll(made => made != null).ForEach(Object.DestroyImmediate);
                SelfCheck.Publish(_report, ReportFile);
                return;
            }

            try
            {
                _running ??= Begin(_left.Peek().Args, _left.Peek().Input);
                if (_running.Value.Call.Poll(_running.Value.Progress) is { } result)
                {
                    Record(verify =>
                    {
                        CheckReport.Expect(Json.Write(result["failure"]!), "null");
                        verify?.Invoke(result);
                    });
                }
            }
            catch (Exception error) when (error is not System.Threading.ThreadAbortException)
            {
                Record(_ => throw error);
            }
        }

        /// <summary>Uses one kind of input at a time, since with both a working one would hide a broken one.</summary>
        private static (PlaytestCall, JObject) Begin(JObject args, IInputBackend? input)
        {
            var parts = UnityPlaytests.WithoutInput();
            parts.Inputs.AddRange(UnityPlaytests.Parts.Inputs.Where(one => one == input));
            parts.UiSystems.AddRange(UnityPlaytests.Parts.UiSystems);
            var call = UnityPlaytests.NewCall(parts, PanelService.Session.Services);
            return (call, call.Begin(args));
        }

        private void Record(Action<Action<JToken>?> check)
        {
            var (name, _, _, verify) = _left.Dequeue();
            _running = null;
            _report.Check(name, () => check(verify));
        }
    }
}
