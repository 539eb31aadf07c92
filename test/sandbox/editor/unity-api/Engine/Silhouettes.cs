using System;
using System.Linq;
using Simulation;
using Point = System.Numerics.Vector3;

namespace UnityEngine
{
    public enum CameraClearFlags
    {
        SolidColor = 2,
    }

    public struct Bounds
    {
        public Bounds(Vector3 center, Vector3 size) => (this.center, this.size) = (center, size);

        public Vector3 center { get; set; }
        public Vector3 size { get; set; }
        public readonly Vector3 min => center - (size * 0.5f);
        public readonly Vector3 max => center + (size * 0.5f);
    }

    /// <summary>A camera without perspective that looks along an axis sees all bounds as white boxes.</summary>
    internal static class Silhouettes
    {
        /// <summary>RGB rows of a square, top first.</summary>
        public static byte[] SeenBy(Camera camera, int size)
        {
            var pixels = new byte[size * size * 3];
            Array.Fill(pixels, (byte)(camera.backgroundColor.r * byte.MaxValue));
            var turn = camera.transform.rotation;
            Point InView(Vector3 point) => (point - camera.transform.position) is var way
                ? Point.Transform(new(way.x, way.y, way.z),
                    new System.Numerics.Quaternion(-turn.x, -turn.y, -turn.z, turn.w))
                : default;
            int Pixel(float units) => Math.Clamp((int)((1 + (units / camera.orthographicSize)) / 2 * size), 0, size);
            var drawn = camera.scene.Data?.Everything.OfType<Renderer>() ?? World.Now.Running<Renderer>();
            foreach (var (one, other) in drawn.Select(part => (InView(part.bounds.min), InView(part.bounds.max))))
            {
                var (min, max) = (Point.Min(one, other), Point.Max(one, other));
                var isSeen = max.Z > camera.nearClipPlane && min.Z < camera.farClipPlane;
                var (left, right) = (Pixel(min.X), Pixel(max.X));
                for (var y = Pixel(-max.Y); isSeen && y < Pixel(-min.Y); y++)
                {
                    Array.Fill(pixels, byte.MaxValue, ((y * size) + left) * 3, (right - left) * 3);
                }
            }

            return pixels;
        }
    }
}
