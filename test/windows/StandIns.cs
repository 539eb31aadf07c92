using System.Diagnostics;
using System.IO.Pipes;
using System.Runtime.InteropServices;
using System.Text;
using System.Threading;

namespace AgentPanel.Host.WindowsTests;

/// <summary>The programs that the host starts in place of the CLI and the browser.</summary>
internal static class StandIns
{
    private const uint VisiblePopup = 0x90000000;

    public static int Child(string[] args)
    {
        using var input = new StreamReader(Console.OpenStandardInput());
        using var output = new StreamWriter(Console.OpenStandardOutput()) { AutoFlush = true, NewLine = "\n" };
        switch (args[0])
        {
            case "echo":
                string?[] facts = [Environment.CurrentDirectory, Environment.GetEnvironmentVariable("ADDED")];
                facts.Concat(args[1..]).Append(input.ReadLine()).ToList().ForEach(output.WriteLine);
                return 3;
            case "cli":
                output.WriteLine(string.Join(' ', args[1..].Select(StartAndHear)));
                break;
            case "application":
                CreateWindowExW(0, "STATIC", "Unsaved work", VisiblePopup, 0, 0, 200, 100, 0, 0, 0, 0);
                output.WriteLine($"{Environment.ProcessId} {StartAndHear("shell")}");
                break;
            case "shell":
                output.WriteLine(Environment.ProcessId);
                break;
        }

        Thread.Sleep(Timeout.Infinite);
        return 0;
    }

    /// <summary>Refuses the first command, and names it in the refusal.</summary>
    public static int Browser(string[] args)
    {
        var handles = args.Single(arg => arg.StartsWith("--remote-debugging-io-pipes=")).Split('=', ',');
        using var commands = new AnonymousPipeClientStream(PipeDirection.In, handles[1]);
        using var replies = new AnonymousPipeClientStream(PipeDirection.Out, handles[2]);
        var bytes = new List<byte>();
        while (commands.ReadByte() is > 0 and var next)
        {
            bytes.Add((byte)next);
        }

        var command = Json.Parse(bytes.ToArray());
        var refusal = new { id = command.Int("id"), error = new { message = $"断る {command.Text("method")}" } };
        replies.Write(Encoding.UTF8.GetBytes(Json.Write(refusal) + "\0"));
        commands.CopyTo(Stream.Null);
        return 0;
    }

    private static string? StartAndHear(string role)
    {
        var start = new ProcessStartInfo(Entry.Self, role) { RedirectStandardOutput = true, CreateNoWindow = true };
        return Process.Start(start)!.StandardOutput.ReadLine();
    }

    [DllImport("user32.dll", CharSet = CharSet.Unicode)]
    private static extern nint CreateWindowExW(
        uint extendedStyle, string kind, string title, uint style, int x, int y, int width, int height,
        nint parent, nint menu, nint instance, nint data);
}
