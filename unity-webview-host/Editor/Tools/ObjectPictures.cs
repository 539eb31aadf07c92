using System;
using System.Linq;
using AgentPanel.Core;
using Newtonsoft.Json.Linq;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;
using Object = UnityEngine.Object;
using Point = System.Numerics.Vector3;

namespace AgentPanel.Editor
{
    /// <summary>Pictures of one object or asset. No view of the user's moves, and nothing enters a scene.</summary>
    internal static class ObjectPictures
    {
        private const int PreviewPixels = 512;
        private static readonly string[] DefaultSides = { "front" };

        /// <returns>A PNG, and <c>Pictured</c> of src/bridge/editor-messages.ts.</returns>
        public static (byte[] Png, JObject Of) Take(UnityWorld world, JObject args)
        {
            var (addresses, sides) = (new Addresses(world), args["sides"]?.Select(side => (string)side!).ToArray());
            var item = addresses.Resolve(args.Text("object"));
            var of = new JObject { ["path"] = addresses.PathOf(item) };
            if (item.Asset != "" || item.Node() is not { } node)
            {
                return sides == null ? (Preview(item), of) : throw new RefusalException(
                    $"\"sides\" is for an object in a scene, but {of["path"]} is an asset. Leave it out.");
            }

            var target = UnityItem.Unwrap(node);
            if (!target.activeInHierarchy)
            {
                throw new RefusalException($"{of["path"]} or a parent of it is inactive, so nothing of it is drawn.");
            }

            var (framing, isDrawn) = Frame(target, sides ??= DefaultSides);
            of["framed"] = new JObject
            {
                ["sides"] = new JArray(sides),
                ["columns"] = framing.Columns,
                ["span"] = Math.Round(framing.Span, 4),
                ["isDrawn"] = isDrawn,
            };
            return (Render(target, framing), of);
        }

        private static (Framing, bool IsDrawn) Frame(GameObject target, string[] sides)
        {
            static Point At(Vector3 point) => new(point.x, point.y, point.z);
            var drawn = target.transform.GetComponentsInChildren<Renderer>().Where(one => one.enabled)
                .Select(one => (Min: At(one.bounds.min), Max: At(one.bounds.max))).Where(box => box.Min != box.Max)
                .ToList();
            var boxes = drawn.Count > 0
                ? drawn
                : target.transform.GetComponentsInChildren<Transform>()
                    .Select(one => (At(one.position), At(one.position)));
            var turn = target.transform.rotation;
            return (new Framing(boxes, drawn.Count > 0, new(turn.x, turn.y, turn.z, turn.w), sides), drawn.Count > 0);
        }

        private static byte[] Render(GameObject target, Framing framing)
        {
            // With these flags it is in no scene, so none becomes unsaved.
            var holder = EditorUtility.CreateGameObjectWithHideFlags("Agent Panel camera", HideFlags.HideAndDontSave);
            var (size, active) = (framing.Pixels, RenderTexture.active);
            var tile = RenderTexture.GetTemporary(size, size, 24);
            var picture = new Texture2D(
                size * framing.Columns, size * framing.Rows, TextureFormat.RGB24, mipChain: false, linear: false);
            try
            {
                var camera = holder.AddComponent<Camera>();
                (camera.enabled, camera.orthographic, camera.useOcclusionCulling) = (false, true, false);
                camera.clearFlags = CameraClearFlags.SolidColor;
                camera.backgroundColor = new Color(0.4f, 0.4f, 0.4f, 1);
                (camera.nearClipPlane, camera.farClipPlane) = (framing.Span / 100, framing.Depth);
                (camera.orthographicSize, camera.targetTexture) = (framing.Span / 2, tile);
                if (EditorSceneManager.IsPreviewScene(target.scene))
                {
                    camera.scene = target.scene;
                }

                for (var index = 0; index < framing.Poses.Count; index++)
                {
                    var (at, turn) = framing.Poses[index];
                    holder.transform.SetPositionAndRotation(
                        new Vector3(at.X, at.Y, at.Z),
                        new Quaternion { x = turn.X, y = turn.Y, z = turn.Z, w = turn.W });
                    camera.Render();
                    RenderTexture.active = tile;
                    // A texture's rows count from the bottom.
                    var (column, row) = (index % framing.Columns, framing.Rows - 1 - (index / framing.Columns));
                    picture.ReadPixels(new Rect(0, 0, size, size), column * size, row * size);
                }

                return picture.EncodeToPNG();
            }
            finally
            {
                RenderTexture.active = active;
                Object.DestroyImmediate(holder);
                Object.DestroyImmediate(picture);
                RenderTexture.ReleaseTemporary(tile);
            }
        }

        /// <summary>
        /// Draws a fresh preview. The Project window's own is smaller, and may be from before the last change.
        /// </summary>
        private static byte[] Preview(IItem asset)
        {
            var inspector = UnityEditor.Editor.CreateEditor(UnityItem.Unwrap(asset.Node() ?? asset));
            Texture2D? preview = null;
            try
            {
                var parts = AssetDatabase.LoadAllAssetRepresentationsAtPath(asset.Asset);
                preview = inspector != null
                    ? inspector.RenderStaticPreview(asset.Asset, parts, PreviewPixels, PreviewPixels)
                    : null;
                return preview != null ? preview.EncodeToPNG() : throw new RefusalException(
                    $"Unity draws no preview of {asset.Name}, a {asset.Type.Name}. It does for materials, textures, "
                    + "meshes, and prefabs that have a renderer.");
            }
            finally
            {
                // A project's own inspector may hand out one of its assets.
                foreach (var made in new Object?[] { preview, inspector })
                {
                    if (made != null && string.IsNullOrEmpty(AssetDatabase.GetAssetPath(made)))
                    {
                        Object.DestroyImmediate(made);
                    }
                }
            }
        }
    }
}
