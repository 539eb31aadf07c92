using System;
using System.Linq;
using System.Text.Json;
using System.Text.RegularExpressions;

namespace AgentPanel.Host
{
    /// <summary>Which lines a <c>findLines</c> request wants.</summary>
    internal static class LineFilter
    {
        public static Func<string, bool> Read(JsonElement message)
        {
            var (anyOf, without, text) = (message.Texts("anyOf"), message.Texts("without"), message.Text("text"));
            var inValue = message.Optional("inValuesOf") == null
                ? null
                : new Regex(
                    $@"""(?:{string.Join('|', message.Texts("inValuesOf").Select(Regex.Escape))})"": ?""(?:[^""\\]|\\.)*?"
                        + Regex.Escape(text),
                    RegexOptions.IgnoreCase | RegexOptions.CultureInvariant);
            return line =>
                anyOf.Any(line.Contains) && line.Contains(text, StringComparison.OrdinalIgnoreCase)
                    && !without.Any(line.Contains) && inValue?.IsMatch(line) != false;
        }
    }
}
