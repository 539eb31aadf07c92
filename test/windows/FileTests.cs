using System.Text;

namespace AgentPanel.Host.WindowsTests;

internal static class FileTests
{
    public static async Task A_commit_waits_for_a_file_that_is_open_elsewhere(string folder)
    {
        var script = Write(folder, "敵.cs", "old");
        using var scanner = new FileStream(script, FileMode.Open, FileAccess.Read, FileShare.Read);
        var applied = Changes(folder).Apply([Change(script, "old", "new")]);
        while (!applied.IsCompleted && Directory.GetFiles(folder, "*.agent-panel").Length == 0)
        {
            await Task.Delay(5);
        }

        // The rename is next, and meets the lock.
        await applied.EndsWithin(TimeSpan.FromMilliseconds(400));
        scanner.Dispose();
        Assert.Empty(await applied);
        Assert.Equal("new", File.ReadAllText(script));
    }

    public static async Task A_lasting_lock_takes_the_whole_commit_back(string folder)
    {
        var (first, held) = (Write(folder, "a.cs", "old"), Write(folder, "b.cs", "old"));
        using var editor = new FileStream(held, FileMode.Open, FileAccess.Read, FileShare.Read);
        var error = await Assert.ThrowsAnyAsync<SystemException>(() =>
            Changes(folder).Apply([Change(first, "old", "new"), Change(held, "old", "new")]));
        Assert.True(StoredFile.IsFileError(error));
        Assert.Equal(["old", "old"], Directory.GetFiles(folder).Select(File.ReadAllText));
    }

    public static async Task A_path_resolves_to_its_spelling_on_the_disk(string folder)
    {
        var script = Write(folder, @"Long folder name\Staged~\Player.cs", "");
        string[] spellings =
            [$@"{folder}\long folder name\staged~\player.CS", $"{folder}/x~1/../LONG folder name/Staged~/Player.cs."];
        foreach (var spelled in spellings)
        {
            Assert.Equal(Json.Write(new { path = script, kind = "file" }), Json.Write(await RealPath.Resolve(spelled)));
        }
    }

    public static async Task A_device_is_given_by_its_text(string folder) =>
        Assert.Equal(
            Json.Write(new { path = @"\\.\NUL", kind = "missing" }),
            Json.Write(await RealPath.Resolve("//./NUL", folder)));

    private static FileChanges Changes(string folder) =>
        new(Path.Combine(folder, "undo.json"), new HostLog(folder + ".log"));

    private static FileWrite Change(string path, string before, string after) =>
        new(path, FileReads.Sha256(Encoding.UTF8.GetBytes(before)), Encoding.UTF8.GetBytes(after));

    private static string Write(string folder, string name, string text)
    {
        var path = Path.Combine(folder, name);
        Directory.CreateDirectory(Path.GetDirectoryName(path)!);
        File.WriteAllText(path, text);
        return path;
    }
}
