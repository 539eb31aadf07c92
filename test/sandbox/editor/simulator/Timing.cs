using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using System.Threading;
using Newtonsoft.Json.Linq;
using Simulation;
using UnityEditor;
using UnityEngine;

namespace SimulatedEditor
{
    /// <summary>The <c>time</c> command, for the benchmarks. Times are in milliseconds.</summary>
    internal static class Timing
    {
        private const int QuietMs = 100;
        private const int ScrollMs = 3000;

        private static readonly Stopwatch SinceOpening = new();
        private static int _keys;

        private static double? FirstFrameMs =>
            Native.State.FramesUploaded > 0 ? SinceOpening.Elapsed.TotalMilliseconds : null;

        /// <summary>Called after each tick.</summary>
        public static void WatchOpening()
        {
            if (Native.State.FramesUploaded > 0)
            {
                SinceOpening.Stop();
            }
            else if (Dock.Window is not null)
            {
                SinceOpening.Start();
            }
        }

        public static JObject Measure(Arguments args, Handover handover) =>
            args.OneOf("key", "scroll", "idle", "open", "reload") switch
            {
                "key" => Key(),
                "scroll" => Scroll(args.Point()),
                "idle" => Idle(),
                "open" => new JObject { ["ms"] = FirstFrameMs },
                _ => new JObject { ["unloadMs"] = handover.UnloadMs, ["upAt"] = handover.UpAt },
            };

        /// <summary>From a key to its frame, and the main thread's time for the tick that takes the frame.</summary>
        private static JObject Key()
        {
            // After a fixed pause every key would meet the browser's 60 Hz clock at the same point of its beat.
            Watch(QuietMs + (_keys++ * 7 % 17), () => { });
            var clock = Stopwatch.StartNew();
            Keyboard.Type("a");
            for (var frames = Native.State.FramesUploaded; clock.ElapsedMilliseconds < 5000; Thread.Sleep(1))
            {
                var before = clock.Elapsed.TotalMilliseconds;
                MainLoop.Tick();
                if (Native.State.FramesUploaded != frames)
                {
                    var after = clock.Elapsed.TotalMilliseconds;
                    return new JObject { ["ms"] = after, ["tickMs"] = after - before };
                }
            }

            throw new CommandException("no frame came");
        }

        /// <summary>Sixty wheel events a second, and then how long the frames take to end.</summary>
        private static JObject Scroll(Vector2 at)
        {
            var (clock, sent) = (Stopwatch.StartNew(), 0);
            var during = Watch(ScrollMs, () =>
            {
                for (; sent < clock.ElapsedMilliseconds * 60 / 1000; sent++)
                {
                    Mouse.TurnWheel(at, -0.25f);
                }
            });
            var after = Watch(1000, () => { });
            return new JObject { ["fps"] = during.Count * 1000.0 / ScrollMs, ["settledMs"] = after.LastOrDefault() };
        }

        private static JObject Idle()
        {
            const int Ticks = 1000;
            var (update, before) = (EditorApplication.update!, GC.GetAllocatedBytesForCurrentThread());
            for (var tick = 0; tick < Ticks; tick++)
            {
                update();
            }

            var bytes = GC.GetAllocatedBytesForCurrentThread() - before;
            return new JObject { ["bytesPerTick"] = (double)bytes / Ticks };
        }

        /// <summary>Ticks for that long, and gives the times at which frames came.</summary>
        private static List<double> Watch(int ms, Action eachTick)
        {
            var (clock, times, frames) = (Stopwatch.StartNew(), new List<double>(), Native.State.FramesUploaded);
            for (; clock.ElapsedMilliseconds < ms; Thread.Sleep(1))
            {
                eachTick();
                MainLoop.Tick();
                for (; frames < Native.State.FramesUploaded; frames++)
                {
                    times.Add(clock.Elapsed.TotalMilliseconds);
                }
            }

            return times;
        }
    }
}
