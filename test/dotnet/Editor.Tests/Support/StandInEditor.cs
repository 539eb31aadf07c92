using System.Reflection;
using Simulation;
using UnityEditor;

namespace AgentPanel.Editor.Tests;

/// <summary>
/// The whole package on the stand-in for Unity, in a copy of the sample game, with no host. Its state is static and
/// bound to the creating thread, so a test process can have only one.
/// </summary>
internal sealed class StandInEditor : IDisposable
{
    private const string ToolAndTests = """
        public class Checks
        {
            [AgentPanel.AgentTool("Greets")] static string Greet(string who) => "Hello, " + who;
            [NUnit.Framework.Test, NUnit.Framework.Category("Fast")] public void AddsUp() { }
            [NUnit.Framework.Test, NUnit.Framework.Category("Fast")] public void AddsWrongly() =>
                NUnit.Framework.Assert.AreEqual(4, 5);
            [NUnit.Framework.Test, NUnit.Framework.Category("Fast")] public void Jumps() { }
            [NUnit.Framework.Test] public void AddsSlowly() { }
        }
        public static class AgentPanelSnippet
        {
            public static System.Action __Check;
            public static object Run() { UnityEngine.Debug.Log("敵"); return new { hits = 2 }; }
        }
        """;

    private readonly TempFolder _temp = new();
    private readonly string _earlierFolder = Directory.GetCurrentDirectory();
    private readonly EditorServices _services;
    private double _seconds;
    private int _calls;

    public StandInEditor()
    {
        var state = OpenProject();
        Native.Attach(state, () => { });
        World.Packages.Add(typeof(PanelService).Assembly);
        var startUp = World.Packages.SelectMany(assembly => assembly.GetTypes())
            .SelectMany(type => type.GetMethods(BindingFlags.Static | BindingFlags.NonPublic))
            .Where(method => method.IsDefined(typeof(InitializeOnLoadMethodAttribute)));
        startUp.ToList().ForEach(method => method.Invoke(null, null));
        _services = PanelService.Session.Services;
        _services.Connect(message =>
        {
            if (message.Text("type") == "report")
            {
                Reports.Add(Json.Parse(message.Text("body")));
            }
        });
        Tick();
    }

    public List<JObject> Reports { get; } = [];

    /// <summary>Sends it the way that the Worker does, and ticks until there is an outcome.</summary>
    public JObject Ask(string method, JObject args)
    {
        var id = $"call {++_calls}";
        var call = new JObject { ["id"] = id, ["method"] = method, ["args"] = args };
        if (_services.Methods.UserQueries.ContainsKey(method) && !_services.Methods.Commands.ContainsKey(method))
        {
            return _services.Answer(call);
        }

        if (_services.AnswerAtOnce(call) is { } answer)
        {
            return answer;
        }

        _services.Run(call);
        Assert.True(SpinWait.SpinUntil(() => Tick() && !_services.NeedsTicks, TimeSpan.FromMinutes(2)), method);
        return Reports.Single(report => report.Text("type") == "outcome" && report.Text("id") == id);
    }

    public void Dispose()
    {
        _services.Dispose();
        Directory.SetCurrentDirectory(_earlierFolder);
        _temp.Dispose();
    }

    private bool Tick()
    {
        _services.Clock.Tick(_seconds += 0.02);
        _services.Tick();
        // There is only this domain.
        Native.State.ReloadRequested = false;
        Playing.Tick();
        TestRun.Tick();
        UnityEngine.ScreenCapture.EndFrame();
        return true;
    }

    private EditorState OpenProject()
    {
        var sample = Path.Combine(AppContext.BaseDirectory, "sample");
        foreach (var file in Directory.GetFiles(sample, "*", SearchOption.AllDirectories))
        {
            _temp.Write(Path.Combine("Game", Path.GetRelativePath(sample, file)), File.ReadAllText(file));
        }

        _temp.Write("Game/Assets/Editor/Checks.cs", ToolAndTests);
        Directory.CreateDirectory(_temp["Game/Temp"]);
        Directory.SetCurrentDirectory(_temp["Game"]);

        var contents = _temp.InstallUnity();
        var toolchain = Toolchain.Find(Platform.Linux, contents);
        var references = toolchain.References()
            .Append(typeof(Native).Assembly.Location).Append(typeof(PanelService).Assembly.Location);
        var options = references.Select(path => $"-reference:\"{path}\"").Prepend("-nostdlib -target:library");
        var state = new EditorState
        {
            ProjectPath = _temp["Game"],
            PackagePath = _temp.WritePackage(""),
            ContentsPath = contents,
            ReloadDomainOnPlay = false,
            NextPickedFile = "/pictures/敵.png",
            Compiler = new ScriptCompiler(
                toolchain.Dotnet, toolchain.Compiler, _temp.Write("scripts.rsp", string.Join('\n', options))),
        };
        Compiling.CompileAtStart(state);
        Assert.Empty(state.CompileErrors);
        return state;
    }
}
