using System.Globalization;
using UnityEditor;
using UnityEngine;

namespace AgentPanel.Editor
{
    /// <summary>
    /// Unity replaced instance ids with entity ids in 6000.3 and 6000.4. Only this file may use either.
    /// </summary>
    internal static class ObjectIds
    {
        private const NumberStyles Digits = NumberStyles.AllowLeadingSign;
        private static readonly CultureInfo Plain = CultureInfo.InvariantCulture;

#if UNITY_6000_4_OR_NEWER
        public const string LogEntryField = "entityId";

        public static string? OfLogEntry(object? field) =>
            field is EntityId id ? "#" + EntityId.ToULong(id).ToString(Plain) : null;

        public static string Of(Object target) => "#" + EntityId.ToULong(target.GetEntityId()).ToString(Plain);

        public static Object? Find(string id) =>
            id.StartsWith('#') && ulong.TryParse(id[1..], Digits, Plain, out var raw)
                ? EditorUtility.EntityIdToObject(EntityId.FromULong(raw))
                : null;
#else
        public const string LogEntryField = "instanceID";

        public static string? OfLogEntry(object? field) => field is int id ? "#" + id.ToString(Plain) : null;

        public static string Of(Object target) => "#" + target.GetInstanceID().ToString(Plain);

        public static Object? Find(string id) => id.StartsWith('#') && int.TryParse(id[1..], Digits, Plain, out var raw)
#if UNITY_6000_3_OR_NEWER
            ? EditorUtility.EntityIdToObject(raw)
#else
            ? EditorUtility.InstanceIDToObject(raw)
#endif
            : null;
#endif

        /// <summary>True for a Missing reference too.</summary>
        public static bool IsSet(SerializedProperty reference) =>
#if UNITY_6000_4_OR_NEWER
            EntityId.ToULong(reference.objectReferenceEntityIdValue) != 0;
#else
            reference.objectReferenceInstanceIDValue != 0;
#endif
    }
}
