using System;
using System.Linq;
using AgentPanel.Core;
using Newtonsoft.Json.Linq;
using UnityEngine;

namespace AgentPanel.Editor
{
    /// <summary>Pictures of an object and of an asset. It uses the scratch scene.</summary>
    internal static class PictureChecks
    {
        public static void Run(CheckReport report, UnityWorld world, string folder)
        {
            if (Application.isBatchMode)
            {
                report.Skip("Pictures of objects and assets", "batch mode may have no graphics");
                return;
            }

            byte[] Take(string address, params string[] sides) => ObjectPictures.Take(world, sides.Length == 0
                ? new JObject { ["object"] = address }
                : new JObject { ["object"] = address, ["sides"] = new JArray(sides) }).Png;
            report.Check("An object is seen from its sides", () =>
            {
                // The cube is removed again when the transaction is disposed.
                using var transaction = world.Begin("Self-check");
                var plank = transaction.Create("Cube", parent: null);
                UnityItem.Unwrap(plank).transform.localScale = new Vector3(4, 1, 1);
                UnityItem.Unwrap(plank).transform.position = new Vector3(0, 1000, 0);
                // Equal pictures would mean that nothing was drawn, or that the camera did not turn.
                CheckReport.Expect(Take(plank.Id, "front", "left").SequenceEqual(Take(plank.Id, "left", "front")),
                    false);
            });
            report.Check("An asset's preview is drawn", () =>
                CheckReport.Expect(Take($"{folder}/Box.prefab").Length > 0, true));
        }
    }
}
