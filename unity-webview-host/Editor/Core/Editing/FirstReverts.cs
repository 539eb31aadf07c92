using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>Reads the tokens of receipts from before version 2, which name objects by id and by path.</summary>
    internal static class FirstReverts
    {
        public static JObject AsStep(JObject token, Identities identities)
        {
            var (addresses, table) = (new Addresses(identities.Source), new ObjectTable(identities));
            var known = identities.Find(new JObject { ["epoch"] = token["epoch"], ["id"] = token["id"] });
            var owner = known ?? addresses.Resolve(token.Text("path"));
            if (known == null && (string?)token["component"] is { } component)
            {
                owner = addresses.Component(addresses.ResolveNode(owner.Id), component);
            }

            var (path, values) = (token.Text("property"), token[known == null ? "byPath" : "byId"]!);
            var step = new JObject { ["subject"] = table.NameOf(owner), ["property"] = path, ["followed"] = false };
            var after = Json.Parse($"{{\"value\":{values["after"]}}}")["value"]!;
            foreach (var (side, value) in new[] { ("before", values["before"]!), ("after", after) })
            {
                // The sheet is a copy, so writing to it only resolves the addresses.
                step[side] = owner.Read(root =>
                {
                    var property = PropertyPaths.Existing(root, path).Property;
                    new ValueWriter(addresses.ResolveAs).Write(property, path, value);
                    return table.ValueOf(property);
                });
            }

            (step["lists"], step["objects"]) = (new JArray(), table.ToJson(_ => null));
            return step;
        }
    }
}
