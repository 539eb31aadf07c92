using System;
using System.Diagnostics;

namespace AgentPanel.Core
{
    /// <summary>The methods behind the scene tools.</summary>
    internal static class SceneMethods
    {
        private const string EpochKey = "ids.epoch";
        private const int SearchMs = 5000;

        public static void AddTo(
            EditorMethods methods, ISessionStore store, Func<IWorld> world, IAssets assets, IMenus menus)
        {
            // Ids mean other objects in another editor process, so whatever keeps one must know which it is from.
            var epoch = store.Read(EpochKey) ?? Guid.NewGuid().ToString("N");
            store.Write(EpochKey, epoch);
            var paths = new AssetPaths(assets);
            methods.Queries["hierarchy"] = args => HierarchyQuery.Run(world(), args);
            methods.Queries["inspect"] = args => InspectQuery.Run(world(), args);
            methods.Queries["find"] = args =>
            {
                var watch = Stopwatch.StartNew();
                return new FindQuery(world(), assets, () => watch.ElapsedMilliseconds > SearchMs).Run(args);
            };
            methods.Queries["unsavedValues"] = args =>
            {
                var watch = Stopwatch.StartNew();
                return new UnsavedQuery(() => watch.ElapsedMilliseconds > SearchMs).Run(world(), args);
            };
            methods.Queries["previewEdit"] = args => new EditCall(world(), paths, epoch).Preview(args);
            methods.Commands["edit"] = args => new EditCall(world(), paths, epoch).Apply(args);
            methods.Commands["revertChange"] = methods.UserQueries["revertChange"] =
                args => Reverts.Run(world(), paths, epoch, args.Text("revert"));
            methods.Commands["asset"] = args => new AssetCall(world(), assets, paths).Run(args);
            methods.Commands["menu"] = args => MenuCall.Run(world(), menus, paths, args);
        }
    }
}
