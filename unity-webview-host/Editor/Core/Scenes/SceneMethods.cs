using System;
using System.Diagnostics;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>The methods behind the scene tools.</summary>
    internal static class SceneMethods
    {
        private const string EpochKey = "ids.epoch";
        private const int SearchMs = 5000;

        /// <summary>Ids mean other objects in another editor process, so whatever keeps one must know which.</summary>
        public static string EpochOf(ISessionStore store)
        {
            var epoch = store.Read(EpochKey) ?? Guid.NewGuid().ToString("N");
            store.Write(EpochKey, epoch);
            return epoch;
        }

        public static void AddTo(
            EditorMethods methods, ISessionStore store, Func<IWorld> world, IAssets assets, IMenus menus)
        {
            var (epoch, paths) = (EpochOf(store), new AssetPaths(assets));
            methods.Queries["openScenes"] = _ => new JArray(world().Scenes.Select(scene => scene.Path));
            methods.Queries["hierarchy"] = args => HierarchyQuery.Run(world(), args);
            methods.Queries["inspect"] = args => InspectQuery.Run(world(), args);
            methods.LongCalls["find"] = new FindCall(world, assets);
            methods.Queries["unsavedValues"] = args =>
            {
                var watch = Stopwatch.StartNew();
                return new UnsavedQuery(() => watch.ElapsedMilliseconds > SearchMs).Run(world(), args);
            };
            methods.Queries["previewEdit"] = args => new EditCall(world(), paths, epoch).Preview(args);
            methods.Commands["edit"] = args => new EditCall(world(), paths, epoch).Apply(args);
            methods.Commands["revertChange"] = methods.UserQueries["revertChange"] =
                args => new Reverts(world(), paths, epoch).Run(args.Text("revert"));
            methods.Queries["previewRewind"] = args => new RewindCall(world(), paths, epoch, args).Preview();
            methods.Commands["rewind"] = args => new RewindCall(world(), paths, epoch, args).Apply();
            methods.Commands["asset"] = args => new AssetCall(world(), assets, paths, epoch).Run(args);
            methods.Commands["menu"] = args => MenuCall.Run(world(), menus, paths, args);
        }
    }
}
