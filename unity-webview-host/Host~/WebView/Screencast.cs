using System;
using System.Text.Json;
using System.Threading.Tasks;

namespace AgentPanel.Host
{
    /// <summary>
    /// Keeps the page at the window's size, and its frames coming while the window is visible. The browser can lose the
    /// frame after a resize, and the last of a burst. Starting the screencast again cures both, as it yields a frame.
    /// </summary>
    internal sealed class Screencast
    {
        private const int MaxRestartsForOneSize = 6;
        private const int BurstGapMs = 150;
        private const double CoarseFromScale = 1.5;
        private const int SharpAfterMs = 70;
        private static readonly TimeSpan SettleTime = TimeSpan.FromMilliseconds(250);

        private readonly FramePump pump;
        private IPageCommands? page;
        private Viewport wanted = Viewport.Initial;
        private Viewport? applied;
        private bool applying;
        private bool stale;
        private bool watching;
        private int restartsForThisSize;
        private byte[]? lastPng;
        private long lastFrameAt;
        private bool inBurst;
        private bool coarse;
        private long lastWheelAt;

        public Screencast(FramePump pump) => this.pump = pump;

        /// <summary>How many pixels make one point, as the page was last told.</summary>
        public double Scale => (applied ?? wanted).Scale;

        private bool OwesFrame => lastPng == null && restartsForThisSize < MaxRestartsForOneSize;

        /// <param name="commands">The page of a new browser, or null when there is none.</param>
        public void Attach(IPageCommands? commands)
        {
            page = commands;
            applied = null;
            Show(wanted);
        }

        public void Show(Viewport viewport)
        {
            // A hidden window may report no size. The page keeps its layout, and with it the scroll position.
            wanted = viewport.Visible ? viewport : wanted with { Visible = false };
            lastPng = null;
            restartsForThisSize = 0;
            pump.Discard();
            Apply().InBackground();
        }

        public void FrameTaken() => pump.Taken();

        /// <summary>
        /// On a dense display, frames of one pixel a point keep up with scrolling, and nobody sees the difference.
        /// </summary>
        public async Task Scrolled()
        {
            lastWheelAt = Environment.TickCount64;
            if (coarse || wanted.Scale < CoarseFromScale)
            {
                return;
            }

            // Drawing the page itself smaller would be faster, but a click during that change could land elsewhere.
            coarse = true;
            Apply().InBackground();
            while (lastWheelAt + SharpAfterMs - Environment.TickCount64 is > 0 and var wait)
            {
                await Task.Delay((int)wait);
            }

            coarse = false;
            Show(wanted);
        }

        public void EditorLeft()
        {
            Show(wanted with { Visible = false });
            pump.Reset();
        }

        /// <summary>Takes a <c>Page.screencastFrame</c> event.</summary>
        public void Receive(JsonElement frame)
        {
            page?.Tell("Page.screencastFrameAck", new { sessionId = frame.Int("sessionId") }).InBackground();
            var png = frame.Field("data").GetBytesFromBase64();
            if (!wanted.Visible || png.AsSpan().SequenceEqual(lastPng))
            {
                return;
            }

            // A frame of the previous size is still better than none while the user drags the window's edge.
            var size = PngDecoder.SizeOf(png);
            var isCoarse = wanted.Scale >= CoarseFromScale && (wanted with { Scale = 1 }).Fits(size);
            pump.Offer(png, isCoarse ? wanted.Scale : 1);
            lastPng = wanted.Fits(size) || (isCoarse && coarse) ? png : null;
            inBurst |= Environment.TickCount64 - lastFrameAt < BurstGapMs;
            lastFrameAt = Environment.TickCount64;
            WatchForLostFrame().InBackground();
        }

        /// <summary>Sizes that arrive while one is being applied are skipped, all but the last.</summary>
        private async Task Apply()
        {
            stale = true;
            if (applying)
            {
                return;
            }

            applying = true;
            while (stale && page is { } commands)
            {
                stale = false;
                var (previous, viewport) = (applied, wanted);
                applied = viewport;
                await commands.Tell("Page.stopScreencast", new { });
                if (previous == null || previous with { Visible = viewport.Visible } != viewport)
                {
                    await Resize(commands, viewport);
                }

                if (viewport.Visible)
                {
                    await commands.Tell(
                        "Page.startScreencast",
                        new
                        {
                            format = "png",
                            maxFramesInFlight = 2,
                            sendLastFrame = true,
                            maxWidth = coarse ? viewport.Width : PngDecoder.MaxSide,
                            maxHeight = coarse ? viewport.Height : PngDecoder.MaxSide,
                        }
                    );
                }
            }

            applying = false;
            await WatchForLostFrame();
        }

        /// <summary>
        /// <c>scale</c> enlarges the page and <c>viewport</c> the frame. Enlarged by the latter alone, the page looks
        /// the same, but the wheel and the scrollbars are hit-tested as if it were not.
        /// </summary>
        private static Task Resize(IPageCommands commands, Viewport size) =>
            commands.Tell(
                "Emulation.setDeviceMetricsOverride",
                new
                {
                    size.Width,
                    size.Height,
                    deviceScaleFactor = size.Scale,
                    scale = size.Scale,
                    mobile = false,
                    viewport = new
                    {
                        x = 0,
                        y = 0,
                        width = size.Width * size.Scale,
                        height = size.Height * size.Scale,
                        // The browser multiplies this by deviceScaleFactor.
                        scale = 1 / size.Scale,
                    },
                }
            );

        private async Task WatchForLostFrame()
        {
            if (watching)
            {
                return;
            }

            watching = true;
            while (page != null && wanted.Visible && (OwesFrame || inBurst))
            {
                var seen = (lastFrameAt, wanted);
                await Task.Delay(SettleTime * (OwesFrame ? restartsForThisSize + 1 : 1));
                if (seen == (lastFrameAt, wanted) && !applying && (OwesFrame || inBurst))
                {
                    restartsForThisSize += OwesFrame ? 1 : 0;
                    inBurst = false;
                    await Apply();
                }
            }

            watching = false;
        }
    }
}
