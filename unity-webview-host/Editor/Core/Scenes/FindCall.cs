using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>Gives <c>FindPage</c> of src/bridge/scene-queries.ts.</summary>
    internal sealed class FindCall : ILongCall
    {
        private const int MaxText = 500;
        private const int SliceMs = 8;
        private const int NewsEveryMs = 500;
        private readonly Func<IWorld> _world;
        private readonly IAssets _assets;
        private readonly Func<long> _nowMs;

        // The searches under way, by the key in each call's progress. After a reload, a search begins again.
        private readonly Dictionary<string, ReferenceSearch> _searches = new();

        public FindCall(Func<IWorld> world, IAssets assets, Func<long>? nowMs = null)
        {
            var watch = Stopwatch.StartNew();
            (_world, _assets, _nowMs) = (world, assets, nowMs ?? (() => watch.ElapsedMilliseconds));
        }

        public JObject Begin(JObject args) => new() { ["args"] = args, ["key"] = Guid.NewGuid().ToString("N") };

        public JToken? Poll(JObject progress)
        {
            if (progress["args"] is not JObject args)
            {
                return new JObject();
            }

            var (query, folder) = ((string?)args["query"] ?? "", ((string?)args["folder"])?.TrimEnd('/'));
            bool Matches(string? text) => text?.Contains(query, StringComparison.OrdinalIgnoreCase) == true;
            return args.Text("kind") switch
            {
                "assets" => Page.Of(
                    _assets.Search(query, Checked(folder) ?? "Assets").Distinct()
                        .OrderBy(path => path, StringComparer.Ordinal),
                    args, path => Row(path, _assets.TypeAt(path))),
                "components" => Page.Of(
                    _world().ComponentTypes.Where(type => !type.IsAbstract && Matches(type.FullName))
                        .OrderBy(type => type.FullName, StringComparer.Ordinal),
                    args, type => Row(type.FullName!, type.Assembly.GetName().Name!)),
                "packages" => Page.Of(
                    _assets.Packages.Where(one => Matches(one.Name)).OrderBy(one => one.Name, StringComparer.Ordinal),
                    args, one => Row(one.Name, $"{one.Version}, {one.Source}")),
                "references" => SearchOn(progress, query, folder) is { } search
                    ? Page.Of(search.Found, args, found => Row(found.Name, found.Detail))
                    : null,
                var other => throw new RefusalException($"There is no kind \"{other}\"."),
            };
        }

        public string Cancel(JObject progress)
        {
            _searches.Remove(progress.Text("key"));
            progress.Remove("args");
            return "The search was stopped.";
        }

        /// <summary>Works for a part of one frame. Null until the search has ended.</summary>
        private ReferenceSearch? SearchOn(JObject progress, string address, string? folder)
        {
            var (world, key, start) = (_world(), progress.Text("key"), _nowMs());
            // The search is put back only if it goes on, so one that throws is not kept.
            if (!_searches.Remove(key, out var search))
            {
                search = new ReferenceSearch(world, _assets, address, Checked(folder));
                progress["toldAt"] = start;
            }

            var addresses = new Addresses(world);
            do
            {
                if (!search.Step(world, addresses))
                {
                    return search;
                }
            }
            while (_nowMs() - start < SliceMs);

            _searches[key] = search;
            if (start - (long)progress["toldAt"]! >= NewsEveryMs)
            {
                progress["toldAt"] = start;
                progress[CallRunner.News] = new JObject
                {
                    ["done"] = search.Done,
                    ["total"] = search.Total,
                    ["current"] = Texts.Cut(search.Current, MaxText),
                };
            }

            return null;
        }

        private string? Checked(string? folder) => folder != null && _assets.TypeAt(folder) != IAssets.Folder
            ? throw new RefusalException($"There is no folder {folder}.")
            : folder;

        private static JObject Row(string name, string? detail) =>
            new() { ["name"] = Texts.Cut(name, MaxText), ["detail"] = Texts.Cut(detail ?? "", MaxText) };
    }
}
