using System;
using System.Linq;
using AgentPanel.Core;
using Newtonsoft.Json.Linq;
using UnityEditor.PackageManager;
using UnityEditor.PackageManager.Requests;

namespace AgentPanel.Editor
{
    internal sealed class UnityPackages : IPackageManager
    {
        public static void AddTo(EditorServices services)
        {
            var packages = new UnityPackages();
            services.Methods.Queries["packages"] = _ => packages.Describe();
            services.Methods.LongCalls["changePackage"] =
                new PackageCall(packages, services.Methods.LongCalls["compile"], services.ReadFacts, services.Clock);
        }

        public JArray Describe() => new(PackageInfo.GetAllRegisteredPackages().Select(package => new JObject
        {
            ["name"] = package.name,
            ["version"] = package.version,
            ["source"] = package.source.ToString(),
            ["direct"] = package.isDirectDependency,
            ["dependencies"] = new JArray(package.dependencies.Select(other => other.name)),
        }));

        // The folder tells two commits of a Git package apart, which may have one version.
        public JObject Stamps() => new(PackageInfo.GetAllRegisteredPackages().Select(package =>
            new JProperty(package.name, new JArray(package.version, package.resolvedPath))));

        public Func<bool> Request(bool adds, string target)
        {
            Request request = adds ? Client.Add(target) : Client.Remove(target);
            return () => request.Status == StatusCode.Failure
                ? throw new RefusalException($"The Package Manager refused: {Texts.Cut(request.Error.message, 2000)}")
                : request.Status == StatusCode.Success;
        }
    }
}
