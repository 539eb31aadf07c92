using System;
using System.Linq;

namespace AgentPanel.Core
{
    /// <summary>
    /// A test colour. A wrong colour space moves each of its channels by over 40, and swapped channels show too.
    /// </summary>
    internal static class KnownColour
    {
        // Room for a display's colour profile.
        private const int Tolerance = 16;
        private static readonly byte[] Rgb = { 96, 128, 160 };

        public static HostEvent.Frame Frame(int width, int height)
        {
            var pixels = new byte[width * height * 3];
            for (var at = 0; at < pixels.Length; at++)
            {
                pixels[at] = Rgb[at % 3];
            }

            return new HostEvent.Frame(width, height, pixels);
        }

        /// <param name="seen">Red, green and blue, from 0 to 1.</param>
        public static void Expect(params float[] seen)
        {
            var levels = Array.ConvertAll(seen, channel => (int)Math.Round(channel * 255));
            if (levels.Where((level, at) => Math.Abs(level - Rgb[at]) > Tolerance).Any())
            {
                throw new InvalidOperationException(
                    $"Drew {string.Join(", ", Rgb)}, but the screen has {string.Join(", ", levels)}.");
            }
        }
    }
}
