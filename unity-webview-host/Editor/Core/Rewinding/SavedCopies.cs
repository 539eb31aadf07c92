using System;
using System.IO;
using System.Linq;
using System.Security.Cryptography;
using System.Text;
using System.Text.RegularExpressions;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>What a rewind needs, in the project's Library. Each file is named by its SHA-256.</summary>
    internal sealed class SavedCopies
    {
        private const string SuccessorsName = "successors.json";
        private static readonly TimeSpan Life = TimeSpan.FromDays(30);
        private static readonly Regex IsHash = new("^[0-9a-f]{64}$");
        private static bool _tidied;
        private readonly string _folder;

        public SavedCopies(AssetPaths paths) =>
            _folder = Path.Combine(paths.Assets.ProjectFolder, "Library", "AgentPanel", "Rewind");

        public static string HashOfFile(string path)
        {
            using var stream = File.OpenRead(path);
            using var sha = SHA256.Create();
            return Hex(sha.ComputeHash(stream));
        }

        public static string HashOfText(string text)
        {
            using var sha = SHA256.Create();
            return Hex(sha.ComputeHash(Encoding.UTF8.GetBytes(text)));
        }

        /// <returns>Its hash.</returns>
        public string KeepFile(string path) => Keep(HashOfFile(path), copy =>
        {
            // File.Copy would bring along the read-only mark of version control.
            using var from = File.OpenRead(path);
            using var to = File.Create(copy);
            from.CopyTo(to);
        });

        public string Keep(JObject record)
        {
            var text = Json.Write(record);
            return Keep(HashOfText(text), copy => File.WriteAllText(copy, text));
        }

        /// <summary>Null if it has been removed, or is no longer what its name says.</summary>
        public string? PathOf(string hash) =>
            IsHash.IsMatch(hash) && Path.Combine(_folder, hash) is var path && File.Exists(path)
            && HashOfFile(path) == hash ? path : null;

        public JObject? Read(string hash) => PathOf(hash) is { } path ? Json.Parse(File.ReadAllText(path)) : null;

        public JObject ReadSuccessors()
        {
            try
            {
                var path = Path.Combine(_folder, SuccessorsName);
                return File.Exists(path) ? Json.Parse(File.ReadAllText(path)) : new JObject();
            }
            catch (JsonException)
            {
                // Without this record, an object that was brought back counts as gone, and a rewind leaves it alone.
                return new JObject();
            }
        }

        public void WriteSuccessors(JObject successors) => File.WriteAllText(
            Path.Combine(Directory.CreateDirectory(_folder).FullName, SuccessorsName), Json.Write(successors));

        private static string Hex(byte[] bytes) => BitConverter.ToString(bytes).Replace("-", "").ToLowerInvariant();

        private string Keep(string hash, Action<string> write)
        {
            var folder = Directory.CreateDirectory(_folder);
            if (!_tidied)
            {
                _tidied = true;
                folder.GetFiles().Where(file => DateTime.UtcNow - file.LastWriteTimeUtc > Life).ToList()
                    .ForEach(file => file.Delete());
            }

            write(Path.Combine(_folder, hash));
            return hash;
        }
    }
}
