using System;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>Unity's Package Manager. For the main thread only.</summary>
    internal interface IPackageManager
    {
        /// <summary>Each is an <c>InstalledPackage</c> of src/bridge/packages.ts.</summary>
        JArray Describe();

        /// <summary>By name, each package's version, and a text that changes whenever the package does.</summary>
        JObject Stamps();

        /// <returns>Whether the request has ended. It throws the Package Manager's refusal.</returns>
        Func<bool> Request(bool adds, string target);
    }
}
