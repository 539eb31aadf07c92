using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Net;
using System.Net.Sockets;
using System.Text;
using System.Text.Json;
using System.Threading.Tasks;

namespace AgentPanel.Host
{
    /// <summary>
    /// Serves the page to the user's own browser. Any web site can reach this port, so all is checked.
    /// </summary>
    internal sealed class TabServer : IDisposable
    {
        private const string SocketName = "socket";

        private readonly StateFolder state;
        private readonly WebRoot web;
        private readonly PageHub pages;
        private readonly HostLog log;
        private LoopbackListener? listener;
        private string token = Token.Create();

        public TabServer(StateFolder state, WebRoot web, PageHub pages, HostLog log)
        {
            this.state = state;
            this.web = web;
            this.pages = pages;
            this.log = log;
        }

        private string Authority => $"127.0.0.1:{listener?.Port}";

        private string BasePath => $"/{Uri.EscapeDataString(state.Key)}/{token}/";

        /// <summary>
        /// Listens where an earlier host did, if one did, so that a tab that is still open can reconnect.
        /// </summary>
        public void Resume()
        {
            if (StoredFile.Load(state.Tab, StoredFormats.Tab, ReadSaved, log, out _) is not { } saved)
            {
                return;
            }

            try
            {
                listener = new LoopbackListener(saved.Port, Serve);
                token = saved.Token;
            }
            catch (SocketException error)
            {
                // An open tab now shows the old token to whoever has the port, so that token is not used again.
                log.Write($"The tab's port {saved.Port} is not free: {error.Message}");
                Open();
            }
        }

        /// <returns>The page's address.</returns>
        public string Open()
        {
            if (listener == null)
            {
                listener = new LoopbackListener(0, Serve);
                try
                {
                    StoredFile.Replace(
                        state.Tab,
                        Json.WriteBytes(
                            new
                            {
                                version = StoredFormats.Tab.Version,
                                listener.Port,
                                token,
                            }
                        )
                    );
                }
                catch (Exception error) when (StoredFile.IsFileError(error))
                {
                    log.Write($"The tab's address will not outlast this host: {error.Message}");
                }
            }

            return $"http://{Authority}{BasePath}";
        }

        public void Dispose() => listener?.Dispose();

        private static Saved ReadSaved(JsonElement file) =>
            file.Int("port") is > 0 and <= IPEndPoint.MaxPort && file.Text("token").Length > 0
                ? new Saved(file.Int("port"), file.Text("token"))
                : throw new InvalidDataException("Its port or token is not usable.");

        private static Task Refuse(Stream stream, string status) =>
            Send(
                stream,
                status,
                new WebFile(
                    Encoding.UTF8.GetBytes($"{status}\nOpen this page from the Agent Panel window in Unity.\n"),
                    new Dictionary<string, string>
                    {
                        ["Content-Type"] = "text/plain",
                        ["X-Content-Type-Options"] = "nosniff",
                    }
                )
            );

        private static async Task Send(Stream stream, string status, WebFile file)
        {
            await HttpRequest.Respond(
                stream,
                status,
                new Dictionary<string, string>(file.Headers)
                {
                    ["Content-Length"] = file.Content.Length.ToString(CultureInfo.InvariantCulture),
                    ["Connection"] = "close",
                }
            );
            await stream.WriteAsync(file.Content);
        }

        private async Task Serve(NetworkStream stream)
        {
            if (await HttpRequest.Read(stream) is not { } request)
            {
                await Refuse(stream, "400 Bad Request");
            }
            else if (Admit(request) is not { } target)
            {
                await Refuse(stream, "403 Forbidden");
            }
            else if (request.Method != "GET")
            {
                await Refuse(stream, "405 Method Not Allowed");
            }
            else if (target == SocketName)
            {
                await (
                    TabSocket.IsHandshake(request)
                        ? TabSocket.Serve(stream, request, pages, log)
                        : Refuse(stream, "400 Bad Request")
                );
            }
            else
            {
                var file = await web.Find(target, $"ws://{Authority}{BasePath}{SocketName}");
                await (file == null ? Refuse(stream, "404 Not Found") : Send(stream, "200 OK", file));
            }
        }

        /// <returns>What follows the page's address, or null when the request has no right to it.</returns>
        private string? Admit(HttpRequest request)
        {
            var basePath = BasePath;
            if (request.Target.Length < basePath.Length || !Token.Matches(request.Target[..basePath.Length], basePath))
            {
                return null;
            }

            var target = request.Target[basePath.Length..];
            var isOwnOrigin = request["Origin"] is { } origin ? origin == $"http://{Authority}" : target != SocketName;
            return isOwnOrigin && request["Host"] == Authority ? target : null;
        }

        private sealed record Saved(int Port, string Token);
    }
}
