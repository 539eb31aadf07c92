using System;

namespace UnityEditor
{
    /// <summary>The Project window, as far as it names new assets.</summary>
    internal sealed class ProjectBrowser : EditorWindow
    {
        private Action? _create;

        internal static ProjectBrowser Instance { get; } = new();

        public void EndRenaming()
        {
            var create = _create;
            _create = null;
            create?.Invoke();
        }

        /// <summary>It takes the keyboard, and nothing is written until the name is confirmed.</summary>
        internal void BeginNaming(Action create)
        {
            EndRenaming();
            Focus();
            _create = create;
        }
    }
}
