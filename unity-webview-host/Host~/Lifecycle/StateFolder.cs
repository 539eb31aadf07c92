using System;
using System.ComponentModel;
using System.Diagnostics;
using System.IO;
using System.Runtime.InteropServices;
using System.Threading;

namespace AgentPanel.Host
{
    /// <summary>One project's files in the per-user folder.</summary>
    internal sealed record StateFolder(string Root)
    {
        /// <summary>The project's key, which is part of the page's address.</summary>
        public string Key => Path.GetFileName(Root);

        public string Settings => Path.Combine(Root, "settings.json");

        public string Journal => Path.Combine(Root, "journal.jsonl");

        public string Snapshot => Path.Combine(Root, "snapshot.json");

        public string Drafts => Path.Combine(Root, "drafts.json");

        public string Address => Path.Combine(Root, "host.json");

        public string Children => Path.Combine(Root, "children.json");

        public string Tab => Path.Combine(Root, "tab.json");

        public string Log => Path.Combine(Root, "host.log");

        public string Error => Path.Combine(Root, "host-error.txt");

        public string Undo => Path.Combine(Root, "undo.json");

        public string Blobs => Path.Combine(Root, "blobs");

        public string Scratch => Path.Combine(Root, "scratch");

        public string Browsers => Path.Combine(Root, "browsers.json");

        public string BrowserProfile => Path.Combine(Root, "browser");

        /// <summary>
        /// Makes a folder that only the user can enter. On Windows it inherits that from the profile.
        /// </summary>
        public static void CreatePrivate(string folder)
        {
            Directory.CreateDirectory(folder);
            if (!OperatingSystem.IsWindows() && Unix.chmod(folder, Unix.OwnerOnly) != 0)
            {
                var cause = new Win32Exception(Marshal.GetLastWin32Error());
                throw new IOException($"Cannot make {folder} private: {cause.Message}", cause);
            }
        }

        /// <summary>Takes the project's lock, which the system gives back however the host ends.</summary>
        public IDisposable Lock(TimeSpan patience)
        {
            var path = Path.Combine(Root, "host.lock");
            var waited = Stopwatch.StartNew();
            while (true)
            {
                try
                {
                    return new FileStream(path, FileMode.OpenOrCreate, FileAccess.ReadWrite, FileShare.None);
                }
                catch (IOException) when (waited.Elapsed < patience)
                {
                    Thread.Sleep(50);
                }
                catch (IOException error)
                {
                    throw new StartException($"Another host seems to be running for this project. {error.Message}");
                }
            }
        }
    }
}
