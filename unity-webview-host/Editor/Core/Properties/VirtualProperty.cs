using System;
using System.Collections.Generic;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>A property that Unity does not serialize in this shape: a colour's channel, a shader's input.</summary>
    internal sealed class VirtualProperty : IProperty
    {
        private Func<JToken> _get = null!;
        private Action<JToken> _set = null!;
        private Func<IItem?> _getReference = null!;
        private Action<IItem?> _setReference = null!;
        private Func<IReadOnlyList<IProperty>> _fields = null!;
        private (Func<int> Count, Action<int> Resize, Func<int, IProperty> At)? _list;

        private VirtualProperty(string name, PropertyKind kind, string typeName = "") =>
            (Name, Kind, TypeName) = (name, kind, typeName);

        public string Name { get; }
        public PropertyKind Kind { get; }
        public string TypeName { get; }
        public bool Overridden { get; set; }
        public IReadOnlyList<string> Choices { get; set; } = Array.Empty<string>();
        public Action? EndOverride { get; set; }
        public bool IsMissing => false;
        public IReadOnlyList<IProperty> Fields => _fields();
        public JToken Value { get => _get(); set => _set(value); }
        public IItem? Reference { get => _getReference(); set => _setReference(value); }
        public int Count { get => _list?.Count() ?? 0; set => Elements.Resize(value); }

        private (Func<int> Count, Action<int> Resize, Func<int, IProperty> At) Elements =>
            _list ?? throw new NotSupportedException($"{Name} is not a list.");

        public static VirtualProperty Leaf(
            string name, PropertyKind kind, Func<JToken> get, Action<JToken> set, string typeName = "") =>
            new(name, kind, typeName) { _get = get, _set = set };

        public static VirtualProperty List(string name, Func<int> count, Action<int> resize, Func<int, IProperty> at) =>
            new(name, PropertyKind.List) { _list = (count, resize, at) };

        public static VirtualProperty Link(string name, string typeName, Func<IItem?> get, Action<IItem?> set) =>
            new(name, PropertyKind.Reference, typeName) { _getReference = get, _setReference = set };

        public static VirtualProperty Group(string name, string typeName, Func<IReadOnlyList<IProperty>> fields) =>
            new(name, PropertyKind.Group, typeName) { _fields = fields };

        /// <summary>A group of floats that Unity reads and writes only as a whole.</summary>
        /// <param name="letters">One for each field's name, such as "rgba".</param>
        public static VirtualProperty Floats(
            string name, string typeName, string letters, Func<float[]> get, Action<float[]> set)
        {
            IProperty Field(char letter) => Leaf(
                $"{letter}", PropertyKind.Number, () => Numbers.Of(get()[letters.IndexOf(letter)]), value =>
                {
                    var all = get();
                    all[letters.IndexOf(letter)] = (float)value;
                    set(all);
                });
            return Group(name, typeName, () => Array.ConvertAll(letters.ToCharArray(), Field));
        }

        public void FollowPrefab() => EndOverride?.Invoke();

        public IProperty At(int index) => Elements.At(index);
    }
}
