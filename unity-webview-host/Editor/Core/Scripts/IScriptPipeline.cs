using System.Collections.Generic;

namespace AgentPanel.Core
{
    /// <summary>Unity's importing and compiling. For the main thread only.</summary>
    internal interface IScriptPipeline
    {
        /// <summary>The last compile failed, or has not ended.</summary>
        bool OutputsStale { get; }

        void Refresh();

        void RequestCompile();

        void DisallowAutoRefresh();

        void AllowAutoRefresh();

        Toolchain FindToolchain();

        /// <summary>The name of the script's assembly, which may end in ".dll". The script need not exist.</summary>
        string? AssemblyOf(string scriptPath);

        IReadOnlyList<IScriptAssembly> Assemblies();
    }

    /// <summary>
    /// <c>ScriptAssembly</c> of src/bridge/editor-messages.ts. Most are never asked for more than a name.
    /// </summary>
    internal interface IScriptAssembly
    {
        string Name { get; }
        string Output { get; }
        IEnumerable<string> Dependencies { get; }
        IEnumerable<string> Sources { get; }
        IEnumerable<string> References { get; }
        IEnumerable<string> Defines { get; }
        IEnumerable<string> Options { get; }
    }
}
