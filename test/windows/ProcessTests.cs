namespace AgentPanel.Host.WindowsTests;

internal static class ProcessTests
{
    public static async Task Arguments_variables_and_lines_reach_the_CLI_as_they_are(string folder)
    {
        using var host = await HostProcess.Start(folder);
        string[] args = ["", "a \"b\" c", @"C:\敵 の\", "%PATH% & ^"];
        await host.Spawn(Entry.Self, ["echo", .. args]);
        await host.Event("spawned");
        await host.Send(new { type = "write", id = "w", process = "cli", line = "日本語 😀" });
        foreach (var expected in args.Prepend("値").Prepend(host.Project).Append("日本語 😀"))
        {
            Assert.Equal(expected, (await host.Event("output")).Text("line"));
        }

        Assert.Equal(3, (await host.Event("exited")).Int("code"));
    }

    public static async Task A_batch_file_is_not_started(string folder)
    {
        using var host = await HostProcess.Start(folder);
        await host.Spawn(Path.Combine(folder, "claude.cmd"));
        Assert.Contains("batch file", (await host.Event("spawnFailed")).Text("error"));
    }

    public static async Task The_browser_is_spoken_to_over_its_two_handles(string folder)
    {
        using var host = await HostProcess.Start(folder);
        StoredFile.Replace(host.State.Settings, Json.WriteBytes(new { browserPath = Entry.Self }));
        await host.SendAsEditor(new { type = "restartBrowser" });
        var failed = await host.EditorHears(message =>
            message.Optional("problem")?.OptionalText("code") is "blocked" or "crashed");
        Assert.Contains("断る Target.createTarget", failed.Field("problem").Text("detail"));
    }

    public static async Task A_dead_CLIs_shell_is_ended(string folder)
    {
        using var host = await HostProcess.Start(folder);
        var (cli, started) = await SpawnCli(host, "shell");
        ProcessTable.EndAlone(cli, new HostLog(Path.Combine(folder, "test.log")));
        await host.Event("exited");
        await host.Until(() => !IsRunning(started[0]));
    }

    public static async Task A_killed_host_takes_all_along(string folder)
    {
        using var host = await HostProcess.Start(folder);
        var (cli, started) = await SpawnCli(host, "shell");
        host.Process.Kill();
        await host.Until(() => !IsRunning(cli) && !IsRunning(started[0]));
    }

    public static async Task An_application_and_its_child_outlive_the_CLI_and_the_host(string folder)
    {
        using var host = await HostProcess.Start(folder);
        var (_, started) = await SpawnCli(host, "shell", "application");
        var (shell, application) = (started[0], started[1..]);
        try
        {
            await host.Send(new { type = "stop", id = "s", process = "cli", lastLines = new string[0], graceMs = 0 });
            await host.Event("exited");
            await host.Until(() => !IsRunning(shell));
            Assert.Equal([true, true], application.Select(IsRunning));

            await host.SendAsEditor(new { type = "quit" });
            await host.Until(() => host.Process.HasExited);

            // A job ends its members a moment after its owner. The next host's start outlasts that.
            using var next = await HostProcess.Start(folder);
            Assert.Equal([true, true], application.Select(IsRunning));
        }
        finally
        {
            application.ToList().ForEach(pid => ProcessTable.EndAlone(pid, new HostLog(host.State.Log)));
        }
    }

    private static bool IsRunning(int pid) => ProcessTable.StartTime(pid) != null;

    private static async Task<(int Cli, int[] Started)> SpawnCli(HostProcess host, params string[] roles)
    {
        await host.Spawn(Entry.Self, ["cli", .. roles]);
        var cli = (await host.Event("spawned")).Int("pid");
        var started = (await host.Event("output")).Text("line").Split(' ').Select(int.Parse).ToArray();
        Assert.All(started, pid => Assert.True(IsRunning(pid)));
        return (cli, started);
    }
}
