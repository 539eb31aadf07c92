using System.Linq;
using System.Threading;
using AgentPanel.Core;

namespace AgentPanel.Editor
{
    /// <summary>It adds and removes nothing, since that would reload the scripts.</summary>
    internal static class PackageChecks
    {
        private const int PatienceMs = 30_000;

        public static void Run(CheckReport report)
        {
            var packages = new UnityPackages();
            report.Check("uap_package: what a package depends on is known", () => CheckReport.Expect(
                packages.Describe().Single(one => (string?)one["name"] == "dev.agentpanel.webview")["dependencies"]!
                    .Any(name => (string?)name == "com.unity.nuget.newtonsoft-json"),
                true));
            report.CheckAndTell("uap_package: the Package Manager gives the reason for a refusal", () =>
            {
                try
                {
                    var ended = SpinWait.SpinUntil(packages.Request(adds: false, "dev.agentpanel.absent"), PatienceMs);
                    throw new System.InvalidOperationException(ended ? "It did not refuse." : "It did not answer.");
                }
                catch (RefusalException refusal)
                {
                    return refusal.Message;
                }
            });
        }
    }
}
