using System;
using System.Collections.Generic;
using AgentPanel.Core;
using UnityEditor.Profiling;
using UnityEditorInternal;
using UnityEngine.Profiling;

namespace AgentPanel.Editor
{
    /// <summary>It needs no Profiler window, and opens none.</summary>
    internal sealed class UnityProfiler : IProfiler
    {
        public int FirstFrame => ProfilerDriver.firstFrameIndex;
        public int LastFrame => ProfilerDriver.lastFrameIndex;

        public IDisposable Record() => new Recording();

        public ProfiledCall? Read(int frame)
        {
            using var view = ProfilerDriver.GetHierarchyFrameDataView(
                frame, 0, HierarchyFrameDataView.ViewModes.MergeSamplesWithTheSameName,
                HierarchyFrameDataView.columnDontSort, false);
            return view.valid ? CallOf(view, view.GetRootItemID()) : null;
        }

        private static ProfiledCall CallOf(HierarchyFrameDataView view, int id)
        {
            var (name, children) = (view.GetItemName(id) ?? "", new List<int>());
            if (!ProfileTally.IsLeftOut(name))
            {
                view.GetItemChildren(id, children);
            }

            return new ProfiledCall(
                name, view.GetItemColumnDataAsFloat(id, HierarchyFrameDataView.columnTotalTime),
                view.GetItemColumnDataAsFloat(id, HierarchyFrameDataView.columnGcMemory),
                children.ConvertAll(child => CallOf(view, child)));
        }

        private sealed class Recording : IDisposable
        {
            private readonly (bool Enabled, bool Editor, bool Cpu) _before = State;

            public Recording() => State = (true, false, true);

            private static (bool Enabled, bool Editor, bool Cpu) State
            {
                get => (ProfilerDriver.enabled, ProfilerDriver.profileEditor,
                    ProfilerDriver.IsAreaEnabled(ProfilerArea.CPU));
                set
                {
                    ProfilerDriver.SetAreaEnabled(ProfilerArea.CPU, value.Cpu);
                    (ProfilerDriver.profileEditor, ProfilerDriver.enabled) = (value.Editor, value.Enabled);
                }
            }

            public void Dispose() => State = _before;
        }
    }
}
