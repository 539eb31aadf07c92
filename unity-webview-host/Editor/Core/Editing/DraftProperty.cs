using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>
    /// Stores written references separately, since Unity's sheet cannot hold an object that does not exist yet.
    /// </summary>
    internal sealed class DraftProperty : IProperty
    {
        private readonly Rehearsal _rehearsal;
        private readonly IProperty _real;
        private readonly string _path;
        private readonly Dictionary<string, IItem?> _references;

        public DraftProperty(Rehearsal rehearsal, IProperty real, string path, Dictionary<string, IItem?> references) =>
            (_rehearsal, _real, _path, _references) = (rehearsal, real, path, references);

        public string Name => _real.Name;
        public PropertyKind Kind => _real.Kind;
        public string TypeName => _real.TypeName;
        public bool Overridden => _real.Overridden;
        public IReadOnlyList<string> Choices => TagsAndLayers.ChoicesIn(_rehearsal, _real);
        public JToken Value { get => _real.Value; set => _real.Value = value; }
        public int Count { get => _real.Count; set => _real.Count = value; }
        public bool IsMissing => !_references.ContainsKey(_path) && _real.IsMissing;
        public IReadOnlyList<IProperty> Fields => _real.Fields.Select(one => Child(one, "." + one.Name)).ToList();

        public IItem? Reference
        {
            get => _references.TryGetValue(_path, out var written) ? written
                : _real.Reference is { } real ? _rehearsal.Over(real) : null;
            set
            {
                _references[_path] = value;
                // Other properties may depend on an asset, as blend shapes do on their mesh.
                if (value is DraftItem asset and not (INode or IPart))
                {
                    _real.Reference = asset.Real;
                }
            }
        }

        public IProperty At(int index) => Child(_real.At(index), $"[{index}]");

        private DraftProperty Child(IProperty real, string step) => new(_rehearsal, real, _path + step, _references);
    }
}
