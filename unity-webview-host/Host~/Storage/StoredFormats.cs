using System;
using System.IO;
using System.Linq;

namespace AgentPanel.Host
{
    /// <summary>The formats of the host's files. To change one, add a migration to its list.</summary>
    internal static class StoredFormats
    {
        /// <summary>Its migrations take one event each.</summary>
        public static readonly StoredFormat Journal = new(
            // Version 2 has `build` in hostStarted, and records that a version 1 Worker would misread.
            // The Worker knows older events by their lack of `build`, so they stay as they are.
            journalEvent => journalEvent
        );

        /// <summary>Only the envelope. The Worker's state in it has versions of its own.</summary>
        public static readonly StoredFormat Snapshot = new();

        /// <summary>Only the list. Each draft's body has the page's version.</summary>
        public static readonly StoredFormat Drafts = new();

        public static readonly StoredFormat Children = new();

        public static readonly StoredFormat Tab = new();

        public static readonly StoredFormat Undo = new();

        public static readonly StoredFormat Browsers = new();

        /// <summary>The list of a large blob's parts.</summary>
        public static readonly StoredFormat Parts = new();

        /// <summary>
        /// host.json means nothing once its host is gone, so the next host replaces it whatever its version.
        /// </summary>
        public static readonly StoredFormat Address = new();

        /// <summary>The files belong together, so this checks them all before any is written.</summary>
        public static void RefuseNewerFiles(StateFolder state)
        {
            var checks = new (string Path, Action<string> CheckVersion)[]
            {
                (state.Journal, path => Journal.VersionOf(path, Json.Parse(FirstLine(path)))),
                (state.Snapshot, WholeFile(Snapshot)),
                (state.Drafts, WholeFile(Drafts)),
                (state.Children, WholeFile(Children)),
                (state.Tab, WholeFile(Tab)),
                (state.Undo, WholeFile(Undo)),
                (state.Browsers, WholeFile(Browsers)),
            };
            var newer = checks.Where(file => IsNewer(file.Path, file.CheckVersion)).Select(file => file.Path).ToList();
            if (newer.Count > 0)
            {
                throw new NewerDataException(newer);
            }
        }

        private static string FirstLine(string path) => File.ReadLines(path).FirstOrDefault() ?? "";

        private static Action<string> WholeFile(StoredFormat format) =>
            path => format.VersionOf(path, Json.Parse(File.ReadAllText(path)));

        private static bool IsNewer(string path, Action<string> checkVersion)
        {
            try
            {
                return ShortLocks.Read(() =>
                {
                    checkVersion(path);
                    return false;
                });
            }
            catch (NewerDataException)
            {
                return true;
            }
            catch (Exception error) when (Json.IsMalformed(error) || StoredFile.IsFileError(error))
            {
                // Its owner deals with a file that is missing, locked or damaged.
                return false;
            }
        }
    }
}
