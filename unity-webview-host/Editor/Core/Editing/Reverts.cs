using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>Takes one property change back, long after, and leaves all later work alone.</summary>
    internal static class Reverts
    {
        private const int MaxToken = 16_000;

        /// <summary>Ids follow renames and moves. Paths serve once the scene or the editor has been reopened.</summary>
        public static (ValueSnapshot ById, ValueSnapshot ByPath) Take(Addresses addresses, IItem owner, string path) =>
            owner.Read(root =>
            {
                var (property, _) = PropertyPaths.Existing(root, path);
                return (new ValueSnapshot(property, item => item.Id), new ValueSnapshot(property, addresses.PathOf));
            });

        public static string Text(Addresses addresses, IItem owner, string path) => owner.Read(root =>
            ValueText.Of(PropertyPaths.Existing(root, path).Property, addresses.PathOf, SceneChange.MaxValue));

        /// <summary>Null if the old value could not be put back exactly.</summary>
        public static string? Token(
            Addresses addresses, string epoch, IItem owner, string path,
            (ValueSnapshot ById, ValueSnapshot ByPath) before, (ValueSnapshot ById, ValueSnapshot ByPath) after)
        {
            var token = Json.Write(new JObject
            {
                ["epoch"] = epoch,
                ["id"] = owner.Id,
                ["path"] = addresses.PathOf(owner),
                ["component"] = (owner as IPart)?.Label(),
                ["property"] = path,
                ["byId"] = Pair(before.ById, after.ById),
                ["byPath"] = Pair(before.ByPath, after.ByPath),
            });
            return before.ById.Complete && token.Length <= MaxToken ? token : null;
        }

        /// <summary>Gives <c>RevertOutcome</c> of src/bridge/scene-edits.ts.</summary>
        public static JObject Run(IWorld world, AssetPaths paths, string epoch, string text)
        {
            var (token, addresses) = (Json.Parse(text), new Addresses(world));
            var (owner, byId) = OwnerOf(world, addresses, epoch, token);
            if (EditRules.IsLostWithPlay(world, owner))
            {
                throw new RefusalException("Stop Play mode first: a change made now would be lost with it.");
            }

            new EditRules(world, paths).CheckWritable(owner);
            var (path, values) = (token.Text("property"), token[byId ? "byId" : "byPath"]!);
            var untouched = Json.Write(ValueOf(addresses, owner, path, byId)) == (string?)values["after"];
            if (untouched)
            {
                var writer = new ValueWriter(addresses.ResolveAs);
                using var transaction = world.Begin($"Revert {PropertyOwners.Title(owner, path)}");
                transaction.Change(
                    owner, root => writer.Write(PropertyPaths.Existing(root, path).Property, path, values["before"]!));
                transaction.Commit();
            }

            return new JObject { ["reverted"] = untouched, ["now"] = Text(addresses, owner, path) };
        }

        /// <summary>Gives <c>ChangeReading</c> of src/bridge/scene-edits.ts, or refuses.</summary>
        public static JObject Read(IWorld world, string epoch, string text)
        {
            var (token, addresses) = (Json.Parse(text), new Addresses(world));
            var (owner, byId) = OwnerOf(world, addresses, epoch, token);
            var (path, values) = (token.Text("property"), token[byId ? "byId" : "byPath"]!);
            var now = Json.Write(ValueOf(addresses, owner, path, byId));
            var holds = now == (string?)values["after"] ? "after"
                : Json.Write(Json.Parse($"{{\"value\":{now}}}")["value"]!) == Json.Write(values["before"]!) ? "before"
                : "other";
            return new JObject { ["holds"] = holds, ["now"] = Text(addresses, owner, path) };
        }

        private static (IItem Owner, bool ById) OwnerOf(IWorld world, Addresses addresses, string epoch, JObject token)
        {
            if (token.Text("epoch") == epoch && world.Find(token.Text("id")) is { } known)
            {
                return (known, true);
            }

            var owner = addresses.Resolve(token.Text("path"));
            return (string?)token["component"] is { } component
                ? (addresses.Component(addresses.ResolveNode(owner.Id), component), false)
                : (owner, false);
        }

        private static JToken ValueOf(Addresses addresses, IItem owner, string path, bool byId) =>
            Take(addresses, owner, path) is var now && byId ? now.ById.Value : now.ByPath.Value;

        private static JObject Pair(ValueSnapshot before, ValueSnapshot after) =>
            new() { ["before"] = before.Value, ["after"] = Json.Write(after.Value) };
    }
}
