using System;
using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;
using UnityEngine;
using UnityEngine.SceneManagement;
using Object = UnityEngine.Object;

namespace Simulation
{
    /// <summary>Whole objects as JSON, for files, Undo and reloads.</summary>
    internal static class Records
    {
        public static JObject Of(Object target, int number, Serializer serializer)
        {
            var record = new JObject
            {
                ["id"] = number,
                ["type"] = (target as MissingScript)?.Saved["type"] ?? target.GetType().FullName,
                ["fields"] = (target as MissingScript)?.Saved["fields"]!.DeepClone() ?? new JObject(),
            };
            foreach (var field in serializer.Write(target).Properties())
            {
                record["fields"]![field.Name] = field.Value;
            }

            if (target.Overrides is { Count: > 0 } overrides)
            {
                record["overrides"] = new JArray(overrides.OrderBy(name => name, StringComparer.Ordinal));
            }

            return record;
        }

        /// <summary>As it is in memory, to be put back by <see cref="Restore"/>.</summary>
        public static JObject Of(Object target)
        {
            var record = Of(target, target.Id, Serializer.ById);
            if (target.InFile is var (guid, number))
            {
                record["file"] = new JArray(guid, number);
            }

            if (target.InScene != 0)
            {
                record["inScene"] = target.InScene;
            }

            if (target is MonoBehaviour { Stage: > 0 } script)
            {
                record["stage"] = script.Stage;
            }

            return record;
        }

        public static Type TypeOf(JToken record) =>
            Serializer.ClassNamed((string)record["type"]!) ?? typeof(MissingScript);

        public static void Fill(Object target, JToken record, Serializer serializer)
        {
            serializer.Read(target, (JObject)record["fields"]!);
            target.Overrides = record["overrides"]
                ?.Select(name => Serializer.PresentName(target.GetType(), (string)name!)).ToHashSet();
            if (target is MissingScript missing)
            {
                missing.Saved = (JObject)record;
            }
        }

        public static void Restore(IReadOnlyCollection<JToken> records)
        {
            var targets = records.Select(record => World.Now.Revive((int)record["id"]!, TypeOf(record))).ToList();
            foreach (var (target, record) in targets.Zip(records, (target, record) => (target, record)))
            {
                Fill(target, record, Serializer.ById);
                target.InFile = record["file"] is { } file ? ((string)file[0]!, (int)file[1]!) : null;
                target.InScene = (int?)record["inScene"] ?? target.InScene;
                if (target is MonoBehaviour script)
                {
                    script.Stage = (int?)record["stage"] ?? 0;
                }
            }

            foreach (var scene in targets.OfType<SceneData>())
            {
                scene.m_Roots.ForEach(root => root.Scene = scene);
            }

            World.Now.HierarchyChanged = true;
        }
    }
}
