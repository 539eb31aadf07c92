using System.Diagnostics;
using System.Globalization;

namespace AgentPanel.Host.Tests;

/// <summary>The logic for macOS, on real processes whose environment it cannot see.</summary>
public sealed class MacFamilyTests : IDisposable
{
    private readonly Folders folders = new();
    private readonly List<Process> started = [];

    public void Dispose()
    {
        started.ForEach(process => process.Kill(entireProcessTree: true));
        started.ForEach(process => process.Dispose());
        folders.Dispose();
    }

    [Fact]
    public void Applications_and_their_children_are_spared_but_no_tool_that_lives_in_a_bundle()
    {
        var processes = ProcessListing.Parse("""
               10     1    10 /Applications/Visual Studio Code.app/Contents/MacOS/Code
               11    10    11 /bin/zsh
               12    11    12 node
               20     1    20 /bin/zsh
               21    20    20 /Users/太郎/Blender.app/Contents/MacOS/Blender
               22    20    20 /Library/Frameworks/Python.framework/Resources/Python.app/Contents/MacOS/Python
               23    20    20 /Applications/Xcode.app/Contents/Developer/usr/bin/make
               24    20    20 /Applications/Unity/Unity.app/Contents/MacOS/Unity
            """);
        var commands = "21 Blender x.blend\n24 Unity -batchmode -quit\n";
        Assert.Equal([10, 11, 12, 21], MacFamily.Applications(processes, commands).Order());
    }

    [LinuxFact]
    public async Task A_shell_seen_while_the_CLI_lived_is_ended_but_not_the_CLIs_own_group()
    {
        var neighbour = Start("exec sleep 600");
        var cli = Start("setsid sh -c 'echo $$; exec sleep 600' & read line");
        var family = FamilyOf(cli);
        var shell = await NextPid(cli);
        Assert.Contains(shell, family.Look().Select(member => member.Pid));
        cli.StandardInput.Close();
        await cli.WaitForExitAsync();
        family.Sweep();
        await Wait.UntilGone(shell);
        Assert.NotNull(ProcessTable.StartTime(neighbour.Id));
    }

    [LinuxFact]
    public async Task What_a_shell_left_after_the_last_look_is_found_by_its_group()
    {
        var cli = Start("setsid sh -c 'echo $$; read line; sleep 600 & echo $!'; true");
        var family = FamilyOf(cli);
        await NextPid(cli);
        family.Look();
        cli.StandardInput.Close();
        var left = await NextPid(cli);
        await cli.WaitForExitAsync();
        family.Sweep();
        await Wait.UntilGone(left);
    }

    [LinuxFact]
    public async Task The_next_host_ends_the_recorded_descendants()
    {
        var shell = Start("echo $$; read line");
        var descendant = ChildRecord.Of(ChildRecord.DescendantRole, await NextPid(shell), Token.Create());
        new ChildRecords(folders.State.Children, folders.Log).SetDescendants(descendant.Family!, [descendant]);
        await new ChildRecords(folders.State.Children, folders.Log).EndOrphans(Wait.Limit);
        await Wait.UntilGone(shell.Id);
        Assert.Empty(folders.RecordedChildren());
    }

    private static async Task<int> NextPid(Process process) =>
        int.Parse((await process.StandardOutput.ReadLineAsync())!, CultureInfo.InvariantCulture);

    private MacFamily FamilyOf(Process cli) =>
        new("mark", [ChildRecord.Of(ChildRecord.CliRole, cli.Id, "mark")], listCommands: () => "", folders.Log);

    private Process Start(string script)
    {
        var start = new ProcessStartInfo("/bin/sh", ["-c", script])
        {
            RedirectStandardInput = true,
            RedirectStandardOutput = true,
        };
        started.Add(Process.Start(start)!);
        return started[^1];
    }
}
