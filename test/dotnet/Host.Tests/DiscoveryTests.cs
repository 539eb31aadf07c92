namespace AgentPanel.Host.Tests;

public sealed class DiscoveryTests
{
    private const string User = @"C:\Users\太郎";
    private const string Npm = User + @"\AppData\Roaming\npm";
    private const string Package = Npm + @"\node_modules\@anthropic-ai\claude-code";

    /// <summary>Files are separated by |. The command that is expected comes last.</summary>
    [Theory]
    [InlineData("Windows", "", $@"{Npm}\claude.exe|{User}\.local\bin\claude.exe", $@"{User}\.local\bin\claude.exe")]
    [InlineData("Windows", "", $@"{Npm}\claude.cmd|{Package}\bin\claude.exe", $@"{Package}\bin\claude.exe")]
    [InlineData(
        "Windows",
        "",
        $@"{Npm}\claude.ps1|{Package}\cli.js|C:\Program Files\nodejs\node.exe",
        $@"C:\Program Files\nodejs\node.exe|{Package}\cli.js"
    )]
    [InlineData("Windows", "", $@"{Npm}\claude.cmd|{Package}\cli.js", null)]
    [InlineData("Windows", "", $@"{Npm}\claude.cmd|D:\My Tools\claude.exe", @"D:\My Tools\claude.exe")]
    [InlineData("Windows", "", $@"{User}\AppData\Local\Microsoft\WindowsApps\claude.exe|.\claude.exe", null)]
    [InlineData(
        "Windows",
        "",
        $@"{User}\AppData\Local\Microsoft\WinGet\Links\claude.exe",
        $@"{User}\AppData\Local\Microsoft\WinGet\Links\claude.exe"
    )]
    [InlineData("Windows", @" ""E:\a b\claude.exe"" ", @"E:\a b\claude.exe", @"E:\a b\claude.exe")]
    [InlineData("Windows", "~/tools/", $@"{User}\tools\claude.exe", $@"{User}\tools\claude.exe")]
    [InlineData(
        "Windows",
        @"%APPDATA%\npm\claude.cmd",
        $@"{Npm}\claude.cmd|{Package}\bin\claude.exe",
        $@"{Package}\bin\claude.exe"
    )]
    [InlineData("Windows", @"E:\gone.exe", $@"{User}\.local\bin\claude.exe", null)]
    [InlineData("MacOS", "", "/opt/homebrew/bin/claude", "/opt/homebrew/bin/claude")]
    [InlineData("MacOS", "", "/opt/homebrew/bin/claude|/home/taro/.nvm/bin/claude", "/home/taro/.nvm/bin/claude")]
    [InlineData("MacOS", @"/My\ Tools/claude", "/My Tools/claude", "/My Tools/claude")]
    [InlineData("Linux", " ", "/usr/bin/claude|/home/taro/.npm-global/bin/claude", "/home/taro/.npm-global/bin/claude")]
    [InlineData("Linux", "", "/usr/bin/claude|/home/taro/.nvm/bin/claude", "/usr/bin/claude")]
    [InlineData("Linux", "", "./claude|/claude", null)]
    [InlineData("Linux", "'~/bin'", "/home/taro/bin/claude", "/home/taro/bin/claude")]
    [InlineData("Linux", "/x/cli.js", "/x/cli.js|/home/taro/.nvm/bin/node", "/home/taro/.nvm/bin/node|/x/cli.js")]
    public async Task The_CLI_is_found_in_order_and_never_behind_a_shell(
        string platform,
        string setting,
        string files,
        string? command
    )
    {
        var found = (await CliFinder.Find(Machine(platform, files), setting)).Found;
        Assert.Equal(command, found == null ? null : string.Join('|', found.Args.Prepend(found.File)));
    }

    [Fact]
    public async Task The_search_stops_at_the_native_install()
    {
        var machine = Machine("Linux", "/home/taro/.local/bin/claude");
        Assert.Equal(["/home/taro/.local/bin/claude"], (await CliFinder.Find(machine, "")).Searched);
        Assert.Equal(0, machine.LoginShellRuns);
    }

    [Fact]
    public async Task The_search_goes_on_past_an_install_that_will_not_do()
    {
        const string Native = "/home/taro/.local/bin/claude";
        var machine = Machine("Linux", $"{Native}|/usr/local/bin/claude");
        Assert.Equal("/usr/local/bin/claude", (await CliFinder.Find(machine, "", [Native])).Found!.File);
    }

