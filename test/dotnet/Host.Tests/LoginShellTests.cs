namespace AgentPanel.Host.Tests;

public sealed class LoginShellTests : IDisposable
{
    private readonly Folders folders = new();

    public void Dispose() => folders.Dispose();

    [Fact]
    public Task Every_exported_variable_comes_as_it_is() => WithShell(async shell =>
        {
            Profile("echo CHATTER=1; export HTTPS_PROXY='a=b c' LINES_OF='一\n二'; trap 'echo BYE=1' EXIT");
            var variables = await shell.Variables();
            Assert.Equal(["HOME", "HTTPS_PROXY", "LINES_OF", "PATH", "SHELL"], variables.Keys.Order());
            Assert.Equal(("a=b c", "一\n二"), (variables["HTTPS_PROXY"], variables["LINES_OF"]));
        });

    [Fact]
    public Task An_answer_is_kept_until_it_expires_and_a_failure_is_never_kept() => WithShell(async shell =>
        {
            async Task<string?> KeyAfter(string profile)
            {
                Profile(profile);
                return (await shell.Variables()).GetValueOrDefault("KEY");
            }

            Assert.Null(await KeyAfter("exit 1"));
            Assert.Equal("first", await KeyAfter("export KEY=first"));
            Assert.Equal("first", await KeyAfter("export KEY=unread"));
            shell.Expire();
            Assert.Equal("first", await KeyAfter("exit 1"));
            Assert.Equal("second", await KeyAfter("export KEY=second"));
        });

    private void Profile(string text) => folders.Write("profile", text);

    private Task WithShell(Func<LoginShell, Task> test) => Wait.OnLoop(loop =>
        {
            folders.Variables["SHELL"] = folders.Script("shell", """. "$HOME/profile"; eval "$4" """);
            var children = new Children(folders.State.Children, folders.Variables, loop, folders.Log);
            return test(new LoginShell(children, folders.Root));
        });
}
