using System;
using System.Threading;
using UnityEngine;

namespace Simulation
{
    /// <summary>The stand-in's way to the simulated engine. Like Unity's, it is closed to other threads.</summary>
    internal static class Native
    {
        private static EditorState? _state;
        private static Thread? _mainThread;

        public static EditorState State
        {
            get
            {
                RequireMainThread();
                return _state!;
            }
        }

        public static bool IsMainThread => Thread.CurrentThread == _mainThread;

        public static Action Wake { get; private set; } = null!;

        public static void Attach(EditorState state, Action wake)
        {
            (_state, _mainThread, Wake) = (state, Thread.CurrentThread, wake);
            World.Forget();
            Compiling.Forget();
        }

        public static void RequireMainThread()
        {
            if (!IsMainThread)
            {
                throw new InvalidOperationException("This Unity member can only be called from the main thread.");
            }
        }

        public static T OnMainThread<T>(T value)
        {
            RequireMainThread();
            return value;
        }

        public static void Log(LogType type, object? message, string stack = "", UnityEngine.Object? context = null) =>
            Application.RaiseLog($"{message}", stack, type, context?.Id ?? 0);

        /// <summary>Unity logs what a callback throws, and carries on.</summary>
        public static void Call(Action? callback)
        {
            try
            {
                callback?.Invoke();
            }
            catch (Exception error)
            {
                Console.Error.WriteLine($"[Unity] {error.GetBaseException()}");
                Debug.LogException(error.GetBaseException());
            }
        }
    }
}