    [Fact]
    public async Task A_link_to_a_script_runs_with_the_node_beside_it()
    {
        var machine = Machine("MacOS", "/home/taro/.nvm/bin/claude|/home/taro/.nvm/bin/node|/usr/bin/node");
        machine.Links["/home/taro/.nvm/bin/claude"] = "/lib/cli.js";
        var found = (await CliFinder.Find(machine, "")).Found!;
        Assert.Equal(("/home/taro/.nvm/bin/node", "/lib/cli.js"), (found.File, found.Args.Single()));
    }

    [Fact]
    public Task The_login_shells_path_is_picked_out_of_its_chatter() =>
        Wait.OnLoop(async loop =>
        {
            using var folders = new Folders();
            folders.Variables["SHELL"] = folders.Script(
                "shell",
                """printf 'Welcome!'; PATH=/from/profile; eval "$4"; echo bye"""
            );
            var children = new Children(folders.State.Children, folders.Variables, loop, folders.Log);
            Assert.Equal("/from/profile", await new LocalMachine(children, folders.Root).LoginShellPath());
        });

    [Theory]
    [InlineData(
        "Windows",
        "",
        @"C:\Program Files\Google\Chrome\Application\chrome.exe|C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe"
    )]
    [InlineData("Windows", "", $@"D:\My Tools\chrome.exe|{User}\AppData\Local\Google\Chrome\Application\chrome.exe")]
    [InlineData("Windows", @"""E:\b.exe""", @"C:\Program Files\Google\Chrome\Application\chrome.exe|E:\b.exe")]
    [InlineData(
        "MacOS",
        "",
        "/Applications/Chromium.app/Contents/MacOS/Chromium|/home/taro/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
    )]
    [InlineData(
        "MacOS",
        "/Applications/Brave Browser.app/",
        "/Applications/Brave Browser.app/Contents/MacOS/Brave Browser"
    )]
    [InlineData("Linux", "", "/usr/bin/chromium|/opt/google/chrome/chrome")]
    [InlineData("Linux", "", "/usr/bin/chromium-browser")]
    public void The_browser_listed_last_is_preferred(string platform, string setting, string files) =>
        Assert.Equal(files.Split('|')[^1], BrowserFinder.Find(Machine(platform, files), setting).Found);

    [Theory]
    [InlineData("", "/usr/bin/firefox", "notFound", "/usr/bin/chromium")]
    [InlineData("/gone", "/usr/bin/chromium", "badSetting", "/gone")]
    public void A_missing_browser_is_reported_with_the_places_tried(
        string setting,
        string files,
        string code,
        string tried
    )
    {
        var problem = BrowserFinder.Find(Machine("Linux", files), setting).Problem!;
        Assert.Equal(code, problem.Code);
        Assert.Contains(tried, problem.Detail.Split('\n'));
    }

    [Theory]
    [InlineData("/snap/bin/chromium", "/home/taro/snap/chromium/common/agent-panel/key")]
    [InlineData("/usr/bin/chromium-browser", "/home/taro/snap/chromium/common/agent-panel/key")]
    [InlineData("/usr/bin/google-chrome", "/state/key/browser")]
    public void A_Snap_gets_a_profile_that_it_may_write(string browser, string profile) =>
        Assert.Equal(
            profile,
            BrowserFinder.ProfileFor(Machine("Linux", "/snap/bin/chromium"), browser, new StateFolder("/state/key"))
        );

    [Theory]
    [InlineData("\uFEFF{\"browserPath\":\"/b\"}", "/b")]
    [InlineData("{\"browserPath\":7}", "")]
    [InlineData("[]", "")]
    [InlineData("{", "")]
    public void The_browser_setting_survives_a_BOM_and_a_bad_file(string file, string setting)
    {
        using var folders = new Folders();
        Assert.Equal(setting, BrowserFinder.ReadSetting(folders.Write("settings.json", file)));
    }

    [Theory]
    [InlineData(true)]
    [InlineData(false)]
    public void The_browsers_sandbox_is_off_only_for_root(bool isRoot) =>
        Assert.Equal(isRoot, BrowserLauncher.Flags(Platform.Linux, "/profile", isRoot).Contains("--no-sandbox"));

    private static FakeMachine Machine(string platform, string files) =>
        new(Enum.Parse<Platform>(platform), files.Split('|'));
}
