// A stand-in for the parts of VRChat's SDK and of NDMF that the panel calls. A test adds it to a project as a script.
// Its limits are made up: the panel must have none of its own.
#pragma warning disable
#nullable disable
using System;
using System.Linq;
using UnityEngine;

namespace VRC.SDK3.Avatars.ScriptableObjects
{
    public class VRCExpressionParameters : ScriptableObject
    {
        public const int MAX_PARAMETER_COST = 20;

        public Parameter[] parameters = { };

        public enum ValueType { Int, Float, Bool }

        public int CalcTotalCost() =>
            parameters.Where(one => one.networkSynced).Sum(one => one.valueType == ValueType.Bool ? 1 : 8);

        [Serializable]
        public class Parameter
        {
            public string name;
            public ValueType valueType;
            public bool networkSynced = true;
        }
    }
}

namespace VRC.SDK3.Avatars.Components
{
    public class VRCAvatarDescriptor : MonoBehaviour
    {
        public ScriptableObjects.VRCExpressionParameters expressionParameters;
    }
}

namespace VRC.Dynamics
{
    public class VRCConstraintBase : MonoBehaviour
    {
        [NonSerialized] public bool isGrouped;
    }

    internal static class VRCConstraintManager
    {
        public static void Sdk_ManuallyRefreshGroups(VRCConstraintBase[] all) =>
            Array.ForEach(all, one => one.isGrouped = true);
    }
}

namespace VRC.SDKBase.Validation.Performance
{
    public enum PerformanceRating { None, Excellent, Good, Medium, Poor, VeryPoor }

    public enum AvatarPerformanceCategory
    {
        None, Overall, DownloadSize, AABB, MeshCount, PhysBoneColliderCount, ConstraintsCount,
        AvatarPerformanceCategoryCount,
    }

    public static class AvatarPerformance
    {
        public static void CalculatePerformanceStats(
            string avatarName, GameObject avatarObject, Stats.AvatarPerformanceStats perfStats, bool mobilePlatform)
        {
            var root = avatarObject.transform;
            perfStats.meshCount = root.GetComponentsInChildren<Renderer>().Length;
            perfStats.physBone = new() { colliderCount = root.GetComponentsInChildren<SphereCollider>().Length };
            perfStats.constraintsCount =
                root.GetComponentsInChildren<Dynamics.VRCConstraintBase>().Count(one => one.isGrouped);
            perfStats.aabb = new Bounds(default, root.localScale);
        }
    }
}

namespace VRC.SDKBase.Validation.Performance.Stats
{
    public struct PhysBoneStats
    {
        public int colliderCount;
    }

    public class AvatarPerformanceStatsLevel
    {
        public Bounds aabb;
        public int meshCount;
        public int constraintsCount;
        public PhysBoneStats physBone;
    }

    public class AvatarPerformanceStats
    {
        public Bounds? aabb;
        public int? meshCount;
        public int? constraintsCount;
        public PhysBoneStats? physBone;

        private static bool _isLoaded;
        private readonly bool _mobile;

        public AvatarPerformanceStats(bool mobilePlatform) => _mobile = mobilePlatform;

        public static void Initialize() => _isLoaded = true;

        /// <summary>Each rank allows one more of everything on mobile, and two more on PC.</summary>
        public static AvatarPerformanceStatsLevel GetStatLevelForRating(PerformanceRating rating, bool mobilePlatform)
        {
            var most = _isLoaded ? (int)rating * (mobilePlatform ? 1 : 2) : throw new NullReferenceException();
            return new()
            {
                aabb = new Bounds(default, new Vector3(most, most, most)),
                meshCount = most,
                constraintsCount = most,
                physBone = new() { colliderCount = most },
            };
        }

        public PerformanceRating GetPerformanceRatingForCategory(AvatarPerformanceCategory category) => category switch
        {
            AvatarPerformanceCategory.Overall =>
                Enumerable.Range(2, 5).Max(one => GetPerformanceRatingForCategory((AvatarPerformanceCategory)one)),
            AvatarPerformanceCategory.AABB => Rate(aabb.Value.size.y),
            AvatarPerformanceCategory.MeshCount => Rate(meshCount.Value),
            AvatarPerformanceCategory.PhysBoneColliderCount => Rate(physBone.Value.colliderCount),
            AvatarPerformanceCategory.ConstraintsCount => Rate(constraintsCount.Value),
            _ => PerformanceRating.None,
        };

        private PerformanceRating Rate(float value) => PerformanceRating.Excellent + Enumerable.Range(1, 4)
            .Count(rank => value > GetStatLevelForRating((PerformanceRating)rank, _mobile).meshCount);
    }
}

namespace nadena.dev.ndmf
{
    using VRC.SDK3.Avatars.ScriptableObjects;

    public sealed class OverrideTemporaryDirectoryScope : IDisposable
    {
        private readonly string _before = AvatarProcessor.Folder;

        public OverrideTemporaryDirectoryScope(string path) => AvatarProcessor.Folder = path;

        public void Dispose() => AvatarProcessor.Folder = _before;
    }

    /// <summary>Its plug-ins are the names of the avatar's children. They are as untidy as real ones may be.</summary>
    public static class AvatarProcessor
    {
        internal static string Folder = "Generated";

        public static void ProcessAvatar(GameObject root)
        {
            if (Folder != null)
            {
                throw new InvalidOperationException("It would write into the project.");
            }

            var descriptor = root.GetComponent<VRC.SDK3.Avatars.Components.VRCAvatarDescriptor>();
            var made = descriptor.expressionParameters = ScriptableObject.CreateInstance<VRCExpressionParameters>();
            foreach (var child in root.transform.GetComponentsInChildren<Transform>())
            {
                switch (child.name.Split(' '))
                {
                    case var words when words[0] == "Toggle":
                        var type = Enum.Parse<VRCExpressionParameters.ValueType>(words[1]);
                        made.parameters = made.parameters.Append(new() { name = words[2], valueType = type }).ToArray();
                        break;
                    case var words when words[0] == "Merged":
                        UnityEngine.Object.DestroyImmediate(child.gameObject);
                        UnityEditor.Undo.AddComponent(root, typeof(Light));
                        break;
                    case var words when words[0] == "Unfinished":
                        Debug.LogWarning("[NDMF] Error Reported: The outfit has no armature.");
                        break;
                    case var words when words[0] == "Broken":
                        new GameObject("Left behind");
                        throw new InvalidOperationException("A plug-in failed.");
                }
            }
        }
    }
}
