using System;
using System.Collections.Generic;
using System.Linq;
using AgentPanel.Core;
using UnityEditor.SceneManagement;
using UnityEngine;
using UnityEngine.LowLevel;
using UnityEngine.PlayerLoop;
using UnityEngine.SceneManagement;

namespace AgentPanel.Editor
{
    internal sealed class UnityGame : IGame
    {
        private Application.LogCallback? _logListener;

        /// <summary>While a callback is set: after Unity has forgotten the frame's input.</summary>
        public static event Action? FrameEnded;

        public float FixedStep { get => Time.captureDeltaTime; set => Time.captureDeltaTime = value; }
        public float TimeScale { get => Time.timeScale; set => Time.timeScale = value; }
        public IEnumerable<string> Scenes => new UnityAssets().Search("t:Scene", "Assets");

        /// <summary>
        /// Editor ticks are not frames, so the callback runs in the player loop. It comes first in PostLateUpdate,
        /// because a later part of that phase clears the frame's input.
        /// </summary>
        public void CallEachFrame(Action? callback)
        {
            // The loop is read afresh, so that what the game has added to it stays.
            var loop = PlayerLoop.GetCurrentPlayerLoop();
            ref var phase =
                ref loop.subSystemList[Array.FindIndex(loop.subSystemList, one => one.type == typeof(PostLateUpdate))];
            var others = phase.subSystemList.Where(one => one.type != typeof(AgentPanelPlaytest));
            phase.subSystemList = (callback == null
                ? others
                : others.Prepend(Entry(callback)).Append(Entry(() => FrameEnded?.Invoke()))).ToArray();
            PlayerLoop.SetPlayerLoop(loop);
        }

        public void ListenToLogs(Action<string, string, string>? listener)
        {
            Application.logMessageReceivedThreaded -= _logListener;
            _logListener = listener == null
                ? null
                : (message, stack, type) => listener(UnityEditorAdapter.NameOf(type), message ?? "", stack ?? "");
            Application.logMessageReceivedThreaded += _logListener;
        }

        /// <summary>Unlike <c>SceneManager.LoadScene</c>, it needs no entry in the build's list.</summary>
        public void LoadScene(string path) =>
            EditorSceneManager.LoadSceneInPlayMode(path, new LoadSceneParameters(LoadSceneMode.Single));

        private static PlayerLoopSystem Entry(Action call) =>
            new() { type = typeof(AgentPanelPlaytest), updateDelegate = call.Invoke };

        /// <summary>The Profiler names its marker after this type. See <see cref="ProfileTally.OwnMarker"/>.</summary>
        private struct AgentPanelPlaytest
        {
        }
    }
}
