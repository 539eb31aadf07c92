using System;
using System.Buffers.Binary;
using System.Collections.Generic;
using System.IO;

namespace AgentPanel.Host
{
    /// <summary>Finds any of many runs of bytes, in one pass however many they are.</summary>
    internal sealed class Words
    {
        private const int KeyLength = sizeof(uint);

        // The words are indexed by their last bytes, since many begin alike.
        private readonly List<byte[]>?[] byEnding = new List<byte[]>?[1 << 16];

        public Words(IEnumerable<byte[]> words)
        {
            foreach (var word in words)
            {
                if (word.Length < KeyLength)
                {
                    throw new InvalidDataException($"A word to search for needs {KeyLength} bytes or more.");
                }

                (byEnding[Slot(BinaryPrimitives.ReadUInt32BigEndian(word.AsSpan(^KeyLength)))] ??= new()).Add(word);
            }
        }

        /// <summary>The position just after the first match to end, or -1 if there is none.</summary>
        public int EndOfFirst(ReadOnlySpan<byte> text)
        {
            var last = 0u;
            for (var at = 0; at < text.Length; at++)
            {
                last = (last << 8) | text[at];
                if (byEnding[Slot(last)] is { } words && EndsWithAny(text[..(at + 1)], words))
                {
                    return at + 1;
                }
            }

            return -1;
        }

        private static uint Slot(uint bytes) => unchecked(bytes * 2654435761u) >> 16;

        private static bool EndsWithAny(ReadOnlySpan<byte> text, List<byte[]> words)
        {
            foreach (var word in words)
            {
                if (text.EndsWith(word))
                {
                    return true;
                }
            }

            return false;
        }
    }
}
