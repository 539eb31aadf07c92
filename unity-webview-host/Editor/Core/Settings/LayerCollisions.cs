using System.Collections.Generic;
using System.Linq;

namespace AgentPanel.Core
{
    internal static class LayerCollisions
    {
        /// <summary>The physics matrix as <c>collisions.Enemy.Pickup</c>. Unity stores each pair twice.</summary>
        public static IProperty Over(IProperty matrix, IReadOnlyList<string> names)
        {
            void Set(int row, int column, bool collides) => matrix.At(row).Value =
                ((long)matrix.At(row).Value & ~(1L << column)) | (collides ? 1L << column : 0);
            IProperty Pair(int row, int column) => VirtualProperty.Leaf(
                names[column], PropertyKind.Boolean, () => (((long)matrix.At(row).Value >> column) & 1) != 0, value =>
                {
                    Set(row, column, (bool)value);
                    Set(column, row, (bool)value);
                });
            var named = Enumerable.Range(0, Layers.Count).Where(layer => names[layer] != "").ToList();
            return VirtualProperty.Group("collisions", "", () => named.ConvertAll(row =>
                VirtualProperty.Group(names[row], "", () => named.ConvertAll(column => Pair(row, column)))));
        }
    }
}
