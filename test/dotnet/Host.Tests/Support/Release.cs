namespace AgentPanel.Host.Tests;

/// <summary>What a release stored, as test/stored has it.</summary>
internal sealed record Release(string Commit)
{
    public string At(string relative) => Path.Combine(AppContext.BaseDirectory, "stored", Commit, relative);

    public JsonNode Json(string relative) => JsonNode.Parse(File.ReadAllText(At(relative)))!;

    /// <summary>Leaves out settings.json, so that the host still finds no browser.</summary>
    public void InstallState(Folders folders) =>
        Copy("state", folders.State.Root, name => name != "settings.json");

    public void InstallHalfACommit(Folders folders)
    {
        Copy("half-a-commit/project", folders.Options.Project, _ => true);
        var recordedProject = Json("expected.json")["host"]!.Text("projectPath");
        var undo = File.ReadAllText(At("half-a-commit/undo.json"));
        folders.Write(folders.State.Undo, undo.Replace(recordedProject, folders.Options.Project));
    }

    private void Copy(string folder, string target, Func<string, bool> wanted)
    {
        var files = Directory.GetFiles(At(folder), "*", SearchOption.AllDirectories);
        foreach (var name in files.Select(file => Path.GetRelativePath(At(folder), file)).Where(wanted))
        {
            Directory.CreateDirectory(Path.GetDirectoryName(Path.Combine(target, name))!);
            File.WriteAllBytes(Path.Combine(target, name), File.ReadAllBytes(Path.Combine(At(folder), name)));
        }
    }
}
