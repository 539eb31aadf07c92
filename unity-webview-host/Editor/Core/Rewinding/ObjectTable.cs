using System;
using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>
    /// The objects that one recorded step names, as "@0", "@1" and so on. <see cref="KnownObjects"/> reads it.
    /// </summary>
    internal sealed class ObjectTable
    {
        private readonly Identities _identities;
        private readonly Dictionary<string, int> _places = new();
        private readonly List<JObject> _described = new();

        public ObjectTable(Identities identities) => _identities = identities;

        /// <summary>It is described at once, since a later step may delete it.</summary>
        public string NameOf(IItem item)
        {
            if (_places.TryAdd(item.Id, _described.Count))
            {
                _described.Add(_identities.Describe(item));
            }

            return $"@{_places[item.Id]}";
        }

        public JToken ValueOf(IProperty property) => new ValueSnapshot(property, NameOf).Value;

        /// <param name="atEnd">
        /// Takes an id, and gives that object now that the call has ended. Null if it is gone.
        /// </param>
        public JArray ToJson(Func<string, IItem?> atEnd) => new(_described.Select(identity =>
            atEnd(identity.Text("id")) is { } item && (item.Id != identity.Text("id") || identity["lasting"] == null)
                ? _identities.DescribeWithPath(item)
                : identity));
    }
}
