using System;
using Simulation;

// What the sample game's scripts need, besides objects and components.

namespace UnityEngine
{
    public static class Random
    {
        private static readonly System.Random Numbers = new(1);

        public static float value => (float)Numbers.NextDouble();
    }

    public class Time
    {
        public static float captureDeltaTime
        {
            get => Native.State.FixedStep;
            set => Native.State.FixedStep = value;
        }

        public static float timeScale
        {
            get => Native.State.TimeScale;
            set => Native.State.TimeScale = value;
        }

        public static float deltaTime => (captureDeltaTime > 0 ? captureDeltaTime : 0.02f) * timeScale;
        public static int frameCount => Native.State.Frames;
    }

    [AttributeUsage(AttributeTargets.Method)]
    public class RuntimeInitializeOnLoadMethodAttribute : Attribute
    {
    }

    public struct Mathf
    {
        public static int Max(int a, int b) => Math.Max(a, b);

        public static float Max(float a, float b) => Math.Max(a, b);

        public static int Clamp(int value, int min, int max) => Math.Min(Math.Max(value, min), max);

        public static float Clamp(float value, float min, float max) => Math.Min(Math.Max(value, min), max);
    }
}
