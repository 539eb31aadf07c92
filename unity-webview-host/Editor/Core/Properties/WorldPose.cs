using System;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;
using System.Text.RegularExpressions;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>
    /// A Transform's place in the world. Unity stores only local values, and a dry run has no Transform to ask.
    /// </summary>
    internal static class WorldPose
    {
        public const string Position = "m_LocalPosition";
        private const string Rotation = "m_LocalRotation";
        private const string Scale = "m_LocalScale";
        private const int Decimals = 5;
        private static readonly Regex Key = new(
            @"^(?:world)?(?:(position)|rotation|eulerAngles)(?:\.([xyz]))?$",
            RegexOptions.IgnoreCase | RegexOptions.CultureInvariant);

        /// <summary>The local property behind a key such as <c>position.y</c>. Null for any other key.</summary>
        public static string? StoredAs(IItem owner, string key) =>
            owner.Is("Transform") && Key.Match(key) is { Success: true } match
                ? match.Groups[1].Success ? Position : Rotation
                : null;

        public static string NameOf(string stored) => stored == Position ? "position" : "rotation";

        public static string Text(INode node, string stored) => stored == Position
            ? ValueText.Tuple(Rounded(PositionOf(node)))
            : "Euler " + ValueText.Tuple(Numbers.Euler(Channels(RotationOf(node))));

        /// <summary>The local value that gives the key this value in the world.</summary>
        public static JArray Local(INode node, string key, JToken value)
        {
            var match = Key.Match(key);
            var given = match.Groups[2].Success ? new JObject { [match.Groups[2].Value] = value } : value;
            if (match.Groups[1].Success)
            {
                var xyz = Written(Rounded(PositionOf(node)), "position", given);
                return new JArray(Rounded(Under(node.Parent, new Vector3(xyz[0], xyz[1], xyz[2]))
                    ?? throw new RefusalException("A parent has a scale of 0, so no position can be reached.")));
            }

            var now = Channels(RotationOf(node));
            var turn = ValueWriter.Unquoted(given) is JArray { Count: 4 } || (given as JObject)?["w"] != null
                ? Written(now, "rotation", given)
                : Numbers.Quaternion(
                    Array.ConvertAll(Written(Numbers.Euler(now), "rotation", given), one => (double)one))
                    .Select(one => (float)one).ToArray();
            var rotation = new Quaternion(turn[0], turn[1], turn[2], turn[3]);
            return rotation.Length() > 0
                ? new JArray(Channels(Under(node.Parent, Quaternion.Normalize(rotation))))
                : throw new RefusalException("rotation takes three Euler angles, or a quaternion that is not 0.");
        }

        /// <summary>The local values that keep the node in its place in the world under another parent.</summary>
        public static JObject KeptUnder(INode node, INode? parent)
        {
            static Vector3 ScaleOf(INode? from) => Chain(from).Aggregate(Vector3.One, (all, one) => all * one.Scale);
            return Under(parent, PositionOf(node)) is not { } position ? new JObject() : new JObject
            {
                [Position] = new JArray(Rounded(position)),
                [Rotation] = new JArray(Channels(Under(parent, RotationOf(node)))),
                [Scale] = new JArray(Rounded(ScaleOf(node) / ScaleOf(parent))),
            };
        }

        private static Vector3 PositionOf(INode node) => Chain(node).Aggregate(
            Vector3.Zero, (point, one) => Vector3.Transform(point * one.Scale, one.Rotation) + one.Position);

        private static Quaternion RotationOf(INode node) =>
            Chain(node).Aggregate(Quaternion.Identity, (turn, one) => one.Rotation * Mirrored(turn, one.Scale));

        /// <summary>Null if a scale of 0 leaves no answer.</summary>
        private static Vector3? Under(INode? parent, Vector3 world)
        {
            var local = Chain(parent).Reverse().Aggregate(world, (point, one) =>
                Vector3.Transform(point - one.Position, Quaternion.Conjugate(one.Rotation)) / one.Scale);
            return float.IsFinite(local.X + local.Y + local.Z) ? local : null;
        }

        private static Quaternion Under(INode? parent, Quaternion world) => Chain(parent).Reverse()
            .Aggregate(world, (turn, one) => Mirrored(Quaternion.Conjugate(one.Rotation) * turn, one.Scale));

        /// <summary>A negative scale mirrors the turns below it.</summary>
        private static Quaternion Mirrored(Quaternion turn, Vector3 scale)
        {
            var (x, y, z) = (scale.X < 0 ? -1 : 1, scale.Y < 0 ? -1 : 1, scale.Z < 0 ? -1 : 1);
            return new Quaternion(turn.X * y * z, turn.Y * x * z, turn.Z * x * y, turn.W);
        }

        /// <summary>Its own values first, then each ancestor's.</summary>
        private static IEnumerable<(Vector3 Position, Quaternion Rotation, Vector3 Scale)> Chain(INode? node) =>
            (node?.WithAncestors() ?? Array.Empty<INode>()).Select(one => one.Components[0].Read(root =>
            {
                var fields = new[] { Position, Rotation, Scale }.Select(name => PropertyPaths.Existing(root, name)
                    .Property.Fields.Select(field => (float)field.Value).ToArray()).ToArray();
                var (p, r, s) = (fields[0], fields[1], fields[2]);
                return (
                    new Vector3(p[0], p[1], p[2]), new Quaternion(r[0], r[1], r[2], r[3]),
                    new Vector3(s[0], s[1], s[2]));
            }));

        /// <summary>The present numbers, with those that the value gives replaced.</summary>
        private static float[] Written(double[] now, string name, JToken value)
        {
            var all = Array.ConvertAll(now, one => (float)one);
            var group = VirtualProperty.Floats(name, "", "xyzw"[..all.Length], () => all, written => all = written);
            ValueWriter.WithoutReferences.Write(group, name, value);
            return all.All(float.IsFinite) ? all : throw new RefusalException($"{name} takes finite numbers.");
        }

        private static double[] Channels(Quaternion turn) => new double[] { turn.X, turn.Y, turn.Z, turn.W };

        private static double[] Rounded(Vector3 vector) => new[] { vector.X, vector.Y, vector.Z }
            .Select(one => Math.Round((double)Numbers.Of(one), Decimals)).ToArray();
    }
}
