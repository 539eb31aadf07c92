using System;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>
    /// Lets receipts follow Undo and the user's own edits. It reports a change only once after each reading, so it is
    /// silent while no receipt is reading values.
    /// </summary>
    internal sealed class ChangeWatch
    {
        // A drag in the Inspector is one change, not one a frame.
        private const double SettledAfter = 0.2;

        private readonly EditorServices _services;
        private readonly TickStopwatch _sinceChange;
        private bool _asked;
        private bool _changed;

        public ChangeWatch(EditorServices services, Func<IWorld> world, IAssets assets)
        {
            (_services, _sinceChange) = (services, new TickStopwatch(services.Clock));
            services.Ticked += Tick;
            services.Methods.Queries["readChanges"] = args =>
            {
                (_asked, _changed) = (true, false);
                var reverts = new Reverts(world(), new AssetPaths(assets), SceneMethods.EpochOf(services.Store));
                return new JArray(((JArray)args["reverts"]!).Select(token => ReadOrNull(reverts, (string)token!)));
            };
        }

        public void MayHaveChanged()
        {
            _changed = true;
            _sinceChange.Restart();
        }

        /// <summary>Its scene may be closed, or the object gone.</summary>
        private static JToken ReadOrNull(Reverts reverts, string token)
        {
            try
            {
                return reverts.Read(token);
            }
            catch (RefusalException)
            {
                return JValue.CreateNull();
            }
        }

        private void Tick()
        {
            if (_asked && _changed && _sinceChange.Seconds >= SettledAfter)
            {
                _asked = false;
                _services.Report(EditorReports.ObjectsChanged());
            }
        }
    }
}
