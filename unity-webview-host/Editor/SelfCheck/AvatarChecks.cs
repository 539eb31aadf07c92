using System.Linq;
using AgentPanel.Core;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Editor
{
    internal static class AvatarChecks
    {
        private const string Name = "A VRChat avatar is built and ranked";

        public static void Run(CheckReport report)
        {
            var world = new UnityWorld();
            if (!UnityAvatars.HasSdk || world.AllNodes().FirstOrDefault(UnityAvatars.IsAvatar) is not { } avatar)
            {
                report.Skip(Name, "no avatar is in an open scene");
                return;
            }

            report.CheckAndTell(Name, () =>
            {
                var found = UnityAvatars.Measure(world, new JObject { ["object"] = avatar.Id }, Foreign.Loaded);
                CheckReport.Expect(string.Join(" ", found["gaps"]!), "");
                CheckReport.Expect(found["pc"]!["measures"]!.Any(), true);
                return $"PC {found["pc"]!["rank"]}, mobile {found["mobile"]!["rank"]}, built by NDMF: {found["built"]}";
            });
        }
    }
}
