using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>Asks VRChat's SDK and NDMF. Every rank and limit is the SDK's own.</summary>
    internal sealed class AvatarSdk
    {
        public const string Descriptor = "VRC.SDK3.Avatars.Components.VRCAvatarDescriptor";
        private const string Performance = "VRC.SDKBase.Validation.Performance.";
        private const string Processor = "nadena.dev.ndmf.AvatarProcessor";
        private const string Constraint = "VRC.Dynamics.VRCConstraintBase";
        private static readonly string[] NoMeasures = { "None", "Overall", "AvatarPerformanceCategoryCount" };

        private readonly Foreign _sdk;
        private readonly Foreign _ndmf;
        private readonly Func<object, JToken> _asJson;

        /// <param name="asJson">Converts a measured value, which may be of one of Unity's types.</param>
        public AvatarSdk(Func<string, Type?> find, Func<object, JToken> asJson) =>
            (_sdk, _ndmf, _asJson) = (new Foreign("the VRChat SDK", find), new Foreign("NDMF", find), asJson);

        /// <summary>Why a part of the result is missing or may be off.</summary>
        public List<string> Gaps { get; } = new();

        private Type Stats => _sdk.Type(Performance + "Stats.AvatarPerformanceStats");

        /// <summary>It changes the avatar in place. False if NDMF is not installed.</summary>
        public bool Build(object avatar)
        {
            if (!_ndmf.Has(Processor) && !_ndmf.Has("nadena.dev.ndmf.BuildContext"))
            {
                return false;
            }

            // With a null folder, NDMF saves none of the assets that it generates.
            var scope = _ndmf.Type("nadena.dev.ndmf.OverrideTemporaryDirectoryScope");
            using ((IDisposable)_ndmf.New(scope, (typeof(string), null)))
            {
                _ndmf.Call(_ndmf.Type(Processor), "ProcessAvatar", avatar);
            }

            return true;
        }

        /// <summary>Does the same set-up that the SDK's own panel does before it measures.</summary>
        public void Prepare(IEnumerable<object> components)
        {
            Optional(() => _sdk.Call(Stats, "Initialize"));
            var type = _sdk.Has(Constraint) ? _sdk.Type(Constraint) : null;
            if (type != null && components.Where(type.IsInstanceOfType).ToArray() is { Length: > 0 } found)
            {
                var constraints = Array.CreateInstance(type, found.Length);
                found.CopyTo(constraints, 0);
                Optional(() => _sdk.Call(
                    _sdk.Type("VRC.Dynamics.VRCConstraintManager"), "Sdk_ManuallyRefreshGroups", constraints));
            }
        }

        /// <summary>Gives <c>PlatformRank</c> of src/bridge/avatars.ts.</summary>
        public JObject Rank(string name, object avatar, bool mobile)
        {
            var stats = _sdk.New(Stats, (typeof(bool), mobile));
            var calculator = _sdk.Type(Performance + "AvatarPerformance");
            _sdk.Call(calculator, "CalculatePerformanceStats", name, avatar, stats, mobile);
            var categories = _sdk.Type(Performance + "AvatarPerformanceCategory");
            object RankOf(string category) =>
                _sdk.Call(stats, "GetPerformanceRatingForCategory", _sdk.Field(categories, category)!)!;
            var overall = RankOf("Overall");
            var ranks = Enum.GetValues(overall.GetType()).Cast<object>().Where(rank => $"{rank}" != "None").ToList();
            JToken? LimitAbove(object rank, string category) => ranks.IndexOf(rank) is > 0 and var place
                ? Optional(() =>
                    Measure(_sdk.Call(Stats, "GetStatLevelForRating", ranks[place - 1], mobile)!, category))
                : null;
            return new JObject
            {
                ["rank"] = $"{overall}",
                ["ranks"] = new JArray(ranks.Select(rank => $"{rank}")),
                ["measures"] = new JArray(Enum.GetNames(categories).Except(NoMeasures)
                    .Select(category => (Name: category, Rank: RankOf(category))).Where(one => ranks.Contains(one.Rank))
                    .Select(one => new JObject
                    {
                        ["name"] = one.Name,
                        ["rank"] = $"{one.Rank}",
                        ["value"] = Optional(() => Measure(stats, one.Name)),
                        ["nextLimit"] = LimitAbove(one.Rank, one.Name),
                    })),
            };
        }

        /// <summary>Gives <c>SyncedParameters</c> of src/bridge/avatars.ts, or null.</summary>
        /// <param name="exists">False for null, and for a reference of Unity's that is None or Missing.</param>
        public JObject? Parameters(object descriptor, Func<object?, bool> exists) => Optional(() =>
        {
            var type = _sdk.Type("VRC.SDK3.Avatars.ScriptableObjects.VRCExpressionParameters");
            var asset = _sdk.Field(descriptor, "expressionParameters") is var held && exists(held) ? held : null;
            var all = (asset == null ? null : _sdk.Field(asset, "parameters") as IEnumerable) ?? Array.Empty<object>();
            return new JObject
            {
                ["bits"] = asset == null ? 0 : _asJson(_sdk.Call(asset, "CalcTotalCost")!),
                ["limit"] = _asJson(_sdk.Field(type, "MAX_PARAMETER_COST")!),
                ["synced"] = new JArray(all.Cast<object>().Where(one => _sdk.Field(one, "networkSynced") is true)
                    .Select(one => new JObject
                    {
                        ["name"] = $"{_sdk.Field(one, "name")}",
                        ["type"] = $"{_sdk.Field(one, "valueType")}",
                    })),
            };
        });

        /// <summary>MeshCount is in meshCount, and PhysBoneColliderCount in physBone.colliderCount.</summary>
        private JToken? Measure(object holder, string category)
        {
            var field = holder.GetType().GetFields()
                .Where(one => category.StartsWith(one.Name, StringComparison.OrdinalIgnoreCase))
                .OrderByDescending(one => one.Name.Length).FirstOrDefault()
                ?? throw _sdk.Missing($"field for {category} in {holder.GetType().FullName}");
            return field.GetValue(holder) is not { } value ? null
                : field.Name.Length == category.Length ? _asJson(value)
                : Measure(value, category[field.Name.Length..]);
        }

        private T? Optional<T>(Func<T?> read) where T : class
        {
            try
            {
                return read();
            }
            catch (RefusalException gap)
            {
                Gaps.Add(gap.Message);
                return null;
            }
        }
    }
}
