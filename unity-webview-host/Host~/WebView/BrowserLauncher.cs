using System;
using System.Collections.Generic;
using System.IO;
using System.IO.Pipes;
using System.Linq;

namespace AgentPanel.Host
{
    /// <summary>Starts a headless browser whose only debugging channel is a pipe to the host.</summary>
    internal sealed class BrowserLauncher
    {
        // On Unix the browser takes the pipe as descriptors 3 and 4, and .NET can only pass on 0, 1 and 2.
        private const string MoveDescriptors = "exec \"$0\" \"$@\" 3<&0 4>&1 0</dev/null 1>/dev/null";
        private const int WindowsPipeBytes = 1024 * 1024;

        // Under a compatibility layer Edge starts itself again, without the pipe.
        private static readonly Dictionary<string, string?> Variables = new() { ["__COMPAT_LAYER"] = null };

        private readonly Children children;
        private readonly SerialLoop loop;
        private readonly string workFolder;

        public BrowserLauncher(Children children, SerialLoop loop, string workFolder)
        {
            this.children = children;
            this.loop = loop;
            this.workFolder = workFolder;
        }

        public static List<string> Flags(Platform platform, string profile, bool isRoot)
        {
            var flags = new List<string>
            {
                "--headless",
                "--remote-debugging-pipe",
                "--user-data-dir=" + profile,
                "--no-startup-window",
                // The browser also draws each frame into its own unseen window. The page's size does not depend on it.
                "--window-size=500,100",
                "--no-first-run",
                "--no-default-browser-check",
                "--disable-gpu",
                "--disable-quic",
                "--disable-sync",
                "--disable-extensions",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-breakpad",
                // DevTools compiles each batch for the page as a script, and the cache would keep them all. The space
                // for new objects would grow by 100 MB during one large commit.
                "--js-flags=--no-compilation-cache --max-semi-space-size=2",
                // Given twice, only the last would count.
                "--disable-features=" + string.Join(',', UnwantedFeatures(platform)),
                "--force-color-profile=srgb",
                // Only the window's scale may count. With a dense display's as well, frames are a pixel off.
                "--force-device-scale-factor=1",
                // The page needs no network, so the browser gets none.
                "--no-proxy-server",
                "--host-resolver-rules=MAP * ~NOTFOUND",
                // Without a mouse of its own, a headless browser turns off hover styles.
                "--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4",
            };
            if (platform == Platform.Windows)
            {
                // Elevated, or under a compatibility layer, a browser would start itself again without the pipe.
                flags.Add("--do-not-de-elevate");
                flags.Add("--edge-skip-compat-layer-relaunch");
            }
            else
            {
                // Otherwise the system asks the user to unlock a keyring.
                flags.Add(platform == Platform.MacOS ? "--use-mock-keychain" : "--password-store=basic");
            }

            if (isRoot)
            {
                // Chromium refuses to start its sandbox as root.
                flags.Add("--no-sandbox");
            }

            return flags;
        }

        /// <exception cref="IOException">The browser could not be started.</exception>
        public ChildProcess Start(string browser, List<string> flags, DevTools devTools)
        {
            if (OperatingSystem.IsWindows())
            {
                return StartWithHandles(browser, flags, devTools);
            }

            var command = new Command("/bin/sh", new[] { "-c", MoveDescriptors, browser }.Concat(flags).ToList());
            var child = children.Start(ChildRole.Browser, command, workFolder, Variables, devTools.Feed);
            devTools.Open(child.Input);
            return child;
        }

        private static IEnumerable<string> UnwantedFeatures(Platform platform)
        {
            yield return "WebUIOmniboxPopup";
            yield return "WebUIOmniboxAimPopup";
            yield return "SpareRendererForSitePerProcess";

            // Edge would sign the profile in to the user's account.
            yield return "msForceBrowserSignIn";
            yield return "msImplicitSignin";
            if (platform == Platform.Windows)
            {
                // Edge would list the hidden page in Alt+Tab.
                yield return "msWindowTabManagerPublic";

                // These try a blank Windows password in a new profile, which counts towards locking the account.
                yield return "AutofillAiWalletPrivatePasses";
                yield return "AutofillAmbientAutofill";
            }
            else if (platform == Platform.MacOS)
            {
                // A browser that is killed would leave a clone of its bundle behind.
                yield return "MacAppCodeSignClone";
            }
        }

        private ChildProcess StartWithHandles(string browser, List<string> flags, DevTools devTools)
        {
            // Only the browser's ends are inheritable, and they are closed here before any other child can start.
            var toBrowser = new AnonymousPipeServerStream(
                PipeDirection.Out,
                HandleInheritability.Inheritable,
                WindowsPipeBytes
            );
            var fromBrowser = new AnonymousPipeServerStream(
                PipeDirection.In,
                HandleInheritability.Inheritable,
                WindowsPipeBytes
            );
            try
            {
                var handles =
                    $"--remote-debugging-io-pipes={toBrowser.GetClientHandleAsString()},{fromBrowser.GetClientHandleAsString()}";
                var command = new Command(browser, flags.Append(handles).ToList());
                var child = children.Start(ChildRole.Browser, command, workFolder, Variables, _ => { });
                devTools.Open(new PipeSink(toBrowser));
                _ = new PipeSource(fromBrowser, loop, devTools.Feed);
                return child;
            }
            catch (IOException)
            {
                toBrowser.Dispose();
                fromBrowser.Dispose();
                throw;
            }
            finally
            {
                toBrowser.DisposeLocalCopyOfClientHandle();
                fromBrowser.DisposeLocalCopyOfClientHandle();
            }
        }
    }
}
