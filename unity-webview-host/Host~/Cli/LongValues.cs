using System;
using System.Collections.Generic;
using System.Text;

namespace AgentPanel.Host
{
    /// <summary>The <c>unread</c> of a spawn: JSON strings that are emptied when long, and so never copied.</summary>
    internal static class LongValues
    {
        public const int LongBytes = 256 * 1024;

        public static string TextWithout(ReadOnlySpan<byte> line, IReadOnlyList<string> keys)
        {
            for (var index = 0; line.Length > LongBytes && index < keys.Count; index++)
            {
                // Inside a string its quotes would be escaped, so this finds only a key.
                var opening = Encoding.UTF8.GetBytes($"\"{keys[index]}\":\"");
                var start = line.IndexOf(opening) + opening.Length;
                var end = start;
                while (start >= opening.Length && end < line.Length && line[end] != '"')
                {
                    end += line[end] == '\\' ? 2 : 1;
                }

                if (end - start > LongBytes && end < line.Length)
                {
                    return TextWithout(line[..start], keys) + TextWithout(line[end..], keys);
                }
            }

            return Encoding.UTF8.GetString(line);
        }
    }
}
