using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Threading;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;
using Simulation;

namespace SimulatedEditor
{
    /// <summary>The sandbox's commands. Each line gets exactly one answer.</summary>
    internal sealed class Commands
    {
        private readonly Terminal _terminal;
        private readonly Handover _handover;
        private readonly LoadedCode _code;
        private readonly Dictionary<string, Action<Arguments>> _commands;
        private JToken? _result;
        private int _blockMs;

        public Commands(Terminal terminal, Handover handover, LoadedCode code)
        {
            (_terminal, _handover, _code) = (terminal, handover, code);
            _commands = new()
            {
                ["reload"] = args => Reload(args.Any ? args.Count("ms") : 0),
                ["compile"] = args => Compile(args.Any ? args.Count("ms") : 0),
                ["play"] = _ => Play(true),
                ["stop"] = _ => Play(false),
                ["log"] = Log,
                ["block"] = args => _blockMs = args.Count("ms"),
                ["focus"] = args => Dock.SetFocus(args.OnOrOff()),
                ["set"] = Set,
                ["editor"] = _ => _result = DescribeEditor(),
                ["time"] = args => _result = Timing.Measure(args, handover),
                ["skin"] = args => State.DarkSkin = args.OneOf("dark", "light") == "dark",
                ["clipboard"] = Clipboard,
                ["paths"] = _ => _result = new JObject { ["state"] = code.StateFolder() },
                ["pids"] = _ => _result = Pids(),
                ["quit"] = _ => State.ReloadRequested = handover.Quit = true,
                ["open"] = _ => WindowCommands.Open(code),
                ["close"] = _ => Dock.Close(),
                ["tab"] = _ => _result = WindowCommands.OpenTab(code),
                ["press"] = args => WindowCommands.Press(args.Text("label")),
                ["resize"] = WindowCommands.Resize,
                ["window"] = _ => _result = WindowCommands.Describe(),
                ["shot"] = args =>
                    _result = WindowCommands.Shot(Path.Combine(handover.LaunchFolder, args.Text("file.png"))),
                ["type"] = args => Keyboard.Type(args.Text("text")),
                ["ime"] = args => Keyboard.ComposeAndConfirm(args.Text("text")),
                ["compose"] = args => Keyboard.Compose(args.Any ? args.Text("text") : ""),
                ["key"] = args => Keyboard.Press(args.Word("name")),
                ["click"] = args => Mouse.Click(args.Point()),
                ["move"] = args => Mouse.Move(args.Point()),
                ["drag"] = args => Mouse.Drag(args.Point(), args.Point()),
                ["wheel"] = args => Mouse.Wheel(args.Point(), args.Number("notches")),
                ["menu"] = args => Menu(args.Text("path")),
                ["execute"] = args => code.ExecuteMethod(args.Word("Namespace.Class.Method")),
                ["preferences"] = _ => WindowCommands.OpenPreferences(code),
                ["select"] = args => SceneCommands.Select(args.Any ? args.Text("path") : ""),
                ["drop"] = args => SceneCommands.Drop(args.Text("path")),
                ["undo"] = _ => UnityEditor.Undo.PerformUndo(),
                ["scene"] = _ => _result = SceneCommands.Describe(),
                ["inspector"] = SceneCommands.Inspector,
                ["spawn"] = args => SceneCommands.Spawn(args.Count("count")),
                ["pickfile"] = args => State.NextPickedFile = Path.Combine(handover.LaunchFolder, args.Text("path")),
                ["losereply"] = _ => UnityEditor.Undo.StepCollapsed = LoseReply,
            };
        }

        private EditorState State => _handover.State;

        public void Run(string line)
        {
            (_result, _blockMs) = (null, 0);
            var answer = Execute(new Arguments(line));
            if (State.ReloadRequested)
            {
                _handover.Answer = answer;
                return;
            }

            MainLoop.Tick();
            _terminal.Answer(answer);
            Thread.Sleep(_blockMs);
        }

        private string Execute(Arguments args)
        {
            try
            {
                _commands[args.OneOf(_commands.Keys.ToArray())](args);
                return _result == null ? "ok" : "ok " + _result.ToString(Formatting.None);
            }
            catch (Exception error)
            {
                return "error " + error.GetBaseException().Message;
            }
        }

