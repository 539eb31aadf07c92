namespace AgentPanel.Host.Tests;

public sealed class MacBrowserTests : IDisposable
{
    private const string Edge = "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge";
    private const string Chrome = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";
    private const string HeadlessShell = "/opt/homebrew/bin/chrome-headless-shell";
    private const string EdgeIsDefault = """
        {"LSHandlers":[
          {"LSHandlerURLScheme":"mailto","LSHandlerRoleAll":"com.google.chrome"},
          {"LSHandlerURLScheme":"https","LSHandlerRoleAll":"com.microsoft.edgemac"}]}
        """;

    private readonly Folders folders = new();
    private readonly FakeMachine machine = new(Platform.MacOS, Edge, Chrome, HeadlessShell);
    private readonly List<string> done = [];

    public void Dispose() => folders.Dispose();

    [Theory]
    [InlineData(0, EdgeIsDefault, HeadlessShell, Chrome, Edge)]
    [InlineData(0, "{}", HeadlessShell, Edge, Chrome)]
    [InlineData(1, EdgeIsDefault, HeadlessShell, Edge, Chrome)]
    public async Task The_default_browser_is_the_last_resort(int code, string handlers, params string[] order) =>
        Assert.Equal(order, await Browsers(code, handlers).LeastUsedFirst(BrowserFinder.Find(machine, "").All));

    [Fact]
    public async Task A_link_goes_to_a_new_instance_of_the_same_bundle()
    {
        await Browsers(0, "").HandOver(Chrome, "https://example.test/?a b");
        await Browsers(0, "").HandOver(HeadlessShell, "https://example.test/");
        Assert.Equal(["/usr/bin/open|-n|-a|/Applications/Google Chrome.app|--args|https://example.test/?a b"], done);
    }

    [Theory]
    [InlineData("https://example.test/", "close stray", "open https://example.test/")]
    [InlineData("chrome://newtab/", "close stray", "open ")]
    [InlineData("https://app.invalid/key/", "close stray")]
    [InlineData("--switch", "close stray")]
    public void A_stray_page_is_dealt_with_once_it_has_an_address(string url, params string[] expected)
    {
        var strays = Strays();
        Notice(strays, "targetCreated", new { targetId = "stray", type = "page", url = "" });
        Assert.Empty(done);
        Notice(strays, "targetInfoChanged", new { targetId = "stray", type = "page", url });
        Notice(strays, "targetInfoChanged", new { targetId = "stray", type = "page", url });
        Assert.Equal(expected, done);
    }

    [Fact]
    public void The_panels_own_page_workers_and_popups_are_no_strays()
    {
        var (strays, url) = (Strays(), "https://example.test/");
        Notice(strays, "targetInfoChanged", new { targetId = "own", type = "page", url });
        Notice(strays, "targetCreated", new { targetId = "worker", type = "worker", url });
        Notice(strays, "targetCreated", new { targetId = "popup", type = "page", url, openerId = "own" });
        Assert.Empty(done);
    }

    private static void Notice(StrayPages strays, string method, object targetInfo) =>
        strays.Notice($"Target.{method}", Json.Parse(Json.Write(new { targetInfo })));

    private StrayPages Strays() => new(id => done.Add($"close {id}"), url => done.Add($"open {url}"));

    private MacBrowsers Browsers(int code, string output)
    {
        return new(machine, Run, folders.Log);

        Task<CommandResult> Run(Command command)
        {
            done.Add(string.Join('|', command.Args.Prepend(command.File)));
            return Task.FromResult(new CommandResult(code, output, ""));
        }
    }
}
