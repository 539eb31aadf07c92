using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Security.Cryptography;
using System.Text;
using System.Threading;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>
    /// Turns the package's Host~ and Web~ into a folder named by their content. The folder appears by one rename,
    /// so it is whole or absent, whatever other editors and reloads do meanwhile.
    /// </summary>
    internal sealed class HostBuild
    {
        private const string AssemblyName = "AgentPanelHost";
        private const string SourceFolder = "Host~";
        private const string WebFolder = "Web~";
        private const string StagingSuffix = ".staging";
        private const string Options =
            "-nologo -nostdlib -target:exe -langversion:9 -nullable:enable -unsafe -optimize -deterministic "
            + "-debug:embedded -codepage:65001 -out:" + AssemblyName + ".dll";

        private readonly Toolchain _toolchain;
        private readonly string _hosts;

        // Read once, so that a package update in mid-build cannot put other content under this hash.
        private readonly List<(string Name, byte[] Content)> _files;

        public HostBuild(Toolchain toolchain, string packagePath, string hosts)
        {
            _toolchain = toolchain;
            _hosts = hosts;
            _files = Read(packagePath, SourceFolder, "*.cs").Concat(Read(packagePath, WebFolder, "*")).ToList();
            Folder = Path.Combine(hosts, ContentHash());
        }

        public string Folder { get; }
        public string Assembly => Path.Combine(Folder, AssemblyName + ".dll");
        public string Web => Path.Combine(Folder, WebFolder);
        public bool Exists => File.Exists(Assembly);

        /// <summary>A new name beside the folder. What is left under it is removed by a later build.</summary>
        public static string StagingFor(string folder) =>
            $"{folder}.{Guid.NewGuid().ToString("N")[..8]}{StagingSuffix}";

        public void Run(CancellationToken cancel)
        {
            RemoveAbandonedStaging();
            var staging = StagingFor(Folder);
            try
            {
                Stage(staging, cancel);
                Compiler.Run(_toolchain, staging, "build.rsp", cancel);
                MoveIntoPlace(staging, cancel);
            }
            catch (IOException) when (Exists)
            {
                // Another editor finished the same build first.
            }
            finally
            {
                TryDelete(staging);
            }
        }

        /// <summary>
        /// On Windows a virus scanner holds new files for a moment, and their folder cannot be renamed.
        /// </summary>
        private void MoveIntoPlace(string staging, CancellationToken cancel)
        {
            for (var triesLeft = 30; ; triesLeft--)
            {
                try
                {
                    Directory.Move(staging, Folder);
                    return;
                }
                catch (Exception error) when (
                    error is IOException or UnauthorizedAccessException && triesLeft > 0 && !Exists)
                {
                    cancel.WaitHandle.WaitOne(100);
                    cancel.ThrowIfCancellationRequested();
                }
            }
        }

        private void Stage(string staging, CancellationToken cancel)
        {
            foreach (var (name, content) in _files)
            {
                cancel.ThrowIfCancellationRequested();
                var path = Path.Combine(staging, name);
                Directory.CreateDirectory(Path.GetDirectoryName(path)!);
                File.WriteAllBytes(path, content);
            }

            var sources =
                _files.Select(file => file.Name).Where(name => name.StartsWith(SourceFolder, StringComparison.Ordinal));
            var arguments = _toolchain.References().Select(path => $"-reference:\"{path}\"")
                .Concat(sources.Select(name => $"\"{name}\""))
                .Prepend(Options);
            File.WriteAllLines(Path.Combine(staging, "build.rsp"), arguments, Encoding.UTF8);
            File.WriteAllText(Path.Combine(staging, AssemblyName + ".runtimeconfig.json"), RuntimeConfig());
        }

        private string RuntimeConfig() => Json.Write(new JObject
        {
            ["runtimeOptions"] = new JObject
            {
                ["framework"] =
                    new JObject { ["name"] = "Microsoft.NETCore.App", ["version"] = _toolchain.FrameworkVersion },
                ["configProperties"] = new JObject
                {
                    // The host formats nothing for people, and this way needs no ICU on the machine.
                    ["System.Globalization.Invariant"] = true,
                    // Its work comes in short bursts, so profiling and spinning only take time from the browser.
                    ["System.Runtime.TieredPGO"] = false,
                    ["System.Threading.ThreadPool.UnfairSemaphoreSpinLimit"] = 0,
                    // Frames and snapshots leave large buffers behind, which .NET would let pile up in a long chat.
                    // The live heap is small, so collecting all of it at once takes only a short pause.
                    ["System.GC.Concurrent"] = false,
                    ["System.GC.ConserveMemory"] = 7,
                },
            },
        });

        private string ContentHash()
        {
            using var hash = IncrementalHash.CreateHash(HashAlgorithmName.SHA256);
            hash.AppendData(Encoding.UTF8.GetBytes(Options + RuntimeConfig()));
            foreach (var (name, content) in _files)
            {
                hash.AppendData(Encoding.UTF8.GetBytes($"\0{name}\0{content.Length}\0"));
                hash.AppendData(content);
            }

            return UserFolder.ShortHex(hash.GetHashAndReset());
        }

        private static IEnumerable<(string, byte[])> Read(string packagePath, string folder, string pattern)
        {
            var root = Path.Combine(packagePath, folder);
            if (!Directory.Exists(root))
            {
                throw new HostFailure(HostPhase.BuildFailed, $"The package has no {folder} folder: {root}");
            }

            return Directory.GetFiles(root, pattern, SearchOption.AllDirectories)
                .Select(path => folder + path[root.Length..].Replace(Path.DirectorySeparatorChar, '/'))
                .OrderBy(name => name, StringComparer.Ordinal)
                .Select(name => (name, File.ReadAllBytes(Path.Combine(packagePath, name))));
        }

        private void RemoveAbandonedStaging()
        {
            foreach (var folder in Directory.GetDirectories(_hosts, "*" + StagingSuffix))
            {
                if (DateTime.UtcNow - Directory.GetLastWriteTimeUtc(folder) > TimeSpan.FromHours(1))
                {
                    TryDelete(folder);
                }
            }
        }

        private static void TryDelete(string folder)
        {
            try
            {
                Directory.Delete(folder, recursive: true);
            }
            catch (Exception error) when (error is IOException or UnauthorizedAccessException)
            {
                // Already renamed, or still in use by a dying compiler. A later build removes what is left.
            }
        }
    }
}
