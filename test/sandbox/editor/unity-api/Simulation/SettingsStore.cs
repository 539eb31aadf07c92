using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Newtonsoft.Json.Linq;
using UnityEditor;
using Object = UnityEngine.Object;

namespace Simulation
{
    /// <summary>
    /// Project settings and importers. Each is named after its file, and read when it is first needed.
    /// </summary>
    internal static class SettingsStore
    {
        private static readonly Dictionary<string, Type> OfProject = new()
        {
            ["ProjectSettings/ProjectSettings.asset"] = typeof(PlayerSettings),
            ["ProjectSettings/DynamicsManager.asset"] = typeof(PhysicsManager),
            ["ProjectSettings/QualitySettings.asset"] = typeof(QualityManager),
            ["ProjectSettings/TimeManager.asset"] = typeof(TimeManager),
            ["ProjectSettings/TagManager.asset"] = typeof(TagManager),
            ["ProjectSettings/EditorBuildSettings.asset"] = typeof(EditorBuildSettings),
        };

        public static T Get<T>() where T : Object => (T)At(OfProject.First(one => one.Value == typeof(T)).Key)!;

        public static Object? At(string file) => OfProject.TryGetValue(file, out var type) ? Get(file, type) : null;

        public static Object Get(string file, Type type)
        {
            var world = World.Now;
            if (world.Settings.GetValueOrDefault(file) is { IsAlive: true } known)
            {
                return known;
            }

            return world.Settings[file] =
                world.Objects.Values.FirstOrDefault(one => one.GetType() == type && one.m_Name == file)
                ?? world.Add(Read(file, type));
        }

        public static void SaveProject() => OfProject.Keys.Select(At).ToList().ForEach(one => Save(one!));

        public static void Save(Object settings)
        {
            var (file, data) = (settings.m_Name, Serializer.ById.Write(settings));
            if (!JToken.DeepEquals(data, Serializer.ById.Write(Read(file, settings.GetType()))))
            {
                Directory.CreateDirectory(Path.GetDirectoryName(AssetFiles.OnDisk(file))!);
                File.WriteAllText(AssetFiles.OnDisk(file), data.ToString());
                World.Now.ProjectChanged = true;
            }
        }

        private static Object Read(string file, Type type)
        {
            var (settings, place) = (Serializer.Blank(type), AssetFiles.OnDisk(file));
            if (File.Exists(place) && File.ReadAllText(place) is var text && text.StartsWith('{'))
            {
                Serializer.ById.Read(settings, WorldStore.Parse(text));
            }

            settings.m_Name = file;
            return settings;
        }
    }
}
