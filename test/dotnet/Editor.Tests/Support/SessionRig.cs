namespace AgentPanel.Editor.Tests;

/// <summary>A real session between a fake editor and a fake host.</summary>
internal sealed class SessionRig
{
    private readonly bool _isMainEditor;
    private double _seconds;

    public SessionRig(bool isMainEditor = true)
    {
        _isMainEditor = isMainEditor;
        Session = Load();
    }

    public FakeEditor Editor { get; } = new();
    public MemoryStore Store { get; } = new();
    public FakeView View { get; } = new();
    public PanelSession Session { get; private set; }
    public List<(string SessionId, FakeConnection Connection)> Connections { get; } = [];
    public FakeConnection Host => Connections[^1].Connection;
    public IEnumerable<string> SentTypes => Host.Sent.Select(message => message.Text("type"));

    public IEnumerable<JObject> Reports => Host.Sent
        .Where(message => message.Text("type") == "report")
        .Select(message => Json.Parse(message.Text("body")));

    public static SessionRig Connected()
    {
        var rig = new SessionRig();
        rig.Session.Start();
        rig.Welcome();
        rig.Host.Sent.Clear();
        return rig;
    }

    public void Welcome() => Receive("""{"type":"welcome"}""");

    public void Receive(string json) => Receive(new HostEvent.Message(Json.Parse(json)));

    public void Receive(HostEvent received)
    {
        Host.Inbox.Enqueue(received);
        Session.Tick();
    }

    public string Call(string method, JObject? args = null, string? id = null)
    {
        id ??= Guid.NewGuid().ToString();
        var call = new JObject { ["id"] = id, ["method"] = method, ["args"] = args ?? [] };
        Receive(new HostEvent.Message(new JObject { ["type"] = "call", ["body"] = Json.Write(call) }));
        return id;
    }

    /// <summary>As the link's thread does it, with no tick.</summary>
    /// <returns>Whether the call had started, or null if there was no answer.</returns>
    public bool? Stop(string method, string call) => (bool?)Session.Services.AnswerAtOnce(
        new JObject { ["id"] = "stop", ["method"] = method, ["args"] = new JObject { ["call"] = call } })
        ?["value"]!["started"];

    /// <summary>Those that this domain has reported.</summary>
    public IEnumerable<JObject> OutcomesOf(string id) =>
        Reports.Where(report => report.Text("type") == "outcome" && report.Text("id") == id);

    /// <summary>Null until this domain has reported the call's outcome.</summary>
    public JToken? ValueOf(string id) => OutcomesOf(id).LastOrDefault()?["value"];

    /// <summary>Asserts that the call has one outcome, which is <c>cancelled</c>, and gives its text.</summary>
    public string HowLeft(string id)
    {
        var outcome = Assert.Single(OutcomesOf(id));
        Assert.Equal("cancelled", outcome.Text("status"));
        return outcome.Text("value");
    }

    /// <summary>Ticks through this much of the editor's time.</summary>
    public void Wait(double seconds)
    {
        for (var end = _seconds + seconds; _seconds < end;)
        {
            Session.Services.Clock.Tick(_seconds += 0.01);
            Session.Tick();
        }
    }

    public void Reload()
    {
        Session.StopForReload();
        Session = Load();
    }

    private PanelSession Load() => new(Editor, Store, _isMainEditor, (id, launch, _) =>
    {
        Connections.Add((id, new FakeConnection { Launch = launch }));
        return Host;
    })
    { View = View };
}
