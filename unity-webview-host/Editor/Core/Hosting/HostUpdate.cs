using System;
using System.IO;
using System.Threading;

namespace AgentPanel.Core
{
    /// <summary>Gets the package's present host ready, beside the older one that is running.</summary>
    internal static class HostUpdate
    {
        public static HostBuild BuildFor(EditorSetup setup, ProjectFiles files, out Toolchain toolchain)
        {
            toolchain = Toolchain.Find(setup.Platform, setup.ContentsPath);
            var package = setup.PackagePath
                ?? throw new HostFailure(
                    HostPhase.BuildFailed, "Agent Panel must be a package, not a folder in Assets.");
            var build = new HostBuild(toolchain, package, files.Hosts);
            OldBuilds.MarkWanted(build.Folder);
            return build;
        }

        /// <returns>Null if the running host is the present one, or the domain is going away.</returns>
        public static HostEvent.Update? Prepare(
            EditorSetup setup, ProjectFiles files, string runningBuild, CancellationToken cancel)
        {
            try
            {
                var build = BuildFor(setup, files, out _);
                OldBuilds.Remove(files.Home, files.Hosts, cancel);
                if (Path.GetFileName(build.Folder) == runningBuild)
                {
                    return null;
                }

                if (!build.Exists)
                {
                    build.Run(cancel);
                }

                return new HostEvent.Update(null);
            }
            catch (Exception error) when (error is not ThreadAbortException)
            {
                return cancel.IsCancellationRequested ? null : new HostEvent.Update(error.Message);
            }
        }
    }
}
