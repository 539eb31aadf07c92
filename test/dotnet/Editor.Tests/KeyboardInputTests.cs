namespace AgentPanel.Editor.Tests;

/// <summary>
/// A script is a list of events: <c>v13</c> is a KeyDown with that key code, <c>'a</c> one with a character,
/// <c>v97'a</c> one with both, and <c>^13</c> a KeyUp. <c>[か</c> sets Unity's composition, and <c>[</c> empties it;
/// the window sees that at its next event. <c>Control+</c> and the like add modifiers, and <c>!Paste</c> is a command.
/// </summary>
public sealed class KeyboardInputTests
{
    [Theory]
    [InlineData("Windows", "v97 'a ^97", "down:a text:a up:a")]
    [InlineData("Linux", "v97'a ^97", "down:a text:a up:a")]
    [InlineData("Windows", "v13 '\n ^13", "down:Enter up:Enter")]
    [InlineData("Linux", "Shift+v271'\n", "down:Enter/8")]
    [InlineData("Windows", "v9 '\t ^9", "down:Tab up:Tab")]
    [InlineData("Windows", "v8 v8 ^8", "down:Backspace repeat:Backspace up:Backspace")]
    [InlineData("Windows", "v13 v97 v13", "down:Enter down:a down:Enter")]
    [InlineData("Windows", "v273 v274 v275 v276", "down:ArrowUp down:ArrowDown down:ArrowRight down:ArrowLeft")]
    [InlineData(
        "Windows", "v278 v279 v280 v281 v286 v257", "down:Home down:End down:PageUp down:PageDown down:F5 down:1")]
    [InlineData("Windows", "Shift+v304 ^304 ^97", "")]
    [InlineData("Windows", "Control+Alt+v113 Control+Alt+'@", "down:q/3 text:@")]
    [InlineData("Linux", "Control+Alt+v122'ż", "down:z/3 text:ż")]
    [InlineData("Linux", "Control+v98'b", "down:b/2")]
    [InlineData("Windows", "'#D83D repaint '#DE00", "text:😀")]
    [InlineData("Windows", "'#D83D 'a '#DE00", "text:a")]
    [InlineData("MacOS", "Alt+v97 Alt+'å", "down:a/1 text:å")]
    [InlineData("MacOS", "Meta+v98 Meta+'b ^98", "down:b/4 up:b/4")]
    [InlineData("Windows", "!Delete", "edit:cut")]
    [InlineData("Windows", "Shift+v127 !Delete", "edit:cut")]
    [InlineData("MacOS", "!Delete", "down:Delete up:Delete")]
    [InlineData("MacOS", "Shift+v127 !Delete ^127", "down:Delete/8 up:Delete")]
    [InlineData("MacOS", "!Delete Shift+v127 ^127", "down:Delete up:Delete")]
    [InlineData("MacOS", "v276 '#F702", "down:ArrowLeft")]
    [InlineData("MacOS", "v27 '#001B", "down:Escape")]
    [InlineData("MacOS", "Shift+v9 Shift+'#0019 Shift+^9", "down:Tab/8 up:Tab/8")]
    [InlineData("MacOS", "Shift+'#0019 Shift+^9", "down:Tab/8 up:Tab/8")]
    public void TranslatesKeys(string platform, string script, string expected) =>
        Assert.Equal(expected, Play(platform, script));

    [Theory]
    [InlineData("Windows", "Control+v97 Control+v99 Control+v120", "edit:selectAll edit:copy edit:cut")]
    [InlineData("Windows", "Control+v122 Control+Shift+v122 Control+v121", "edit:undo edit:redo edit:redo")]
    [InlineData("Windows", "Control+v277 Shift+v127 Shift+v277", "edit:copy edit:cut text:貼\n付")]
    [InlineData("MacOS", "Meta+v122 Control+v97 Shift+v127", "edit:undo down:a/2 down:Delete/8")]
    [InlineData("Windows", "Control+v118 Control+'#0016 !Paste ^118", "text:貼\n付")]
    [InlineData("MacOS", "!Paste stall Meta+v118", "text:貼\n付")]
    [InlineData("Windows", "Control+v118 !Paste Control+v118 !Paste", "text:貼\n付 text:貼\n付")]
    [InlineData("Windows", "Control+v118 Control+v118", "text:貼\n付 text:貼\n付")]
    [InlineData("Windows", "Control+v99 wait !Copy", "edit:copy edit:copy")]
    public void RunsEachEditOnce(string platform, string script, string expected) =>
        Assert.Equal(expected, Play(platform, script));

