using System;
using System.IO;
using System.Linq;
using System.Runtime.InteropServices;
using System.Text;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>
    /// One project's files in the per-user folder. Its methods do I/O: keep them off the main thread.
    /// </summary>
    internal sealed class ProjectFiles
    {
        private const int OwnerOnly = 0b111_000_000;

        // The first line of the host's NewerDataException.
        private const string NewerDataHeading = "Saved by a newer Agent Panel:";
        private readonly Platform _platform;

        public ProjectFiles(Platform platform, string home, string projectPath)
        {
            _platform = platform;
            Home = Path.GetFullPath(home);
            Hosts = Path.Combine(Home, "hosts");
            State = Path.Combine(Home, "projects", UserFolder.ProjectKey(platform, projectPath));
        }

        public string Home { get; }
        public string Hosts { get; }
        public string State { get; }
        public string HostLog => Path.Combine(State, "host.log");
        private string HostError => Path.Combine(State, "host-error.txt");

        public void CreateFolders()
        {
            // A folder that the user chose, and may use for other things, keeps its mode.
            if (!Directory.Exists(Home))
            {
                CreatePrivate(Home);
            }

            CreatePrivate(Hosts);
            CreatePrivate(Path.Combine(Home, "projects"));
            CreatePrivate(State);
        }

        public HostAddress? ReadHostAddress() => HostAddress.From(ReadJson("host.json"));

        /// <summary>On a full disk the file is made, and stays empty.</summary>
        public string? ReadHostError() => ReadText(HostError)?.Trim() is { Length: > 0 } error ? error : null;

        /// <summary>The files, one a line, if the last host refused them as a newer release's.</summary>
        public string? ReadNewerFiles() =>
            ReadHostError() is { } error && error.StartsWith(NewerDataHeading, StringComparison.Ordinal)
                ? error[NewerDataHeading.Length..].Trim()
                : null;

        public void ClearHostError() => File.Delete(HostError);

        /// <summary>Null when the setting leaves the choice to the system.</summary>
        public Language? ReadLanguage()
        {
            var setting = ReadJson("settings.json")?.Properties().LastOrDefault(key => Folded(key.Name) == "language");
            return Folded((setting?.Value as JValue)?.Value as string ?? "") switch
            {
                "en" => Language.English,
                "ja" => Language.Japanese,
                _ => null,
            };
        }

        /// <summary>
        /// Folds width and case as the Worker does for the settings. Normalize would throw on some characters.
        /// </summary>
        private static string Folded(string text) => string
            .Concat(text.Select(letter => letter is >= '\uFF01' and <= '\uFF5E' ? (char)(letter - 0xFEE0) : letter))
            .Trim()
            .ToLowerInvariant();

        private JObject? ReadJson(string name)
        {
            try
            {
                return ReadText(Path.Combine(State, name)) is { } text ? Json.Parse(text) : null;
            }
            catch (JsonException)
            {
                // The file's owner reports or replaces a damaged file.
                return null;
            }
        }

        private static string? ReadText(string path)
        {
            try
            {
                // On Windows a narrower share mode would stop the host from replacing the file.
                using var reader = new StreamReader(
                    new FileStream(path, FileMode.Open, FileAccess.Read, FileShare.ReadWrite | FileShare.Delete));
                return reader.ReadToEnd();
            }
            catch (Exception error) when (error is IOException or UnauthorizedAccessException)
            {
                return null;
            }
        }

        private void CreatePrivate(string folder)
        {
            Directory.CreateDirectory(folder);
            // On Windows the folder inherits the profile's access list.
            if (_platform != Platform.Windows && ChangeMode(Encoding.UTF8.GetBytes(folder + "\0"), OwnerOnly) != 0)
            {
                // Mono's Win32Exception would read the number as one of Windows'.
                var cause = Marshal.PtrToStringAnsi(DescribeError(Marshal.GetLastWin32Error()));
                throw new IOException($"Cannot make {folder} private: {cause}");
            }
        }

        [DllImport("libc", EntryPoint = "chmod", SetLastError = true)]
        private static extern int ChangeMode(byte[] path, int mode);

        [DllImport("libc", EntryPoint = "strerror")]
        private static extern IntPtr DescribeError(int number);
    }
}
