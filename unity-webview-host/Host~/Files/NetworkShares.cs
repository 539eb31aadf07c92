using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;

namespace AgentPanel.Host
{
    /// <summary>
    /// Judges Windows paths by their text. Merely looking at a share connects to it, with the user's credentials.
    /// </summary>
    internal sealed class NetworkShares
    {
        private const string DevicePrefix = @"^(\\\\[?.]|\\\?\?)\\";

        private readonly HashSet<string> own;

        /// <param name="ownFolders">The shares that these are on may be visited.</param>
        public NetworkShares(IEnumerable<string> ownFolders) =>
            own = ownFolders.Select(ShareOf).OfType<string>().ToHashSet(StringComparer.OrdinalIgnoreCase);

        public bool MayVisit(string path) => ShareOf(path) is not { } share || own.Contains(share);

        /// <returns>The server and share, or the whole path of a device. Null for a path on a drive.</returns>
        private static string? ShareOf(string path)
        {
            var plain = Regex.Replace(path.Replace('/', '\\'), DevicePrefix + @"UNC\\", @"\\", RegexOptions.IgnoreCase);
            if (Regex.IsMatch(plain, DevicePrefix))
            {
                return Regex.IsMatch(plain, DevicePrefix + @"[A-Za-z]:\\") ? null : plain;
            }

            return plain.StartsWith(@"\\", StringComparison.Ordinal)
                ? string.Join('\\', plain.Split('\\').Take(4))
                : null;
        }
    }
}
