using System;
using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;
using Simulation;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    /// <summary>A copy of an object's fields. The object changes only when the copy is applied.</summary>
    public class SerializedObject : IDisposable
    {
        private JObject? _data;
        private JObject _original;

        public SerializedObject(Object obj) =>
            (Target, _data, _original) = (Object.Alive(obj), Serializer.ById.Write(obj), Serializer.ById.Write(obj));

        internal Object Target { get; }

        /// <summary>Overrides are whole fields here, so one of these ends only if no part of it differs.</summary>
        internal HashSet<string> Following { get; } = new();

        internal JObject Data => _data ?? throw new ObjectDisposedException(nameof(SerializedObject));

        public SerializedProperty GetIterator() => new(this);

        public bool ApplyModifiedProperties() => Apply(withUndo: true);

        public bool ApplyModifiedPropertiesWithoutUndo() => Apply(withUndo: false);

        public void Dispose()
        {
            _data = null;
            GC.SuppressFinalize(this);
        }

        private bool Apply(bool withUndo)
        {
            var changed =
                new JObject(Data.Properties().Where(one => !JToken.DeepEquals(one.Value, _original[one.Name])));
            if (changed.Count == 0)
            {
                return false;
            }

            if (withUndo)
            {
                World.Now.History.Record("Modified Property", Target);
            }

            Serializer.ById.Read(Target, changed);
            Prefabs.NoteOverrides(Target, changed.Properties().Select(field => field.Name));
            if (Prefabs.SourceOf(Target) is { } source && Serializer.ById.Write(source) is var inPrefab)
            {
                Target.Overrides?.ExceptWith(Following.Where(name => JToken.DeepEquals(Data[name], inPrefab[name])));
            }

            if (withUndo)
            {
                Modifications.Raise(Target, _original, Data);
            }

            _original = (JObject)Data.DeepClone();
            return true;
        }
    }
}
