using System.Linq;

namespace AgentPanel.Core
{
    /// <summary>Which of a GameObject's components a key means: <c>Player.m_Speed</c>, or just <c>speed</c>.</summary>
    internal static class PropertyOwners
    {
        public static (IItem Owner, string Path) Find(Addresses addresses, IItem item, string key)
        {
            if (item is not INode node)
            {
                var prefix = $"{(item as IPart)?.Label()}.";
                var repeated = item is IPart && key.StartsWith(prefix, System.StringComparison.Ordinal);
                return (item, repeated ? key[prefix.Length..] : key);
            }

            // Each dot is tried as the end of the type, since a type's full name has dots of its own.
            for (var dot = key.IndexOf('.'); dot > 0; dot = key.IndexOf('.', dot + 1))
            {
                if (key[..dot] == node.Type.Name)
                {
                    return (node, OwnKey(key[(dot + 1)..]));
                }

                if (Addresses.ComponentsNamed(node, key[..dot]).Count > 0)
                {
                    return (addresses.Component(node, key[..dot]), key[(dot + 1)..]);
                }
            }

            var owners = node.WithComponents()
                .Where(one => one.Read(root => PropertyPaths.FieldAtStart(root, key) != null)).ToList();
            if (owners.Count > 1)
            {
                throw new RefusalException($"\"{key}\" is ambiguous. Use one of: "
                    + $"{Candidates.List(owners, one => $"{(one as IPart)?.Label() ?? one.Type.Name}.{key}")}.");
            }

            // The object's own keys and its world pose come last, so that a script's field of the same name is found
            // first.
            if (owners.Count == 0 && (OwnKey(key) != key || WorldPose.StoredAs(node.Components[0], key) != null))
            {
                return (OwnKey(key) != key ? node : node.Components[0], OwnKey(key));
            }

            return owners.Count == 1 ? (owners[0], key) : throw new RefusalException(
                $"{addresses.PathOf(node)} has no property \"{key}\"." + Candidates.Nearest(
                    key[(key.LastIndexOf('.') + 1)..],
                    node.WithComponents().SelectMany(one =>
                        one.Read(root => root.Fields.Select(field => (Owner: one, field.Name)).ToList())),
                    found => found.Name, found => Title(found.Owner, found.Name)));
        }

        /// <summary>As a card shows it: <c>Player.m_Speed</c>.</summary>
        public static string Title(IItem owner, string path) =>
            (owner is IPart part ? part.Label() + "." : "") + Listeners.Shorten(path);

        private static string OwnKey(string key) =>
            Candidates.Plain(key) is "active" or "activeself" ? "m_IsActive" : key;
    }
}
