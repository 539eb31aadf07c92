using System.IO;
using System.Linq;
using System.Reflection;
using Newtonsoft.Json.Linq;
using Simulation;

namespace UnityEditor.MPE
{
    public enum ProcessLevel
    {
        Main = 1,
    }

    public class ProcessService
    {
        public static ProcessLevel level => Native.OnMainThread(ProcessLevel.Main);
    }
}

namespace UnityEditor.PackageManager
{
    public enum PackageSource
    {
        Registry = 1,
        Embedded = 3,
        Local = 4,
    }

    public sealed class PackageInfo
    {
        private PackageInfo(string path) => resolvedPath = path;

        public string resolvedPath { get; }
        public string name { get; private set; } = "";
        public string version { get; private set; } = "";
        public PackageSource source { get; private set; }
        public bool isDirectDependency => true;

        public DependencyInfo[] dependencies =>
            (resolvedPath == "" ? null : Read(resolvedPath, "package.json")?[nameof(dependencies)] as JObject)
                ?.Properties().Select(one => new DependencyInfo { name = one.Name }).ToArray()
            ?? System.Array.Empty<DependencyInfo>();

        public static PackageInfo FindForAssembly(Assembly assembly) => new(Native.State.PackagePath);

        public static PackageInfo[] GetAllRegisteredPackages()
        {
            var folder = Directory.CreateDirectory(Path.Combine(Native.State.ProjectPath, "Packages")).FullName;
            var listed = (Read(folder, "manifest.json")?[nameof(dependencies)] as JObject ?? new()).Properties()
                .Select(one =>
                    new PackageInfo("") { name = one.Name, version = $"{one.Value}", source = PackageSource.Registry });
            return Directory.GetDirectories(folder).Select(path => At(path, PackageSource.Embedded))
                .Append(At(Native.State.PackagePath, PackageSource.Local)).OfType<PackageInfo>().Concat(listed)
                .ToArray();
        }

        private static PackageInfo? At(string path, PackageSource source) => Read(path, "package.json") is { } manifest
            ? new(
                path)
            { name = $"{manifest[nameof(name)]}", version = $"{manifest[nameof(version)]}", source = source }
            : null;

        private static JObject? Read(string folder, string file) =>
            Path.Combine(folder, file) is var path && File.Exists(path) ? JObject.Parse(File.ReadAllText(path)) : null;
    }
}

namespace UnityEditorInternal
{
    public class InternalEditorUtility
    {
        public static bool isApplicationActive => Native.State.Focused;

        public static string[] tags => "Untagged Respawn Finish EditorOnly MainCamera Player".Split(' ')
            .Concat(SettingsStore.Get<UnityEditor.TagManager>().tags).ToArray();

        /// <summary>One pixel of the texture that the window last drew.</summary>
        public static UnityEngine.Color[] ReadScreenPixel(UnityEngine.Vector2 pixelPos, int sizex, int sizey)
        {
            var (area, texture) = Dock.OnScreen!.Picture!.Value;
            var row = texture.Height - 1 - (int)((pixelPos.y - area.y) / area.height * texture.Height);
            var at = ((row * texture.Width) + (int)((pixelPos.x - area.x) / area.width * texture.Width)) * 3;
            float Channel(int index) => texture.Uploaded[at + index] / 255f;
            return new[] { new UnityEngine.Color(Channel(0), Channel(1), Channel(2), 1) };
        }
    }
}
