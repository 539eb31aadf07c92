using System;
using System.Collections.Generic;
using System.Text;
using System.Text.Json;

namespace AgentPanel.Host
{
    /// <summary>The <c>unread</c> of a spawn: JSON strings that are emptied when long, and so never copied.</summary>
    internal static class LongValues
    {
        public const int LongBytes = 256 * 1024;

        /// <summary>A path is the keys from the line's top down, joined by dots.</summary>
        public static string TextWithout(ReadOnlySpan<byte> line, IReadOnlyList<string> paths)
        {
            var cuts = new SortedList<int, int>();
            for (var index = 0; line.Length > LongBytes && index < paths.Count; index++)
            {
                if (StringAt(line, paths[index]) is var (start, length) && length > LongBytes)
                {
                    cuts[start] = length;
                }
            }

            var (text, from) = ("", 0);
            foreach (var (start, length) in cuts)
            {
                text += Encoding.UTF8.GetString(line[from..start]);
                from = start + length;
            }

            return text + Encoding.UTF8.GetString(line[from..]);
        }

        private static (int Start, int Length)? StringAt(ReadOnlySpan<byte> line, string path)
        {
            var reader = new Utf8JsonReader(line);
            try
            {
                reader.Read();
                foreach (var key in path.Split('.'))
                {
                    if (reader.TokenType != JsonTokenType.StartObject || !MoveToValue(ref reader, key))
                    {
                        return null;
                    }
                }
            }
            catch (JsonException)
            {
                return null;
            }

            return reader.TokenType == JsonTokenType.String
                ? ((int)reader.TokenStartIndex + 1, reader.ValueSpan.Length)
                : null;
        }

        private static bool MoveToValue(ref Utf8JsonReader reader, string key)
        {
            var wanted = Encoding.UTF8.GetBytes(key);
            while (reader.Read() && reader.TokenType == JsonTokenType.PropertyName)
            {
                if (reader.ValueSpan.SequenceEqual(wanted))
                {
                    return reader.Read();
                }

                reader.Skip();
            }

            return false;
        }
    }
}
