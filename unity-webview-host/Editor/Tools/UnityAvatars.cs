using System;
using System.Collections.Generic;
using System.Linq;
using AgentPanel.Core;
using Newtonsoft.Json.Linq;
using UnityEditor.SceneManagement;
using UnityEngine;
using UnityEngine.SceneManagement;
using Object = UnityEngine.Object;

namespace AgentPanel.Editor
{
    /// <summary>Measures a copy of an avatar, in a hidden scene, as it would be uploaded.</summary>
    internal static class UnityAvatars
    {
        private const int MaxProblems = 10;

        public static bool HasSdk => Foreign.Loaded(AvatarSdk.Descriptor) != null;

        public static void AddTo(EditorMethods methods)
        {
            if (HasSdk)
            {
                methods.Commands["avatarRank"] = args => Measure(new UnityWorld(), args, Foreign.Loaded);
            }
        }

        /// <summary>Gives <c>AvatarReport</c> of src/bridge/avatars.ts.</summary>
        public static JObject Measure(UnityWorld world, JObject args, Func<string, Type?> find)
        {
            if (world.Playing)
            {
                throw new RefusalException("Stop Play mode first: in it, the avatar may have been built already.");
            }

            var node = Choose(world, (string?)args["object"]);
            var (step, roots) = (new UndoStep("Measure an avatar"), RootsOf(world).ToHashSet());
            var scene = EditorSceneManager.NewPreviewScene();
            try
            {
                var copy = new UnityNode(world, CopyInto(scene, UnityItem.Unwrap(node)));
                var report = Measure(copy, new AvatarSdk(find, AsJson));
                report["path"] = new Addresses(world).PathOf(node);
                return report;
            }
            finally
            {
                // A plug-in may use Undo, or leave a helper of its own in the active scene.
                step.TakeBack();
                RootsOf(world).Where(root => !roots.Contains(root)).ToList().ForEach(Object.DestroyImmediate);
                EditorSceneManager.ClosePreviewScene(scene);
            }
        }

        public static bool IsAvatar(INode node) => DescriptorOf(node) != null;

        private static IPart? DescriptorOf(INode node) =>
            node.Components.FirstOrDefault(part => part.Is(AvatarSdk.Descriptor));

        private static JObject Measure(INode root, AvatarSdk sdk)
        {
            var (copy, isAvatar, built) = (UnityItem.Unwrap(root), IsAvatar(root), false);
            var logs = new UnityMenus().LogsDuring(() => built = isAvatar && sdk.Build(copy));
            // The upload leaves these out. A child goes before its parent.
            root.WithDescendants().Skip(1).Select(UnityItem.Unwrap).Where(one => one.transform.CompareTag("EditorOnly"))
                .Reverse().ToList().ForEach(Object.DestroyImmediate);
            sdk.Prepare(root.WithDescendants().SelectMany(node => node.Components).Select(UnityItem.Unwrap));
            return new JObject
            {
                ["isAvatar"] = isAvatar,
                ["built"] = built,
                ["pc"] = sdk.Rank(copy.name, copy, mobile: false),
                ["mobile"] = sdk.Rank(copy.name, copy, mobile: true),
                ["parameters"] = DescriptorOf(root) is { } descriptor
                    ? sdk.Parameters(UnityItem.Unwrap(descriptor), held => held as Object != null)
                    : null,
                ["buildProblems"] = new JArray(logs
                    // NDMF logs what its own window lists as warnings, however grave.
                    .Where(log => log.Type is not ("log" or "warning")
                        || log.Message.StartsWith("[NDMF] Error Reported", StringComparison.Ordinal))
                    .Select(log => Texts.Cut(log.Message, 500)).Distinct().Take(MaxProblems)),
                ["gaps"] = new JArray(sdk.Gaps.Distinct()),
            };
        }

        private static INode Choose(UnityWorld world, string? address)
        {
            var addresses = new Addresses(world);
            if (address != null)
            {
                return addresses.ResolveNode(address);
            }

            var all = world.AllNodes().Where(IsAvatar).ToList();
            var shown = all.FindAll(one => UnityItem.Unwrap(one).activeInHierarchy);
            return all.Count == 1 ? all[0] : shown.Count == 1 ? shown[0] : throw new RefusalException(all.Count == 0
                ? "No object in an open scene has a VRC Avatar Descriptor. Give \"object\"."
                : $"Give \"object\", since there are several avatars: {Candidates.List(all, addresses.WithId)}.");
        }

        /// <summary>
        /// The copy is made under a parent in the hidden scene, so it is never in one of the user's scenes.
        /// </summary>
        private static GameObject CopyInto(Scene scene, GameObject original)
        {
            var holder = new GameObject("Agent Panel avatar");
            SceneManager.MoveGameObjectToScene(holder, scene);
            var copy = Object.Instantiate(original, holder.transform);
            copy.transform.SetParent(null!, worldPositionStays: false);
            copy.name = original.name;
            copy.SetActive(true);
            return copy;
        }

        private static IEnumerable<GameObject> RootsOf(UnityWorld world) =>
            world.Scenes.SelectMany(scene => scene.Roots).Select(UnityItem.Unwrap);

        private static JToken AsJson(object measure) => measure switch
        {
            Bounds { size: var size } => new JArray(Numbers.Of(size.x), Numbers.Of(size.y), Numbers.Of(size.z)),
            float number => Numbers.Of(number),
            int or long or double or bool => new JValue(measure),
            _ => throw new RefusalException($"The VRChat SDK gives a {measure.GetType().Name} in place of a number."),
        };
    }
}