        private void Reload(int awayMs) => (State.ReloadRequested, _handover.AwayMs) = (true, awayMs);

        /// <summary>The link goes just after the next effect, so only the editor's record knows the outcome.</summary>
        private void LoseReply()
        {
            UnityEditor.Undo.StepCollapsed = null;
            _code.StopReporting();
            Reload(0);
        }

        private static void Menu(string path)
        {
            if (!Menus.Execute(path))
            {
                throw new CommandException($"there is no menu item \"{path}\"");
            }
        }

        private void Compile(int extraMs)
        {
            (State.CompileRequested, State.ExtraCompileMs) = (true, extraMs);
            MainLoop.TickUntil(() => !Compiling.IsUnderWay || State.ReloadRequested, "The compiler's answer", 180);
            _result = new JObject { ["success"] = !State.CompileFailed, ["errors"] = new JArray(State.CompileErrors) };
        }

        private void Play(bool play)
        {
            if (play && !State.Playing && State.CompileFailed)
            {
                throw new CommandException("compile errors block Play mode");
            }

            State.WantsPlay = play;
            MainLoop.TickUntil(
                () => State.Playing == State.WantsPlay || State.ReloadRequested, "The change of mode", 180);
        }

        private static void Log(Arguments args)
        {
            var name = args.OneOf("Log", "Info", "Warning", "Error", "Assert", "Exception");
            var type = name == "Info" ? UnityEngine.LogType.Log : Enum.Parse<UnityEngine.LogType>(name);
            var (count, text) = (args.Count("count"), args.Text("text"));
            for (var line = 1; line <= count; line++)
            {
                Native.Log(type, text.Replace("{n}", $"{line}"), "Sandbox:Log () (at Assets/Scripts/Player.cs:17)");
            }
        }

        private void Set(Arguments args)
        {
            Action<bool> set =
                args.OneOf("reloadDomain", "runInBackground", "batchMode", "gameEvents", "sceneDirty") switch
                {
                    "reloadDomain" => on => State.ReloadDomainOnPlay = on,
                    "runInBackground" => on => State.RunInBackground = on,
                    "gameEvents" => on => State.DropsGameEvents = !on,
                    "batchMode" => on => State.BatchMode = on,
                    _ => on => World.Now.ActiveScene.m_Dirty = on,
                };
            set(args.OnOrOff());
        }

        private JObject DescribeEditor() => new()
        {
            ["playing"] = State.Playing,
            ["paused"] = State.Paused,
            ["steps"] = State.Steps,
            ["beeps"] = State.Beeps,
            ["gameView"] = $"{State.GameWidth}x{State.GameHeight}",
            ["runInBackground"] = State.RunInBackground,
            ["fixedStep"] = State.FixedStep,
            ["profiling"] = State.Profiler.Enabled,
            ["keysHeld"] = UnityEngine.Input.HeldCount,
            ["compiling"] = UnityEditor.EditorApplication.isCompiling,
            ["domains"] = State.Domains,
            ["refreshes"] = State.Refreshes,
            ["autoRefreshHolds"] = State.AutoRefreshHolds,
            ["opened"] = new JArray(State.Opened),
        };

        private void Clipboard(Arguments args)
        {
            if (args.Any)
            {
                State.Clipboard = args.Text("text");
            }

            _result = new JObject { ["text"] = State.Clipboard };
        }

        private JObject Pids()
        {
            using var editor = System.Diagnostics.Process.GetCurrentProcess();
            var children = ReadStateFile("children.json")?["children"];
            JToken? Child(string role) => children?.LastOrDefault(child => (string?)child["role"] == role)?["pid"];
            return new JObject
            {
                ["editor"] = editor.Id,
                ["host"] = ReadStateFile("host.json")?["pid"],
                ["browser"] = Child("browser"),
                ["cli"] = Child("cli"),
            };
        }

        private JObject? ReadStateFile(string name)
        {
            try
            {
                return JObject.Parse(File.ReadAllText(Path.Combine(_code.StateFolder(), name)));
            }
            catch (IOException error) when (error is FileNotFoundException or DirectoryNotFoundException)
            {
                return null;
            }
        }
    }
}
