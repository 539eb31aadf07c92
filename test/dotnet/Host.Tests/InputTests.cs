using System.Text.Json;

namespace AgentPanel.Host.Tests;

public sealed class InputTests
{
    [Theory]
    [InlineData("Enter", "Enter", 13)]
    [InlineData("Tab", "Tab", 9)]
    [InlineData("Home", "Home", 36)]
    [InlineData("ArrowDown", "ArrowDown", 40)]
    [InlineData("Delete", "Delete", 46)]
    [InlineData("F5", "F5", 116)]
    [InlineData("a", "KeyA", 65)]
    [InlineData("Z", "KeyZ", 90)]
    [InlineData("1", "Digit1", 49)]
    [InlineData(" ", "Space", 32)]
    [InlineData("あ", "", 0)]
    public void A_key_has_its_Windows_code(string key, string code, int virtualKey) =>
        Assert.Equal((code, virtualKey), KeyMap.Describe(key));

    [Theory]
    [InlineData("a", 4, "selectAll")]
    [InlineData("Z", 12, "redo")]
    [InlineData("Backspace", 1, "deleteWordBackward")]
    [InlineData("ArrowLeft", 12, "moveToBeginningOfLineAndModifySelection")]
    [InlineData("e", 2, "moveToEndOfParagraph")]
    [InlineData("a", 0, null)]
    public void Only_on_macOS_does_a_key_carry_its_editing_command(string key, int modifiers, string? command)
    {
        Assert.Equal(
            command,
            (string?)Press(new InputTranslator(Platform.MacOS), key, modifiers)["commands"]!.AsArray().SingleOrDefault()
        );
        Assert.Empty(Press(new InputTranslator(Platform.Windows), key, modifiers)["commands"]!.AsArray());
    }

    [Fact]
    public void Enter_types_a_line_break_except_during_a_composition()
    {
        var translator = new InputTranslator(Platform.Windows);
        translator.Translate(Example("compose"));
        Assert.Equal("", Press(translator, "Enter", 0).Text("text"));
        translator.Translate(Example("text"));
        Assert.Equal("\r", Press(translator, "Enter", 0).Text("text"));
        Assert.Equal("", Press(translator, "a", 0).Text("text"));
    }

    [Theory]
    [InlineData("v", 2)]
    [InlineData("V", 12)]
    [InlineData("Insert", 8)]
    public void Paste_keys_never_reach_the_browsers_own_clipboard(string key, int modifiers) =>
        Assert.Empty(new InputTranslator(Platform.Linux).Translate(Key(key, modifiers)));

    [Fact]
    public Task Wheel_turns_that_wait_are_added_up_and_nothing_overtakes() =>
        Wait.OnLoop(async _ =>
        {
            var answer = new TaskCompletionSource();
            var page = new RecordingPage { Answer = answer.Task };
            var input = new InputQueue(Platform.Linux, new PictureAge(() => 0), () => 1);
            input.Attach(page);
            var move = Json.Parse(
                """{"type":"mouse","action":"move","x":1,"y":2,"button":"none","clicks":0,"modifiers":0}""");
            Array.ForEach(
                [Example("mouse"), Example("wheel"), move, Example("wheel"), move, Example("text")], input.Take);
            Assert.Equal("mousePressed", Assert.Single(page.Commands).Parameters.Text("type"));
            answer.SetResult();
            await Wait.Until(() => page.Count("Input.insertText") == 1);
            Assert.Equal((4, 201), (page.Commands.Count, page.Commands[1].Parameters.Int("deltaY")));
        });

    [Fact]
    public Task A_new_browser_gets_the_focus_that_the_window_has() =>
        Wait.OnLoop(async _ =>
        {
            var page = new RecordingPage();
            var input = new InputQueue(Platform.Linux, new PictureAge(() => 0), () => 1);
            input.Take(Example("focus"));
            input.Attach(page);
            await Wait.Until(() => page.Count("Emulation.setFocusEmulationEnabled") == 1);
            Assert.True((bool)page.Commands[0].Parameters["enabled"]!);
        });

    [Fact]
    public Task Positions_reach_the_browser_in_pixels_and_wheel_distances_in_points() =>
        Wait.OnLoop(async _ =>
        {
            var page = new RecordingPage();
            var input = new InputQueue(Platform.Linux, new PictureAge(() => 0), () => 1.5);
            input.Attach(page);
            input.Take(Json.Parse("""{"type":"wheel","x":10,"y":20,"dx":0,"dy":100,"modifiers":0}"""));
            await Wait.Until(() => page.Commands.Count == 1);
            var sent = page.Commands[0].Parameters;
            Assert.Equal((15, 30, 100), (sent.Int("x"), sent.Int("y"), sent.Int("deltaY")));
        });

    private static JsonElement Example(string type) => Json.Parse(Examples.Of("editor-to-host", type).ToJsonString());

    private static JsonElement Key(string key, int modifiers) =>
        Json.Parse(
            Json.Write(
                new
                {
                    type = "key",
                    action = "down",
                    key,
                    modifiers,
                }
            )
        );

    private static JsonNode Press(InputTranslator translator, string key, int modifiers) =>
        JsonNode.Parse(Json.Write(Assert.Single(translator.Translate(Key(key, modifiers))).Parameters))!;

    [Fact]
    public void A_press_counts_as_stale_during_a_freeze_and_just_after_it()
    {
        var now = 10_000L;
        var picture = new PictureAge(() => now);
        long? At(long time)
        {
            now = time;
            return picture.StaleForMs;
        }

        picture.FellBehind();
        Assert.Null(At(10_100));
        picture.CaughtUp();
        Assert.Null(At(20_000));
        picture.FellBehind();
        Assert.Equal(3000, At(23_000));
        picture.CaughtUp();
        Assert.Equal(3100, At(23_100));
        Assert.Null(At(23_300));
    }
}
