using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEditor.Compilation;

namespace AgentPanel.Editor
{
    /// <summary>Unity's compiler settings, as they would stand in a response file.</summary>
    internal static class CompilerArguments
    {
        private static readonly string[] UnsafeOption = { "-unsafe" };

        /// <summary>Leaves out unsafe code and analysers, which follow from the assembly's definition.</summary>
        public static IEnumerable<string> Of(ScriptCompilerOptions settings) =>
            new[] { "-langversion:" + settings.LanguageVersion }
                .Concat(Files("additionalfile", settings.RoslynAdditionalFilePaths))
                .Concat(Files("ruleset", settings.RoslynAnalyzerRulesetPath))
                .Concat(Files("analyzerconfig", settings.AnalyzerConfigPath))
                .Concat(settings.AdditionalCompilerArguments ?? Array.Empty<string>());

        public static IEnumerable<string> Of(ResponseFileData file) => Unsafe(file.Unsafe).Concat(file.OtherArguments);

        public static IEnumerable<string> Unsafe(bool allowed) => allowed ? UnsafeOption : Array.Empty<string>();

        public static IEnumerable<string> Files(string option, params string[]? paths) =>
            OnDisk(paths).Select(path => $"-{option}:\"{path}\"");

        public static IEnumerable<string> OnDisk(IEnumerable<string>? paths) => (paths ?? Array.Empty<string>())
            .Where(path => !string.IsNullOrEmpty(path)).Select(FileUtil.GetPhysicalPath);

        /// <summary>Uses Unity's own reader, which also finds a reference that is given by its bare name.</summary>
        public static ResponseFileData Read(string responseFile, ScriptCompilerOptions settings) =>
            CompilationPipeline.ParseResponseFile(
                responseFile, UnityEditorAdapter.ProjectPath,
                CompilationPipeline.GetSystemAssemblyDirectories(settings.ApiCompatibilityLevel));
    }
}
