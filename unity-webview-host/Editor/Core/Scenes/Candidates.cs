using System;
using System.Collections.Generic;
using System.Linq;

namespace AgentPanel.Core
{
    /// <summary>What a wrong or ambiguous name may have meant.</summary>
    internal static class Candidates
    {
        private const int Shown = 12;
        private const int MaxLength = 200;

        public static string List<T>(IReadOnlyCollection<T> all, Func<T, string> describe) =>
            string.Join(", ", all.Take(Shown).Select(one => Texts.Cut(describe(one), MaxLength)))
            + (all.Count > Shown ? $" and {all.Count - Shown} more" : "");

        /// <summary>
        /// A sentence that lists the nearest names, with a leading space. Empty if there is nothing to offer.
        /// </summary>
        public static string Nearest<T>(
            string wanted, IEnumerable<T> all, Func<T, string> name, Func<T, string> describe)
        {
            var plain = Plain(wanted);
            var nearest = all.OrderBy(one => Distance(plain, Plain(name(one)))).ToList();
            return nearest.Count == 0 ? "" : $" Nearest: {List(nearest, describe)}.";
        }

        public static string Nearest(string wanted, IEnumerable<string> names) =>
            Nearest(wanted, names, name => name, name => name);

        /// <summary>The name itself, or else the first that differs only in its spelling.</summary>
        public static string? Match(IReadOnlyList<string> names, string wanted) =>
            names.FirstOrDefault(name => name == wanted) ?? names.FirstOrDefault(name => Plain(name) == Plain(wanted));

        /// <summary>One spelling for <c>m_MoveSpeed</c>, <c>_moveSpeed</c> and <c>Move Speed</c>.</summary>
        public static string Plain(string name) => (name.StartsWith("m_", StringComparison.Ordinal) ? name[2..] : name)
            .Replace("_", "").Replace(" ", "").ToLowerInvariant();

        /// <summary>
        /// The edit distance between the names. A name that contains the wanted one is a single edit away.
        /// </summary>
        private static int Distance(string wanted, string name)
        {
            if (name.Contains(wanted))
            {
                return name == wanted ? 0 : 1;
            }

            var row = Enumerable.Range(0, Math.Min(name.Length, MaxLength) + 1).ToArray();
            foreach (var letter in wanted.Take(MaxLength))
            {
                var diagonal = row[0]++;
                for (var at = 1; at < row.Length; at++)
                {
                    var replaced = diagonal + (name[at - 1] == letter ? 0 : 1);
                    (diagonal, row[at]) = (row[at], Math.Min(replaced, Math.Min(row[at], row[at - 1]) + 1));
                }
            }

            return row[^1];
        }
    }
}
