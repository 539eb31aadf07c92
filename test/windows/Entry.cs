using System.Reflection;

namespace AgentPanel.Host.WindowsTests;

internal static class Entry
{
    public static string Self => Environment.ProcessPath!;

    private static int Main(string[] args) =>
        args.FirstOrDefault() switch
        {
            "tests" => RunTests(args[1]).Result,
            "--home" => RunHost(args),
            "--headless" => StandIns.Browser(args),
            _ => StandIns.Child(args),
        };

    private static int RunHost(string[] args) =>
        (int)typeof(Program).GetMethod("Main", BindingFlags.NonPublic | BindingFlags.Static)!.Invoke(null, [args])!;

    /// <summary>Each public method is a test, and gets a folder of its own.</summary>
    private static async Task<int> RunTests(string filter)
    {
        var tests = new[] { typeof(ProcessTests), typeof(FileTests) }
            .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static))
            .Where(test => test.Name.Contains(filter))
            .ToList();
        var failures = 0;
        foreach (var (test, index) in tests.Select((test, index) => (test, index)))
        {
            var folder = Directory.CreateDirectory($"テスト ({index})").FullName;
            try
            {
                await test.CreateDelegate<Func<string, Task>>()(folder);
                Console.WriteLine($"ok   {test.Name}");
            }
            catch (Exception error)
            {
                failures++;
                Console.WriteLine($"FAIL {test.Name}\n{error}");
            }
        }

        Console.WriteLine($"{tests.Count - failures} of {tests.Count} passed on {Environment.OSVersion}.");
        return failures == 0 && tests.Count > 0 ? 0 : 1;
    }
}
