using System;
using System.IO;
using System.Linq;
using Newtonsoft.Json.Linq;
using Simulation;
using UnityEditor.PackageManager.Requests;

namespace UnityEditor.PackageManager
{
    public enum StatusCode
    {
        InProgress = 0,
        Success = 1,
        Failure = 2,
    }

    public class Error
    {
        public string message { get; internal set; } = "";
    }

    public struct DependencyInfo
    {
        public string name { get; internal set; }
    }

    /// <summary>The registry has every name that begins with "com.unity.". Its packages hold no files.</summary>
    public static class Client
    {
        public static Request Add(string identifier) => new(listed =>
        {
            var (name, version) = (identifier.Split('@')[0], identifier.Split('@').ElementAtOrDefault(1));
            listed[name] = version ?? "1.0.0";
            return name.StartsWith("com.unity.", StringComparison.Ordinal) ? null : $"Cannot find package [{name}].";
        });

        public static Request Remove(string packageName) => new(listed =>
            listed.Remove(packageName) ? null : $"Package [{packageName}] cannot be found in the project manifest.");
    }
}

namespace UnityEditor.PackageManager.Requests
{
    public class Request
    {
        private readonly Func<JObject, string?> _change;
        private int _looks;

        /// <param name="change">Changes the manifest's dependencies, or gives the reason for a refusal.</param>
        internal Request(Func<JObject, string?> change) => _change = change;

        public Error Error { get; private set; } = null!;

        /// <summary>It ends once it has been asked a few times.</summary>
        public StatusCode Status
        {
            get
            {
                if (++_looks == 5)
                {
                    End();
                }

                return _looks < 5 ? StatusCode.InProgress : Error == null ? StatusCode.Success : StatusCode.Failure;
            }
        }

        private void End()
        {
            var path = AssetFiles.OnDisk("Packages/manifest.json");
            var manifest = JObject.Parse(File.Exists(path) ? File.ReadAllText(path) : "{}");
            if (_change((JObject)(manifest["dependencies"] ??= new JObject())) is { } refusal)
            {
                Error = new Error { message = refusal };
                return;
            }

            File.WriteAllText(path, manifest.ToString());
            Native.State.ReloadRequested = true;
        }
    }
}
