using System;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;

namespace AgentPanel.Core
{
    /// <summary>Where a camera without perspective stands to see an object from its sides, at one scale.</summary>
    internal sealed class Framing
    {
        private const float Margin = 1.1f;

        // A bone, or an empty object, has no size of its own.
        private const float LeastUndrawn = 0.4f;
        private const float LeastDrawn = 0.001f;

        /// <param name="boxes">The world bounds of what is drawn, or else where its objects are.</param>
        public Framing(
            IEnumerable<(Vector3 Min, Vector3 Max)> boxes, bool isDrawn, Quaternion rotation, IEnumerable<string> sides)
        {
            var corners = boxes.SelectMany(CornersOf).ToList();
            var seen = sides.Select(side => rotation * TurnFor(side)).Select(turn =>
            {
                var inView = corners.ConvertAll(corner => Vector3.Transform(corner, Quaternion.Inverse(turn)));
                var (min, max) = (inView.Aggregate(Vector3.Min), inView.Aggregate(Vector3.Max));
                return (Turn: turn, Middle: (min + max) / 2, Size: max - min);
            }).ToList();
            var least = isDrawn ? LeastDrawn : LeastUndrawn;
            Span = Margin * Math.Max(least, seen.Max(view => Math.Max(view.Size.X, view.Size.Y)));
            Poses = seen.ConvertAll(view =>
            {
                // The camera stands just outside the object, so that a wall in front of the object is behind the
                // camera.
                var distance = (Math.Max(least, view.Size.Z) / 2) + (Span / 20);
                return (Vector3.Transform(view.Middle - (Vector3.UnitZ * distance), view.Turn), view.Turn);
            });
            Depth = seen.Max(view => view.Size.Z) + (2 * Span);
            Columns = Poses.Count switch { 1 => 1, 2 or 4 => 2, _ => 3 };
        }

        public List<(Vector3 Position, Quaternion Rotation)> Poses { get; }

        /// <summary>How much of the world each picture is wide and high.</summary>
        public float Span { get; }

        /// <summary>How far the camera sees.</summary>
        public float Depth { get; }

        public int Columns { get; }
        public int Rows => (Poses.Count + Columns - 1) / Columns;

        /// <summary>
        /// The size of each picture, chosen so that the whole sheet is no wider than the model accepts.
        /// </summary>
        public int Pixels => Math.Min(1024, 1536 / Columns);

        private static Quaternion TurnFor(string side) => side switch
        {
            "front" => Turn(180, 0),
            "back" => Turn(0, 0),
            "left" => Turn(90, 0),
            "right" => Turn(-90, 0),
            "top" => Turn(0, 90),
            "bottom" => Turn(0, -90),
            _ => throw new RefusalException($"\"sides\" has no choice \"{side}\"."),
        };

        private static Quaternion Turn(float yaw, float pitch) =>
            Quaternion.CreateFromYawPitchRoll(yaw * MathF.PI / 180, pitch * MathF.PI / 180, 0);

        private static IEnumerable<Vector3> CornersOf((Vector3 Min, Vector3 Max) box) =>
            from x in new[] { box.Min.X, box.Max.X }
            from y in new[] { box.Min.Y, box.Max.Y }
            from z in new[] { box.Min.Z, box.Max.Z }
            select new Vector3(x, y, z);
    }
}
