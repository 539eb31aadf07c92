using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>Gives <c>MenuOutcome</c> of src/bridge/scene-queries.ts.</summary>
    internal static class MenuCall
    {
        private const int MaxSelectionShown = 30;
        private const int MaxErrorsShown = 5;
        private const int MaxMessage = 500;
        private const string EndsEditor = "it would quit or restart the editor";

        private static readonly (string Pattern, string Why)[] Refused =
        {
            ("agent ?panel", "it drives Agent Panel itself"),
            ("^(file/(exit|quit|close|(new|open) project)|unity/|assets/reimport all)", EndsEditor),
            ("^file/(?!save project$)", "it opens a dialog or drops unsaved work. Use uap_asset for scenes"),
            ("^edit/(undo|redo)", "it could take back the user's own work. Use uap_edit"),
            ("^edit/(cut|copy|paste|delete|duplicate|rename|select all)",
                "it acts on whichever window has focus. Use uap_edit or uap_asset"),
            ("^edit/(play|pause|step)", "uap_play_mode does that, and waits for the result"),
            ("^(edit/(preferences|clear all|sign )|window/layouts/)", "it changes the user's own set-up"),
            (@"^assets/create/.*(c#|script(?!able)|assembly|testing/)|^assets/import ",
                "it would add code. Use uap_scripts_commit"),
            ("^assets/(delete|rename|cut|paste|move)", "uap_asset does that, without a dialog"),
        };

        public static JObject Run(IWorld world, IMenus menus, AssetPaths paths, JObject args)
        {
            var (addresses, item) = (new Addresses(world), (string?)args["item"]);
            var selection = args["select"]?.Select(address => addresses.Resolve((string)address!))
                .Select(one => one.Node() ?? one).ToList();
            if (item != null)
            {
                Check(item, selection ?? world.Selection, paths);
            }

            using var step = world.Begin(item ?? "Select");
            var before = world.Selection;
            if (selection != null)
            {
                world.Selection = selection;
            }

            var ran = true;
            var logs = menus.LogsDuring(() => ran = item == null || Execute(menus, item));
            step.Commit();
            if (!ran)
            {
                world.Selection = before;
                throw new RefusalException($"The menu item \"{item}\" does not exist, or is disabled for this "
                    + $"selection.{Candidates.Nearest(item!, menus.ItemsUnder(item!.Split('/')[0]))}");
            }

            var selected = world.Selection;
            var outcome = new JObject
            {
                ["selection"] = new JArray(selected.Take(MaxSelectionShown).Select(addresses.WithId)),
                ["selected"] = selected.Count,
            };
            var errors = logs.Where(line => line.Type is not ("log" or "warning"))
                .Select(line => Texts.Cut(line.Message, MaxMessage)).Distinct().Take(MaxErrorsShown).ToList();
            if (errors.Count > 0)
            {
                outcome["errors"] = new JArray(errors);
            }

            return outcome;
        }

        /// <summary>An item that creates something opens a field for its name, and moves the keyboard there.</summary>
        private static bool Execute(IMenus menus, string item)
        {
            var (plain, restoreFocus) = (Plain(item), menus.RememberFocus());
            var ran = menus.Execute(item);
            if (ran && plain.StartsWith("assets/create/", StringComparison.Ordinal))
            {
                menus.AcceptNewAssetName();
            }

            // After a Window item, restoring the focus could hide the tab that it has just opened.
            if (!plain.StartsWith("window/", StringComparison.Ordinal))
            {
                restoreFocus();
            }

            return ran;
        }

        private static string Plain(string item)
        {
            var names = item.Replace('\\', '/').Split('/', StringSplitOptions.RemoveEmptyEntries);
            return string.Join("/", names.Select(name => name.Trim())).Replace("&", "").ToLowerInvariant();
        }

        private static void Check(string item, IEnumerable<IItem> selection, AssetPaths paths)
        {
            var plain = Plain(item);
            if (Refused.FirstOrDefault(rule => Regex.IsMatch(plain, rule.Pattern)).Why is { } why)
            {
                throw new RefusalException($"\"{item}\" is not run: {why}.");
            }

            // The items of this menu act on the selected files.
            if (plain.StartsWith("assets/", StringComparison.Ordinal) && plain != "assets/refresh")
            {
                foreach (var asset in selection.Select(one => one.Asset).Where(asset => asset != ""))
                {
                    paths.CheckWithContents(asset);
                }
            }
        }
    }
}
