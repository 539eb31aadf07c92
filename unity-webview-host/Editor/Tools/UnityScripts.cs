using System;
using System.Collections.Generic;
using System.Linq;
using AgentPanel.Core;
using UnityEditor;
using UnityEditor.Compilation;

namespace AgentPanel.Editor
{
    internal sealed class UnityScripts : IScriptPipeline
    {
        public bool OutputsStale => EditorApplication.isCompiling || EditorUtility.scriptCompilationFailed;

        public static void Watch(CompileWatch watch)
        {
            CompilationPipeline.compilationStarted += _ => watch.OnStarted(BuildPipeline.isBuildingPlayer);
            CompilationPipeline.compilationFinished += _ => watch.OnFinished();
            CompilationPipeline.assemblyCompilationFinished += (_, messages) =>
            {
                foreach (var error in messages.Where(message => message.type == CompilerMessageType.Error))
                {
                    watch.OnError(error.file, error.line, error.column, error.message);
                }
            };
        }

        public void Refresh() => AssetDatabase.Refresh();

        public void RequestCompile() => CompilationPipeline.RequestScriptCompilation();

        public void DisallowAutoRefresh() => AssetDatabase.DisallowAutoRefresh();

        public void AllowAutoRefresh() => AssetDatabase.AllowAutoRefresh();

        public Toolchain FindToolchain() =>
            Toolchain.Find(PanelService.Platform, EditorApplication.applicationContentsPath);

        // An embedded package's folder need not have the package's name, by which Unity knows it.
        public string? AssemblyOf(string scriptPath) =>
            CompilationPipeline.GetAssemblyNameFromScriptPath(FileUtil.GetLogicalPath(scriptPath));

        public IReadOnlyList<IScriptAssembly> Assemblies() =>
            CompilationPipeline.GetAssemblies(AssembliesType.Editor).Select(one => new ScriptAssembly(one)).ToList();

        private sealed class ScriptAssembly : IScriptAssembly
        {
            private readonly Assembly _assembly;

            public ScriptAssembly(Assembly assembly) => _assembly = assembly;

            public string Name => _assembly.name;
            public string Output => _assembly.outputPath;
            public IEnumerable<string> Dependencies => _assembly.assemblyReferences.Select(other => other.name);
            public IEnumerable<string> Sources => _assembly.sourceFiles.Select(FileUtil.GetPhysicalPath);
            public IEnumerable<string> Defines =>
                _assembly.defines.Concat(ResponseFiles.SelectMany(file => file.Defines));

            public IEnumerable<string> References =>
                _assembly.allReferences.Concat(ResponseFiles.SelectMany(file => file.FullPathReferences));

            public IEnumerable<string> Options => CompilerArguments.Of(Settings)
                .Concat(CompilerArguments.Unsafe(Settings.AllowUnsafeCode))
                .Concat(CompilerArguments.Files("analyzer", Settings.RoslynAnalyzerDllPaths))
                .Concat(ResponseFiles.SelectMany(CompilerArguments.Of));

            private ScriptCompilerOptions Settings => _assembly.compilerOptions;

            private IEnumerable<ResponseFileData> ResponseFiles => (Settings.ResponseFiles ?? Array.Empty<string>())
                .Select(path => CompilerArguments.Read(path, Settings));
        }
    }
}
