using System;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>A property's whole value, as JSON that <see cref="ValueWriter"/> can put back.</summary>
    internal sealed class ValueSnapshot
    {
        /// <summary>Stands for a part that could not be read.</summary>
        public const string Unread = "?";

        // Managed references can form a cycle.
        private const int MaxDepth = 10;
        private readonly Func<IItem, string> _addressOf;

        public ValueSnapshot(IProperty property, Func<IItem, string> addressOf)
        {
            _addressOf = addressOf;
            Value = Read(property, 0);
        }

        public JToken Value { get; }

        /// <summary>False if a part could not be read, or is a Missing reference, which cannot be written.</summary>
        public bool Complete { get; private set; } = true;

        /// <summary>It names each object that is referred to by its id.</summary>
        public static ValueSnapshot WithIds(IProperty property) => new(property, item => item.Id);

        private JToken Read(IProperty property, int depth) => property.Kind switch
        {
            _ when depth > MaxDepth => Unreadable(),
            PropertyKind.Opaque => Unreadable(),
            PropertyKind.Reference when property.Reference is { } item => _addressOf(item),
            PropertyKind.Reference => property.IsMissing ? Unreadable() : JValue.CreateNull(),
            PropertyKind.List =>
                new JArray(Enumerable.Range(0, property.Count).Select(index => Read(property.At(index), depth + 1))),
            PropertyKind.Group => new JObject(property.Fields.GroupBy(field => field.Name)
                .Select(named => new JProperty(named.Key, Read(named.First(), depth + 1)))),
            _ => property.Value,
        };

        private JValue Unreadable()
        {
            Complete = false;
            return new JValue(Unread);
        }
    }
}
