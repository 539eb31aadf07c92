using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>Lets <c>inspect</c> read what Unity does not serialize, such as a world position.</summary>
    internal static class LiveInspect
    {
        private const int MaxValue = 20_000;

        public static void AddTo(EditorMethods methods, ILiveObjects objects)
        {
            var serialized = methods.Queries["inspect"];
            methods.Queries["inspect"] = args =>
            {
                try
                {
                    return serialized(args);
                }
                catch (RefusalException) when (args["property"] is JValue { Value: string })
                {
                    if (Read(objects, args) is { } page)
                    {
                        return page;
                    }

                    throw;
                }
            };
        }

        /// <summary>
        /// Null if the earlier refusal is the more useful one, since that lists the serialized names.
        /// </summary>
        private static JObject? Read(ILiveObjects objects, JObject args)
        {
            var (address, property) = (args.Text("object"), args.Text("property"));
            var key = (string?)args["component"] is { } component ? $"{component}.{property}" : property;
            try
            {
                var value = Texts.Cut(Json.Write(new LiveValues(objects).Find(address, key).ReadJson()), MaxValue);
                var row =
                    new JObject { ["owner"] = address, ["property"] = key, ["value"] = value, ["mark"] = "runtime" };
                var page = Page.Of(new[] { row }, args, one => one);
                var world = objects.OpenWorld();
                var found = new Addresses(world).All(address);
                page.Merge(new JObject
                {
                    ["path"] = address,
                    ["id"] = found.Count == 1 ? found[0].Id : "static",
                    ["missingScripts"] = 0,
                    ["playing"] = world.Playing,
                });
                page["prefab"] = null;
                return page;
            }
            catch (RefusalException refusal) when (refusal is not UnsafeGetterException)
            {
                return null;
            }
        }
    }
}