    [Theory]
    [InlineData("v13 '\n [ '日 '本 ^13")]
    [InlineData("[ v13 '\n '日 '本 ^13")]
    [InlineData("[ '日 '本 v13 '\n ^13")]
    [InlineData("[ repaint '日 stall '本 stall v13 ^13")]
    [InlineData("'日 '本 [ v13'\n ^13")]
    [InlineData("'日 '本 v13 [ repaint ^13")]
    [InlineData("[ '日 '本 wait")]
    [InlineData("[ Control+'日 Control+'本 Control+v109 ^109 wait")]
    public void TheConfirmingKeyNeverReachesThePageButTheNextEnterDoes(string confirmation)
    {
        var sent = Play("Windows", $"[にほん repaint v32 [日本 repaint ^32 {confirmation} v13").Split(' ');
        Assert.Equal(["text:日", "text:本", "down:Enter"], sent.Where(
            message => !message.StartsWith("compose:", StringComparison.Ordinal)));
        Assert.DoesNotContain(sent[^2], new[] { "compose:にほん", "compose:日本" });
    }

    [Theory]
    [InlineData("[k repaint [か repaint repaint", "compose:k compose:か")]
    [InlineData("[か repaint v276 ^276 v8 ^8 v9 Control+v122", "compose:か")]
    [InlineData("[か repaint [ v27 ^27 v27", "compose:か compose: down:Escape")]
    [InlineData("[蚊 repaint [g '蚊", "compose:蚊 text:蚊 compose:g")]
    [InlineData("[か repaint blur repaint", "compose:か text:か")]
    [InlineData("[か repaint click [ 'か", "compose:か compose: compose:か text:か")]
    public void MirrorsTheComposition(string script, string expected) =>
        Assert.Equal(expected, Play("Windows", script));

    private static string Play(string platform, string script)
    {
        var (sent, clock, now, composition) = (new List<string>(), new TickClock(), 0.0, "");
        var keyboard = new KeyboardInput(
            Enum.Parse<Platform>(platform), message => sent.Add(Brief(message)), () => "貼\r\n付", clock);
        foreach (var step in script.Split(' '))
        {
            if (step[0] == '[')
            {
                composition = step[1..];
            }
            else if (step is "wait" or "stall")
            {
                // Both last 200 ms. In a stall the editor does not tick.
                var ticks = step == "wait" ? 20 : 1;
                for (var tick = 0; tick < ticks; tick++)
                {
                    clock.Tick(now += 0.2 / ticks);
                }
            }
            else if (step == "blur")
            {
                keyboard.LoseFocus();
                composition = "";
            }
            else
            {
                keyboard.Composition.Observe(composition);
                Deliver(keyboard, step);
                keyboard.Composition.Mirror();
            }
        }

        return string.Join(" ", sent);
    }

    private static void Deliver(KeyboardInput keyboard, string step)
    {
        var parts = step.Split('+');
        var modifiers = parts[..^1].Aggregate(Modifiers.None, (all, name) => all | Enum.Parse<Modifiers>(name));
        var key = parts[^1].Split('\'');
        int Code() => key[0] == "" ? 0 : Convert.ToInt32(key[0][1..], 10);
        char Character() =>
            key.Length == 1 ? '\0' : key[1][0] == '#' ? (char)Convert.ToInt32(key[1][1..], 16) : key[1][0];
        switch (parts[^1][0])
        {
            case 'v' or '\'':
                keyboard.KeyDown(Code(), Character(), modifiers);
                break;
            case '^':
                keyboard.KeyUp(Code(), modifiers);
                break;
            case '!':
                keyboard.Commands.Run(EditCommands.ForUnityCommand(step[1..])!, EditSource.Unity);
                break;
            case 'c':
                keyboard.Composition.WithdrawForClick();
                break;
        }
    }

    private static string Brief(JObject message) => message.Text("type") switch
    {
        "key" => $"{((bool)message["repeat"]! ? "repeat" : message["action"])}:{message["key"]}"
            + ((int)message["modifiers"]! == 0
            ? ""
            : $"/{message["modifiers"]}"),
        "edit" => $"edit:{message["command"]}",
        var type => $"{type}:{message["text"]}",
    };
}
