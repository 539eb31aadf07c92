using System;
using System.Threading.Tasks;

namespace AgentPanel.Host
{
    /// <summary>
    /// Gives the editor one frame at a time, always the newest. Frames that it would miss are not decoded.
    /// </summary>
    internal sealed class FramePump
    {
        private readonly IEditorLink editor;
        private byte[]? newestPng;
        private double newestZoom;
        private byte[]? pixels;
        private byte[]? smallPixels;
        private bool decoding;
        private bool unacknowledged;
        private int connection;

        public FramePump(IEditorLink editor) => this.editor = editor;

        public PictureAge Age { get; } = new(() => Environment.TickCount64);

        /// <param name="zoom">The factor to enlarge the frame by, since the editor draws pixel for pixel.</param>
        public void Offer(byte[] png, double zoom = 1)
        {
            (newestPng, newestZoom) = (png, zoom);
            Pump().InBackground();
        }

        public void Taken()
        {
            unacknowledged = false;
            Age.CaughtUp();
            Pump().InBackground();
        }

        public void Discard() => newestPng = null;

        /// <summary>The next connection will not acknowledge a frame that was sent on this one.</summary>
        public void Reset()
        {
            connection++;
            Age.FellBehind();
            newestPng = null;
            unacknowledged = false;
        }

        private async Task Pump()
        {
            while (!decoding && !unacknowledged && newestPng is { } png)
            {
                var (meantFor, zoom) = (connection, newestZoom);
                newestPng = null;
                decoding = true;
                try
                {
                    pixels = await Task.Run(() =>
                        zoom == 1
                            ? PngDecoder.Decode(png, pixels)
                            : Pixels.Enlarge(smallPixels = PngDecoder.Decode(png, smallPixels), zoom, pixels)
                    );
                }
                finally
                {
                    decoding = false;
                }

                if (meantFor == connection)
                {
                    unacknowledged = true;
                    Age.FellBehind();
                    editor.SendPixels(pixels);
                }
            }
        }
    }
}
