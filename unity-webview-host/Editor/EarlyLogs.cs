using UnityEditor;

namespace AgentPanel.Editor
{
    /// <summary>
    /// Unity runs such classes before any load method, and so the session starts to listen as early as it can.
    /// Otherwise it would miss errors that the project's own code logs as it loads.
    /// </summary>
    [InitializeOnLoad]
    internal static class EarlyLogs
    {
        static EarlyLogs()
        {
            if (PanelService.IsMainEditor)
            {
                _ = PanelService.Session;
            }
        }
    }
}
