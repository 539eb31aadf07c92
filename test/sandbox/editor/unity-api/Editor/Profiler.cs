using System;
using System.Collections.Generic;
using System.Diagnostics;
using Simulation;
using UnityEditor.Profiling;

namespace UnityEngine.Profiling
{
    public enum ProfilerArea
    {
        CPU = 0,
    }
}

namespace UnityEditorInternal
{
    /// <summary>It really times each script's messages, and counts what they allocate.</summary>
    public static class ProfilerDriver
    {
        private const int History = 300;
        private static readonly Dictionary<int, HierarchyFrameDataView> Frames = new();
        private static HierarchyFrameDataView? _recording;

        public static int firstFrameIndex => lastFrameIndex < 0 ? -1 : Math.Max(0, lastFrameIndex - History + 1);
        public static int lastFrameIndex { get; private set; } = -1;

        public static bool enabled
        {
            get => Native.State.Profiler.Enabled;
            set => Native.State.Profiler = (value, profileEditor, Native.State.Profiler.Cpu);
        }

        public static bool profileEditor
        {
            get => Native.State.Profiler.Editor;
            set => Native.State.Profiler = (enabled, value, Native.State.Profiler.Cpu);
        }

        public static bool IsAreaEnabled(UnityEngine.Profiling.ProfilerArea area) => Native.State.Profiler.Cpu;

        public static void SetAreaEnabled(UnityEngine.Profiling.ProfilerArea area, bool enabled) =>
            Native.State.Profiler = (ProfilerDriver.enabled, profileEditor, enabled);

        public static HierarchyFrameDataView GetHierarchyFrameDataView(
            int frameIndex, int threadIndex, HierarchyFrameDataView.ViewModes viewMode, int sortColumn,
                bool sortAscending) =>
            Frames.GetValueOrDefault(frameIndex) ?? new HierarchyFrameDataView(valid: false);

        internal static void BeginFrame()
        {
            if (_recording != null)
            {
                Frames[++lastFrameIndex] = _recording;
                Frames.Remove(lastFrameIndex - History);
            }

            _recording = enabled ? new HierarchyFrameDataView(valid: true) : null;
        }

        internal static void Measure(Type owner, string? message, Action run)
        {
            var (started, allocated) = (Stopwatch.GetTimestamp(), GC.GetAllocatedBytesForCurrentThread());
            run();
            var (ticks, bytes) =
                (Stopwatch.GetTimestamp() - started, GC.GetAllocatedBytesForCurrentThread() - allocated);
            _recording?.Add(
                message == null ? owner.Name : $"{owner.Name}.{message}() [Invoke]",
                    ticks * 1000f / Stopwatch.Frequency, bytes);
        }
    }
}

namespace UnityEditor.Profiling
{
    public sealed class HierarchyFrameDataView : IDisposable
    {
        public const int columnDontSort = -1;
        public const int columnGcMemory = 4;
        public const int columnTotalTime = 5;
        private const int GameLoop = 1;

        // As in Unity, the editor's own loop is the largest item of a frame.
        private readonly List<(int Parent, string Name, float Milliseconds, float Bytes)> _items = new()
        {
            (-1, "", 0, 0), (0, "PlayerLoop", 0, 0), (0, "EditorLoop", 50, 5000),
        };

        internal HierarchyFrameDataView(bool valid) => this.valid = valid;

        public enum ViewModes
        {
            MergeSamplesWithTheSameName = 1,
        }

        public bool valid { get; }

        public int GetRootItemID() => 0;

        public string GetItemName(int id) => _items[id].Name;

        public float GetItemColumnDataAsFloat(int id, int column) =>
            column == columnGcMemory ? _items[id].Bytes : _items[id].Milliseconds;

        public void GetItemChildren(int id, List<int> outChildren)
        {
            outChildren.Clear();
            for (var at = 0; at < _items.Count; at++)
            {
                if (_items[at].Parent == id)
                {
                    outChildren.Add(at);
                }
            }
        }

        public void Dispose()
        {
        }

        internal void Add(string name, float milliseconds, float bytes)
        {
            var loop = _items[GameLoop];
            _items[GameLoop] = (loop.Parent, loop.Name, loop.Milliseconds + milliseconds, loop.Bytes + bytes);
            _items.Add((GameLoop, name, milliseconds, bytes));
            _items.Add((_items.Count - 1, "GC.Alloc", 0, bytes));
        }
    }
}
