using Simulation;
using UnityEngine;

namespace AgentPanel.Editor.Tests;

[Collection(nameof(StandInEditor))]
public sealed class EarlierLogTests
{
    private readonly SessionRig _rig = new();

    [Fact]
    public void TheConsolesProblemsAreSentOnceWhateverItsFilters()
    {
        using var unity = new UnityLayerRig();
        Native.Log(LogType.Log, "Loaded");
        Native.Log(LogType.Warning, "Slow");
        Native.Log(LogType.Exception, "敵 is null\nagain", "Player.Update ()");
        Native.Log(LogType.Exception, "敵 is null\nagain", "Player.Update ()");
        var window = Native.State.Console;
        (window.Flags, window.Search) = (1 << 7, "load");
        _rig.Editor.ConsoleWindow = new UnityEditorAdapter().ReadConsoleWindow;

        Assert.Equal(["warning|Slow|", "exception|敵 is null\nagain|Player.Update ()"], Open());
        Assert.Equal(2, (int)_rig.Reports.First()["errors"]!.Single()["count"]!);
        Assert.Equal((1 << 7, "load"), (window.Flags, window.Search));
        _rig.Reload();
        Assert.Empty(Open());
    }

    [Fact]
    public void ImportErrorsAreSentAndCompileErrorsLeftToTheCompiler()
    {
        _rig.Editor.ConsoleWindow = () => [new(1 << 11, "error CS1002", 0), new(1 << 6, "Bad mesh", 99)];
        Assert.Equal(["error|Bad mesh|"], Open());
    }

    [Fact]
    public void AConsoleThatCannotBeReadIsToldOf()
    {
        _rig.Editor.ConsoleWindow = () => throw new MissingMethodException("LogEntries", "GetEntryInternal");
        Assert.Matches(@"^warning\|.*could not read.*GetEntryInternal", Assert.Single(Open()));
    }

    private string[] Open()
    {
        _rig.Session.Start();
        _rig.Welcome();
        return [.. _rig.Host.Sent.Where(message => message.Text("type") == "logs")
            .SelectMany(message => Json.Parse(message.Text("body"))["rows"]!)
            .Select(row => $"{row["type"]}|{row["message"]}|{row["stack"]}")];
    }
}
