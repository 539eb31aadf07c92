namespace AgentPanel.Host.Tests;

public sealed class BrowserChoiceTests : IDisposable
{
    private const string Edge = @"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe";
    private const string Chrome = @"C:\Program Files\Google\Chrome\Application\chrome.exe";
    private const string Chromium = @"C:\Program Files\Chromium\Application\chrome.exe";

    private readonly Folders folders = new();
    private readonly FakeMachine windows = new(Platform.Windows, Edge, Chrome, Chromium, @"D:\My Tools\chrome.exe");

    public void Dispose() => folders.Dispose();

    [Fact]
    public void Each_make_is_found_once() =>
        Assert.Equal([Edge, Chrome, Chromium], BrowserFinder.Find(windows, "").All);

    [Fact]
    public void The_first_profile_stays_with_its_browser_when_a_preferred_one_is_installed()
    {
        var first = folders.State.BrowserProfile;
        Assert.Equal(first, Profiles(firstFound: Chrome).FolderFor(Chrome));
        Assert.Equal(
            [first + "-edge", first, first + "-chromium"],
            new[] { Edge, Chrome, Chromium }.Select(Profiles(firstFound: Edge).FolderFor));
    }

    [Fact]
    public void The_next_host_starts_with_the_browser_that_worked()
    {
        Profiles(firstFound: Edge).Opened(Chromium);
        Assert.Equal([Chromium, Edge, Chrome], Profiles(firstFound: Edge).LastOpenedFirst([Edge, Chrome, Chromium]));
    }

    [LinuxFact]
    public async Task A_blocked_browser_gives_way_to_the_next_in_a_profile_of_its_own()
    {
        var installed = Environment.GetEnvironmentVariable("PATH");
        folders.Script("bin/microsoft-edge", """echo "$@" > "$HOME/edge" """);
        folders.Variables["PATH"] = $"{folders.At("bin")}:{installed}";
        folders.Write("web/index.html", """<!doctype html><script type="module" src="page.js"></script>""");
        folders.Write(
            "web/page.js", "agentPanelPost(JSON.stringify({ epoch: 0, messages: [{ type: 'hello', claim: false }] }))");
        folders.UseBrowser("");
        await using var host = await RunningHost.Start(folders);
        await host.Editor.Browser("running");
        Assert.Contains($"--user-data-dir={folders.State.BrowserProfile} ", File.ReadAllText(folders.At("edge")));
        Assert.Empty(Directory.GetFileSystemEntries(folders.State.BrowserProfile));
        Assert.StartsWith("chrom", JsonNode.Parse(File.ReadAllText(folders.State.Browsers))!.Text("lastOpened"));
    }

    [Theory]
    [InlineData("Windows", "msWindowTabManagerPublic", "AutofillAiWalletPrivatePasses", "AutofillAmbientAutofill")]
    [InlineData("MacOS", "MacAppCodeSignClone", "msImplicitSignin", "msForceBrowserSignIn")]
    public void Features_are_turned_off_in_one_switch(string platform, params string[] features)
    {
        var flags = BrowserLauncher.Flags(Enum.Parse<Platform>(platform), "profile", isRoot: false);
        var only = Assert.Single(flags, flag => flag.StartsWith("--disable-features=", StringComparison.Ordinal));
        Assert.Empty(features.Append("SpareRendererForSitePerProcess").Except(only.Split('=', ',')));
    }

    private BrowserProfiles Profiles(string firstFound)
    {
        Directory.CreateDirectory(folders.State.Root);
        return new(windows, folders.State, firstFound, folders.Log);
    }
}
