using System;
using System.Linq;
using System.Text.RegularExpressions;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>Other windows, which are shown only when the user asks.</summary>
    internal interface IUserWindows
    {
        void Ping(string asset);

        void PingInHierarchy(IItem item);

        void OpenAt(string asset, int line);

        /// <returns>Null if the dialog was cancelled.</returns>
        string? PickImage();
    }

    /// <summary>The user's queries of src/bridge/editor-methods.ts.</summary>
    internal static class UserQueries
    {
        // Anything else could be handed to the system to open, which might run it.
        private const string SourceFile =
            @"\.(cs|asmdef|asmref|rsp|shader|cginc|hlsl|compute|uxml|uss|json|txt|md|xml|ya?ml)$";

        public static void AddTo(EditorMethods methods, Func<IWorld> world, IAssets assets, IUserWindows windows)
        {
            var queries = methods.UserQueries;
            queries["attach"] = args =>
                (JToken?)new Descriptions(world(), assets).Of(args.Text("what")) ?? JValue.CreateNull();
            queries["mentions"] = args => Mentions.For(args.Text("text"), world(), assets);
            queries["locate"] = args => new JArray(
                ProjectPaths.Locate(args["names"]!.Select(name => (string)name!), assets));
            queries["pickImage"] = _ => windows.PickImage();
            queries["pingObject"] = args => Ping(world(), args.Text("address"), (int)args.Required("number"), windows);
            queries["reveal"] = args =>
            {
                var path = ProjectPaths.Locate(new[] { args.Text("path") }, assets).Single()
                    ?? throw new RefusalException($"{args["path"]} is not in the project.");
                if ((int?)args["line"] is { } line && Regex.IsMatch(path, SourceFile, RegexOptions.IgnoreCase))
                {
                    windows.OpenAt(path, line);
                }
                else
                {
                    windows.Ping(path);
                }

                return JValue.CreateNull();
            };
        }

        /// <param name="number">Its place among the objects that have this address, from 1.</param>
        public static bool Ping(IWorld world, string address, int number, IUserWindows windows)
        {
            if (new Addresses(world).All(address).ElementAtOrDefault(number - 1) is not { } item)
            {
                return false;
            }

            // The Project window does not list what is inside a prefab.
            if (item.Asset != "")
            {
                windows.Ping(item.Asset);
            }
            else
            {
                windows.PingInHierarchy(item);
            }

            return true;
        }
    }
}
