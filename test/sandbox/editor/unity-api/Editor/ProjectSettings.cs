using System;
using System.Collections.Generic;
using System.Linq;
using Simulation;
using UnityEngine;
using Object = UnityEngine.Object;

// A few of the serialized fields of each settings file. Only tags and layers have an effect.

namespace UnityEditor
{
    internal sealed class TagManager : Object
    {
        public List<string> tags = new();

        public string[] layers = ("Default,TransparentFX,Ignore Raycast,,Water,UI" + new string(',', 26)).Split(',');
    }

    internal sealed class PhysicsManager : Object
    {
        public Vector3 m_Gravity = new(0, -9.81f, 0);
        public uint[] m_LayerCollisionMatrix = Enumerable.Repeat(uint.MaxValue, 32).ToArray();
    }

    /// <summary>It lacks "Fixed Timestep", which no field can be called.</summary>
    internal sealed class TimeManager : Object
    {
        public float m_TimeScale = 1;
    }

    internal sealed class QualityManager : Object
    {
        public int m_CurrentQuality = 1;
        public List<Level> m_QualitySettings = new() { new() { name = "Low" }, new() { name = "High" } };

        [Serializable]
        internal sealed class Level
        {
            public string name = "";
            public float shadowDistance = 40;
        }
    }

    [Serializable]
    public class EditorBuildSettingsScene
    {
        [SerializeField] private string m_path = "";
        [SerializeField] private bool m_enabled;

        public EditorBuildSettingsScene()
        {
        }

        public EditorBuildSettingsScene(string path, bool enabled) => (m_path, m_enabled) = (path, enabled);

        public string path => m_path;
        public bool enabled => m_enabled;
    }

    public class EditorBuildSettings : Object
    {
        [SerializeField] private EditorBuildSettingsScene[] m_Scenes = Array.Empty<EditorBuildSettingsScene>();

        public static EditorBuildSettingsScene[] scenes
        {
            get => SettingsStore.Get<EditorBuildSettings>().m_Scenes;
            set => SettingsStore.Get<EditorBuildSettings>().m_Scenes = value;
        }
    }
}

namespace UnityEngine
{
    public struct LayerMask
    {
        public int m_Bits;

        public static string LayerToName(int layer) => SettingsStore.Get<UnityEditor.TagManager>().layers[layer];
    }
}
