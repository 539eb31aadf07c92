using System;
using System.IO;
using System.Linq;
using System.Text.Json;

namespace AgentPanel.Host
{
    /// <summary>The versions of one kind of file, and the way from each to the next.</summary>
    internal sealed class StoredFormat
    {
        private readonly Func<string, string>[] migrations;

        /// <param name="migrations">
        /// Each turns one version's JSON into the next one's. The first takes version 1.
        /// </param>
        public StoredFormat(params Func<string, string>[] migrations) => this.migrations = migrations;

        public int Version => migrations.Length + 1;

        /// <exception cref="NewerDataException">A newer release wrote the file.</exception>
        /// <exception cref="InvalidDataException">No release did.</exception>
        public int VersionOf(string path, JsonElement content)
        {
            var version = content.Int("version");
            if (version > Version)
            {
                throw new NewerDataException(new[] { path });
            }

            return version >= 1 ? version : throw new InvalidDataException($"There is no version {version}.");
        }

        public string Migrate(string json, int fromVersion) =>
            migrations.Skip(fromVersion - 1).Aggregate(json, (older, migrate) => migrate(older));

        /// <summary>A whole file's content, as the present version has it.</summary>
        public JsonElement Read(string path)
        {
            var text = ShortLocks.Read(() => File.ReadAllText(path));
            var content = Json.Parse(text);
            var version = VersionOf(path, content);
            return version == Version ? content : Json.Parse(Migrate(text, version));
        }
    }
}
