using System.Collections.Generic;
using System.Linq;
using AgentPanel.Core;
using UnityEditor;
using UnityEditor.Compilation;

namespace AgentPanel.Editor
{
    internal sealed class UnityScripts : IScriptPipeline
    {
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
            private static readonly string[] Unsafe = { "-unsafe" };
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

            public IEnumerable<string> Options => new[] { "-langversion:" + Settings.LanguageVersion }
                .Concat(Settings.AllowUnsafeCode || ResponseFiles.Any(file => file.Unsafe) ? Unsafe : None)
                .Concat(Files("analyzer", Settings.RoslynAnalyzerDllPaths))
                .Concat(Files("additionalfile", Settings.RoslynAdditionalFilePaths))
                .Concat(Files("ruleset", Settings.RoslynAnalyzerRulesetPath))
                .Concat(Files("analyzerconfig", Settings.AnalyzerConfigPath))
                .Concat(Settings.AdditionalCompilerArguments ?? None)
                .Concat(ResponseFiles.SelectMany(file => file.OtherArguments));

            private static string[] None => System.Array.Empty<string>();
            private ScriptCompilerOptions Settings => _assembly.compilerOptions;

            // Unity's reader, since it also finds a reference that is given by its bare name.
            private IEnumerable<ResponseFileData> ResponseFiles => (Settings.ResponseFiles ?? None).Select(path =>
                CompilationPipeline.ParseResponseFile(
                    path, UnityEditorAdapter.ProjectPath,
                    CompilationPipeline.GetSystemAssemblyDirectories(Settings.ApiCompatibilityLevel)));

            private static IEnumerable<string> Files(string option, params string[]? paths) => (paths ?? None)
                .Where(path => !string.IsNullOrEmpty(path))
                .Select(path => $"-{option}:\"{FileUtil.GetPhysicalPath(path)}\"");
        }
    }
}
