using System;
using System.Collections.Generic;
using System.Linq;

namespace AgentPanel.Core
{
    /// <summary>
    /// Where an element of a list is now. Elements have no identity, so it is told from their values.
    /// </summary>
    internal static class ListPlaces
    {
        private const long MaxComparisons = 4_000_000;

        /// <returns>Null if it was removed, or if another element could as well be the one.</returns>
        public static int? Follow(IReadOnlyList<string> then, int index, IReadOnlyList<string> now)
        {
            if (then.SequenceEqual(now))
            {
                return index;
            }

            var value = then[index];
            var (copiesThen, copiesNow) = (then.Count(one => one == value), now.Count(one => one == value));
            if (Sorted(then).SequenceEqual(Sorted(now)))
            {
                return copiesThen == 1 ? now.ToList().IndexOf(value) : now[index] == value ? index : null;
            }

            if ((long)then.Count * now.Count > MaxComparisons || OnlyPlace(then, index, now) is not { } place)
            {
                return null;
            }

            // A different value counts as the same element, edited in place, only if the old list did not have that
            // value.
            return now[place] == value || (copiesNow < copiesThen && !then.Contains(now[place])) ? place : null;
        }

        private static IEnumerable<string> Sorted(IEnumerable<string> all) =>
            all.OrderBy(one => one, StringComparer.Ordinal);

        /// <summary>
        /// The element's place, if all the shortest ways to edit the old list into the new one agree on it.
        /// </summary>
        private static int? OnlyPlace(IReadOnlyList<string> then, int index, IReadOnlyList<string> now)
        {
            var before = Distances(then.Take(index), now);
            var after = Distances(then.Skip(index + 1).Reverse(), now.Reverse().ToList());
            var removed = Enumerable.Range(0, now.Count + 1)
                .Select(cut => (Place: (int?)null, Cost: before[cut] + 1 + after[now.Count - cut]));
            var kept = now.Select((one, place) => (
                Place: (int?)place, Cost: before[place] + (one == then[index] ? 0 : 1) + after[now.Count - place - 1]));
            var shortest = removed.Concat(kept).GroupBy(way => way.Cost).OrderBy(ways => ways.Key).First().ToList();
            return shortest.Count == 1 ? shortest[0].Place : null;
        }

        /// <summary>The edit distance from the elements to each prefix of the list.</summary>
        private static int[] Distances(IEnumerable<string> elements, IReadOnlyList<string> list)
        {
            var row = Enumerable.Range(0, list.Count + 1).ToArray();
            foreach (var element in elements)
            {
                var diagonal = row[0]++;
                for (var end = 1; end <= list.Count; end++)
                {
                    var replaced = diagonal + (list[end - 1] == element ? 0 : 1);
                    (diagonal, row[end]) = (row[end], Math.Min(replaced, Math.Min(row[end], row[end - 1]) + 1));
                }
            }

            return row;
        }
    }
}
