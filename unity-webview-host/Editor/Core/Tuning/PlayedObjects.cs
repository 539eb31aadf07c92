using System;
using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>
    /// Finds the Edit mode object that matches an object of the running game. The id works unless the game loaded its
    /// scene again. A path is never used: it could lead to a namesake, or from a spawned object to a placed one.
    /// </summary>
    internal sealed class PlayedObjects
    {
        private const string Number = "number";
        private readonly string _epoch;
        private readonly Func<IItem, string?> _numberInScene;
        private readonly Dictionary<string, JObject> _described = new();

        /// <param name="numberInScene">Its number in its scene's file, if any. It is the same in both modes.</param>
        public PlayedObjects(string epoch, Func<IItem, string?> numberInScene) =>
            (_epoch, _numberInScene) = (epoch, numberInScene);

        /// <summary>For <see cref="Identities"/>. It is worked out once, since a drag asks every frame.</summary>
        public JObject Describe(IItem item)
        {
            if (!_described.TryGetValue(item.Id, out var identity))
            {
                identity = _described[item.Id] = new JObject { ["epoch"] = _epoch, ["id"] = item.Id };
                if (item.Asset == "" && item.Node() is { } node && _numberInScene(item) is { } number)
                {
                    (identity[Number], identity["type"], identity["name"]) = (number, item.Type.FullName, node.Name);
                    // Objects under DontDestroyOnLoad are in a scene that has no file.
                    identity["scene"] = node.Scene?.Path is { } path && path.Contains('/') ? path : "";
                }
            }

            return (JObject)identity.DeepClone();
        }

        public void Forget() => _described.Clear();

        /// <summary>Gives each of these that is found the identity that it has in Edit mode.</summary>
        public void Place(JArray table, IWorld world, Identities identities)
        {
            foreach (var identity in table.Where(one => one[Number] != null).ToList())
            {
                if ((world.Find((string)identity["id"]!) ?? ByNumber(identity, world)) is { } item)
                {
                    identity.Replace(identities.Describe(item));
                }
            }
        }

        // Asking for a number is slow, so only those of its name and type are asked.
        private IItem? ByNumber(JToken identity, IWorld world)
        {
            var (path, name, type) = ((string?)identity["scene"], (string?)identity["name"], (string?)identity["type"]);
            var scenes = world.Scenes.Where(scene => !scene.IsPrefab && (path == "" || path == scene.Path));
            return Items.Walk(scenes.SelectMany(scene => scene.Roots))
                .Where(found => found.Node.Name == name).SelectMany(found => found.Node.WithComponents())
                .FirstOrDefault(item => item.Type.FullName == type
                    && _numberInScene(item) == (string?)identity[Number]);
        }
    }
}
