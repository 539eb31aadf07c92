using System;
using System.Collections.Generic;

namespace AgentPanel.Core
{
    /// <summary>
    /// Unity's asset database, addressed by asset paths. A method that changes a file throws if Unity refuses.
    /// </summary>
    internal interface IAssets
    {
        const string Folder = "Folder";

        string ProjectFolder { get; }
        IEnumerable<(string Name, string Version, string Source)> Packages { get; }
        IEnumerable<Type> ScriptableTypes { get; }

        /// <summary>Where that package is on disk, if it is embedded in the project.</summary>
        string? EmbeddedFolder(string packageName);

        /// <summary>The main asset's type, or <see cref="Folder"/>. Null if Unity knows nothing there.</summary>
        string? TypeAt(string path);

        /// <param name="filter">As in the Project window's search field.</param>
        IEnumerable<string> Search(string filter, string folder);

        IEnumerable<string> AllPaths();

        IEnumerable<string> DependenciesOf(string path);

        void CreateFolder(string parent, string name);

        /// <summary>Imports a folder that is on disk, but that Unity has not seen yet.</summary>
        void ImportFolder(string path);

        /// <summary>Reads a file, or all in a folder, that was written behind Unity's back.</summary>
        void Reimport(string path);

        /// <summary>Whether the asset has changes in memory that its file lacks. Scenes are not looked at.</summary>
        bool IsUnsaved(string path);

        void SaveIfUnsaved(string path);

        /// <param name="shader">Null for the render pipeline's default.</param>
        void CreateMaterial(string path, string? shader);

        void CreateScriptable(string path, Type type);

        void CreateScene(string path);

        void Copy(string from, string to);

        void Move(string from, string to);

        void Trash(string path);

        void SavePrefab(INode node, string path);

        void ApplyPrefab(INode instance);

        void RevertPrefab(INode instance);

        void OpenScene(string path, bool additive);

        void SaveScene(IScene scene, string path);
    }
}
