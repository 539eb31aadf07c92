using System;

namespace AgentPanel.Core
{
    /// <summary>
    /// Reports the selection and the scene. Reading them allocates, so they are read only after Unity signals a change.
    /// </summary>
    internal sealed class ContextWatch
    {
        private readonly EditorServices _services;
        private readonly Func<(int Selected, string Name, int Key, string? Scene)> _read;
        private (int Selected, string Name, int Key, string? Scene)? _reported;
        private bool _stale;

        public ContextWatch(EditorServices services, Func<(int Selected, string Name, int Key, string? Scene)> read)
        {
            (_services, _read) = (services, read);
            services.Connected += () =>
            {
                (_reported, _stale) = (null, true);
                Tick();
            };
            services.Ticked += Tick;
        }

        public void MayHaveChanged() => _stale = true;

        private void Tick()
        {
            if (!_stale)
            {
                return;
            }

            _stale = false;
            if (_read() is var now && now != _reported)
            {
                _reported = now;
                _services.Report(EditorReports.Context(now.Selected, now.Name, now.Key, now.Scene));
            }
        }
    }
}
