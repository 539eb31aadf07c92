using System;
using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>Unity's Profiler, for the main thread of the game in this editor.</summary>
    internal interface IProfiler
    {
        int FirstFrame { get; }
        int LastFrame { get; }

        /// <summary>Disposing of it puts the Profiler back as it was.</summary>
        IDisposable Record();

        /// <summary>Null for a frame that it does not have.</summary>
        ProfiledCall? Read(int frame);
    }

    /// <summary>A marker of one frame. Its time and its bytes include those of its children.</summary>
    internal sealed class ProfiledCall
    {
        public ProfiledCall(string name, double milliseconds, double bytes, IReadOnlyList<ProfiledCall> children) =>
            (Name, Milliseconds, Bytes, Children) = (name, milliseconds, bytes, children);

        public string Name { get; }
        public double Milliseconds { get; }
        public double Bytes { get; }
        public IReadOnlyList<ProfiledCall> Children { get; }
    }

    /// <summary>Adds up frames while they are recorded, since the Profiler keeps only its latest 300.</summary>
    internal sealed class ProfileTally : IDisposable
    {
        /// <summary>The name of the playtest's own part of a frame.</summary>
        public const string OwnMarker = "AgentPanelPlaytest";
        private const string Allocation = "GC.Alloc";
        private const int Ranked = 10;
        private const int Kept = 40;

        private readonly IProfiler _profiler;
        private readonly IDisposable _recording;
        private readonly List<double> _times = new();
        private readonly Dictionary<string, (double Milliseconds, double Bytes)> _own = new();
        private int _next;

        public ProfileTally(IProfiler profiler)
        {
            (_profiler, _recording) = (profiler, profiler.Record());
            // The frame in which recording starts is not whole.
            _next = profiler.LastFrame + 2;
        }

        /// <summary>The editor's own work and waiting say nothing about the game.</summary>
        public static bool IsLeftOut(string name) =>
            name is "EditorLoop" or "WaitForTargetFPS" || name.EndsWith(OwnMarker, StringComparison.Ordinal)
            || name.StartsWith("Profiler.", StringComparison.Ordinal);

        public void ReadUpTo(int frames)
        {
            for (_next = Math.Max(_next, _profiler.FirstFrame); _next <= _profiler.LastFrame
                && _times.Count < frames; _next++)
            {
                if (_profiler.Read(_next) is { } root && root.Children.Any(child => !IsLeftOut(child.Name)))
                {
                    _times.Add(root.Children.Sum(Add));
                }
            }
        }

        public void Dispose() => _recording.Dispose();

        /// <summary>A <c>Profile</c> of src/bridge/playtest.ts. Times and bytes are for one frame.</summary>
        public JObject ToJson()
        {
            var (times, frames) = (_times.OrderBy(time => time).ToList(), Math.Max(1, _times.Count));
            double At(double share) => times.Count == 0 ? 0 : times[(int)Math.Ceiling(share * times.Count) - 1];
            // More markers are kept than are shown, so that a later capture can be compared with this one.
            var markers = _own.OrderByDescending(one => one.Value.Milliseconds).Take(Kept)
                .Union(_own.Where(one => one.Value.Bytes > 0).OrderByDescending(one => one.Value.Bytes).Take(Ranked));
            return new JObject
            {
                ["frames"] = times.Count,
                ["medianMs"] = Math.Round(At(0.5), 3),
                ["p95Ms"] = Math.Round(At(0.95), 3),
                ["worstMs"] = Math.Round(At(1), 3),
                ["bytes"] = Math.Round(_own.Values.Sum(one => one.Bytes) / frames),
                ["markers"] = new JArray(markers.Select(one => new JObject
                {
                    ["name"] = Texts.Cut(one.Key, 200),
                    ["ms"] = Math.Round(one.Value.Milliseconds / frames, 3),
                    ["bytes"] = Math.Round(one.Value.Bytes / frames),
                })),
            };
        }

        /// <returns>Its time, without what is left out. An allocation counts for the marker that made it.</returns>
        private double Add(ProfiledCall call)
        {
            if (IsLeftOut(call.Name))
            {
                return 0;
            }

            var others = call.Children.Where(child => child.Name != Allocation).ToList();
            var milliseconds = Math.Max(0, call.Milliseconds - others.Sum(child => child.Milliseconds));
            var bytes = Math.Max(0, call.Bytes - others.Sum(child => child.Bytes));
            var before = _own.GetValueOrDefault(call.Name);
            _own[call.Name] = (before.Milliseconds + milliseconds, before.Bytes + bytes);
            return milliseconds + others.Sum(Add);
        }
    }
}
