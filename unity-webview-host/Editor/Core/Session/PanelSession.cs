using System;
using System.Collections.Generic;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    internal delegate IHostConnection Connect(
        string sessionId, LaunchRecord last, Func<JObject, JObject?> answerAtOnce);

    /// <summary>The panel's state in one domain, with or without a window. For the main thread only.</summary>
    internal sealed class PanelSession
    {
        // Written when the panel is first opened, so its presence also says that it has been.
        private const string SessionIdKey = "session";
        private const string LaunchKey = "launch";
        private const int MaxHeldInput = 1024;

        private readonly IEditor _editor;
        private readonly ISessionStore _store;
        private readonly Connect _connect;
        private readonly List<JObject> _heldInput = new();
        private IHostConnection? _host;
        private LaunchRecord? _savedLaunch;
        private HostEvent.Status _status;
        private JObject? _browserProblem;
        private Language? _languageSetting;
        private Viewport? _viewport;
        private bool _focused;
        private bool _tabWanted;
        private bool _settingsWanted;

        public PanelSession(IEditor editor, ISessionStore store, bool isMainEditor, Connect connect)
        {
            (_editor, _store, _connect) = (editor, store, connect);
            _status = new HostEvent.Status(isMainEditor ? HostPhase.Connecting : HostPhase.NotMainEditor);
            var wasOpened = store.Read(SessionIdKey) != null;
            if (wasOpened)
            {
                HostLink.WarmUp();
            }

            Services = new EditorServices(editor, store);
            Shell = new PageShell(editor, store);
            if (wasOpened)
            {
                Start();
            }
        }

        public EditorServices Services { get; }
        public PageShell Shell { get; }
        public IPanelView? View { get; set; }

        /// <summary>While it is set, it takes the window's input in the page's place.</summary>
        public Action<JObject>? InputTap { get; set; }

        public Wording Wording => new(_languageSetting ?? _editor.ReadFacts().Language);

        public Notice Notice => _browserProblem is { } problem
            ? Notice.ForBrowser(Wording, problem.Text("code"), problem.Text("detail"))
            : Notice.ForHost(Wording, _status.Phase, _status.Detail);

        private bool Connected => _status.Phase == HostPhase.Connected;

        public void Start()
        {
            if (_host == null && _status.Phase != HostPhase.NotMainEditor)
            {
                if (_store.Read(SessionIdKey) is not { } id)
                {
                    id = Guid.NewGuid().ToString("N");
                    _store.Write(SessionIdKey, id);
                    Services.CaptureConsoleWindow();
                }

                Services.CaptureLogs();
                _savedLaunch = LaunchRecord.Load(_store.Read(LaunchKey));
                _host = _connect(id, _savedLaunch, Services.AnswerAtOnce);
            }
        }

        public void Tick()
        {
            if (_host == null)
            {
                return;
            }

            Services.Tick();
            while (_host != null && _host.TryReceive(out var received))
            {
                Handle(received);
            }

            _host?.KeepAwake(Services.NeedsTicks);
        }

        public void StopForReload() =>
            Stop(EditorMessages.Report(EditorReports.Reloading()), host => host.StopForReload());

        public void StopForQuit() => Stop(EditorMessages.Quit(), host => host.Dispose());

        public void SetViewport(Viewport viewport)
        {
            if (_viewport?.SameAs(viewport) != true)
            {
                _viewport = viewport;
                Send(EditorMessages.Viewport(viewport));
                ShowTitle();
            }
        }

        public void Hide()
        {
            if (_viewport is { } viewport)
            {
                SetViewport(viewport.Hidden());
            }
        }

        public void SetFocus(bool focused)
        {
            if (_focused != focused)
            {
                _focused = focused;
                Send(EditorMessages.Focus(focused));
                ShowTitle();
            }
        }

        /// <summary>Keys pressed during a reload reach the window before the link is back. They wait for it.</summary>
        public void SendInput(JObject input)
        {
            if (InputTap != null)
            {
                InputTap(input);
                return;
            }

            if (_status.Phase == HostPhase.Connecting && _heldInput.Count < MaxHeldInput)
            {
                _heldInput.Add(input);
            }

            Send(input);
        }

        public void OpenInBrowser()
        {
            _tabWanted = !Connected;
            if (Connected)
            {
                Send(EditorMessages.OpenTab());
            }
            else
            {
                Retry();
            }
        }

        /// <summary>If the host is still being built or started, the settings open once it is there.</summary>
        public void OpenSettings()
        {
            _settingsWanted = !Connected;
            Send(EditorMessages.Gesture(Gestures.OpenSettings()));
        }

        public void Retry()
        {
            if (Connected)
            {
                Send(EditorMessages.RestartBrowser());
            }
            else if (Notice.CanRetry)
            {
                SetStatus(new HostEvent.Status(HostPhase.Connecting));
                _host?.Retry();
            }
        }

        private void Stop(JObject lastMessage, Action<IHostConnection> close)
        {
            if (_host != null)
            {
                Services.Dispose();
                // Sent even if the welcome has not been taken from the queue yet.
                _host.Send(lastMessage);
                close(_host);
                if (_host.Launch != _savedLaunch)
                {
                    _store.Write(LaunchKey, _host.Launch.Save());
                }

                _host = null;
            }
        }

        private void Handle(HostEvent received)
        {
            switch (received)
            {
                case HostEvent.Status status:
                    SetStatus(status);
                    break;
                case HostEvent.LanguageSetting setting:
                    _languageSetting = setting.Language;
                    break;
                case HostEvent.Update { Failure: { } failure }:
                    _editor.Warn($"{Wording.UpdateFailed}\n{failure}");
                    break;
                case HostEvent.Update:
                    Services.HostOutdated = true;
                    break;
                case HostEvent.Frame frame:
                    try
                    {
                        View?.ShowFrame(frame);
                    }
                    finally
                    {
                        Send(EditorMessages.FrameTaken());
                    }

                    break;
                case HostEvent.Message message:
                    HandleMessage(message.Body);
                    break;
            }

            View?.Repaint();
        }

        private void HandleMessage(JObject message)
        {
            switch (message.Text("type"))
            {
                case "welcome":
                    SetStatus(new HostEvent.Status(HostPhase.Connected));
                    Introduce();
                    break;
                case "browser":
                    _browserProblem = message["problem"] as JObject;
                    if (message.Text("state") != "running")
                    {
                        View?.DropFrame();
                    }

                    break;
                case "call":
                    Services.Run(Json.Parse(message.Text("body")));
                    break;
                case "query":
                    var outcome = Services.Answer(Json.Parse(message.Text("body")));
                    Send(EditorMessages.Answer((long)message.Required("id"), outcome));
                    break;
                case "page":
                    Services.SetPageActive((bool)message.Required("active"));
                    break;
                case "attention":
                    Shell.Handle(message);
                    ShowTitle();
                    break;
                default:
                    Shell.Handle(message);
                    break;
            }
        }

        private void SetStatus(HostEvent.Status status)
        {
            _status = status;
            _browserProblem = null;
            _tabWanted &= Notice.CanOpenInBrowser;
            Services.Disconnect();
            // While only the link is down the page lives on, and its last frame stays up.
            if (status.Phase is not (HostPhase.Connecting or HostPhase.Connected))
            {
                Services.ForgetHost(nextIsComing: status.Phase is HostPhase.Building or HostPhase.Starting);
                _heldInput.Clear();
                View?.DropFrame();
            }
        }

        private void Introduce()
        {
            Services.Connect(_host!.Send);
            if (_viewport is { } viewport)
            {
                Send(EditorMessages.Viewport(viewport));
                Send(EditorMessages.Focus(_focused));
            }

            _heldInput.ForEach(Send);
            _heldInput.Clear();
            if (_tabWanted)
            {
                OpenInBrowser();
            }

            if (_settingsWanted)
            {
                OpenSettings();
            }
        }

        private void ShowTitle()
        {
            var seen = _focused && _viewport?.Visible == true;
            View?.ShowTitle(Wording.Title(Shell.AttentionFor(seen)));
        }

        private void Send(JObject message)
        {
            if (Connected)
            {
                _host?.Send(message);
            }
        }
    }
}
