using System;
using System.Collections.Generic;

namespace AgentPanel.Core
{
    internal interface IMenus
    {
        /// <returns>False if there is no such item, or it is disabled.</returns>
        bool Execute(string item);

        IEnumerable<string> ItemsUnder(string menu);

        /// <summary>Unity writes a new asset only once its name is confirmed in the Project window.</summary>
        void AcceptNewAssetName();

        /// <returns>An action that gives the keyboard back to the window that has it now.</returns>
        Action RememberFocus();

        /// <summary>Runs the action and gives what it logged. The types are those of src/bridge/logs.ts.</summary>
        List<(string Type, string Message)> LogsDuring(Action action);
    }
}
