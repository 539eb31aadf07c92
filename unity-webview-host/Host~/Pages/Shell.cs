using System;
using System.IO;
using System.Text.Json;

namespace AgentPanel.Host
{
    /// <summary>Passes on what the docked page needs from the editor's window around it.</summary>
    internal sealed class Shell
    {
        private readonly IEditorLink editor;
        private object? cursor;
        private object? caret;
        private object? attention;
        private string? unopenedUrl;

        public Shell(IEditorLink editor) => this.editor = editor;

        public void Pass(JsonElement message)
        {
            var type = message.Text("type");
            editor.Send(
                type switch
                {
                    "cursor" => cursor = new { type, shape = message.Text("shape") },
                    "caret" => caret = new
                    {
                        type,
                        editing = message.Flag("editing"),
                        x = message.Number("x"),
                        y = message.Number("y"),
                        height = message.Number("height"),
                    },
                    "attention" => attention = new { type, state = message.Text("state") },
                    "copy" => new { type, text = message.Text("text") },
                    _ => new { type, url = SafeUrl(message.Text("url")) },
                }
            );
        }

        public void OpenWhenConnected(string url)
        {
            unopenedUrl = editor.IsConnected ? null : url;
            editor.Send(new { type = "openUrl", url });
        }

        /// <summary>A new domain is told everything again, since the page reports only changes.</summary>
        public void CatchUp()
        {
            foreach (var message in new[] { cursor, caret, attention })
            {
                if (message != null)
                {
                    editor.Send(message);
                }
            }

            if (unopenedUrl != null)
            {
                OpenWhenConnected(unopenedUrl);
            }
        }

        /// <summary>
        /// The editor hands the address to the system, which would also start a program or open a file.
        /// </summary>
        private static string SafeUrl(string url) =>
            Uri.TryCreate(url, UriKind.Absolute, out var parsed) && parsed.Scheme is "http" or "https" or "mailto"
                ? parsed.AbsoluteUri
                : throw new InvalidDataException("Only http, https and mailto addresses are opened.");
    }
}
