using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>
    /// Finds the objects of a recorded step as they are now, and compares the step's values with theirs.
    /// </summary>
    internal sealed class KnownObjects
    {
        private readonly Identities _identities;
        private readonly JToken _table;
        private readonly Dictionary<string, IItem> _found = new();

        public KnownObjects(Identities identities, JToken step) =>
            (_identities, _table) = (identities, step["objects"] ?? new JArray());

        /// <summary>
        /// Whether a rehearsal only pretends to have restored the asset at this path, and so cannot load it.
        /// </summary>
        public Func<string, bool> IsPromised { get; set; } = _ => false;

        /// <summary>Something could not be put back by <see cref="Write"/>.</summary>
        public bool LostSome { get; set; }

        public IItem? Find(JToken? name) => (string?)name is not { } key ? null
            : _found.GetValueOrDefault(key)
            ?? (_identities.Find(IdentityOf(key)) is { } item ? _found[key] = item : null);

        public bool Is(JToken name, IItem item) => _found.TryGetValue((string)name!, out var found)
            ? found.Id == item.Id
            : _identities.Is(IdentityOf((string)name!), item);

        public bool IsBack(JToken name) => _identities.IsBack(IdentityOf((string)name!));

        public bool IsInClosedScene(JToken name) => _identities.IsInClosedScene(IdentityOf((string)name!));

        public void Succeed(JToken name, IItem successor)
        {
            _found[(string)name!] = successor;
            _identities.Succeed(IdentityOf((string)name!), successor);
        }

        /// <summary>Fields that only one side has are ignored, since the script may have changed.</summary>
        public bool Holds(IProperty property, JToken value) => (property.Kind, value) switch
        {
            (PropertyKind.Opaque, _) => true,
            (PropertyKind.Group, JObject fields) => Paired(property, fields).All(one => Holds(one.Field, one.Value)),
            (PropertyKind.List, JArray elements) => property.Count == elements.Count
                && Enumerable.Range(0, elements.Count).All(index => Holds(property.At(index), elements[index])),
            (PropertyKind.Group or PropertyKind.List, _) => IsUnread(value),
            (PropertyKind.Reference, _) when property.Reference is { } item => IsName(value) && Is(value, item),
            // The target may have been deleted since, which does not count as a change of this property.
            (PropertyKind.Reference, _) => property.IsMissing
                ? IsUnread(value) || (IsName(value) && Find(value) == null)
                : !IsName(value),
            _ => Json.Write(property.Value) == Json.Write(value) || Reread(property.Value) == Json.Write(value),
        };

        /// <summary>
        /// Writes only what differs, so that a prefab instance gains no override that it did not have.
        /// </summary>
        public void Write(IProperty property, JToken value)
        {
            switch (property.Kind, value)
            {
                case (PropertyKind.Group, JObject fields):
                    // A managed reference's type decides which other fields there are.
                    Paired(property, fields).Where(one => one.Field.Name == ValueWriter.TypeField).ToList()
                        .ForEach(one => Write(one.Field, one.Value));
                    Paired(property, fields).ForEach(one => Write(one.Field, one.Value));
                    break;
                case (PropertyKind.List, JArray elements):
                    if (property.Count != elements.Count)
                    {
                        property.Count = elements.Count;
                    }

                    for (var index = 0; index < elements.Count; index++)
                    {
                        Write(property.At(index), elements[index]);
                    }

                    break;
                case (PropertyKind.Opaque or PropertyKind.Group or PropertyKind.List, _):
                    LostSome = true;
                    break;
                case (PropertyKind.Reference, _):
                    var target = IsName(value) ? Find(value) : null;
                    LostSome |= target == null && IsName(value) && !IsComing(value);
                    if (property.IsMissing || property.Reference?.Id != target?.Id)
                    {
                        property.Reference = target;
                    }

                    break;
                case var _ when !Holds(property, value):
                    ValueWriter.WithoutReferences.Write(property, property.Name, value);
                    break;
            }
        }

        /// <summary>False if it refers to something that is no more.</summary>
        public bool CanWrite(JToken value) => (value is JContainer all ? all.Descendants() : new[] { value })
            .Where(IsName).All(name => Find(name) != null || IsComing(name));

        public bool IsComing(JToken name) =>
            (string?)IdentityOf((string)name!)["asset"] is { } path && IsPromised(path);

        private static bool IsUnread(JToken value) => value is JValue { Value: ValueSnapshot.Unread };

        // A stored number has been through JSON, which has only doubles.
        private static string Reread(JToken value) =>
            Json.Write(Json.Parse(Json.Write(new JObject { ["value"] = value }))["value"]!);

        private static List<(IProperty Field, JToken Value)> Paired(IProperty group, JObject fields) => group.Fields
            .GroupBy(field => field.Name).Where(named => fields.ContainsKey(named.Key))
            .Select(named => (named.First(), fields[named.Key]!)).ToList();

        private bool IsName(JToken value) => value is JValue { Value: string text } && text.StartsWith('@')
            && int.TryParse(text[1..], NumberStyles.None, CultureInfo.InvariantCulture, out var place)
            && place < ((JArray)_table).Count;

        private JToken IdentityOf(string name) => _table[int.Parse(name[1..], CultureInfo.InvariantCulture)]!;
    }
}
