using Simulation;
using UnityEngine;

namespace AgentPanel.Editor.Tests;

[Collection(nameof(StandInEditor))]
public sealed class EditorShortcutTests
{
    [Theory]
    [InlineData("Windows", "Control", 's', true)]
    [InlineData("Windows", "Control", 'p', true)]
    [InlineData("Linux", "Control", 'r', true)]
    [InlineData("Windows", "Control, Shift", 'c', true)]
    [InlineData("Windows", "Control", 286, true)]
    [InlineData("MacOS", "Meta", 's', true)]
    [InlineData("MacOS", "Meta, Alt", 'p', true)]
    [InlineData("MacOS", "Control", 'e', false)]
    [InlineData("Windows", "None", 's', false)]
    [InlineData("Windows", "Control", 'c', false)]
    [InlineData("Windows", "Control", 'f', false)]
    [InlineData("Windows", "Control, Shift", 'z', false)]
    [InlineData("Windows", "Control, Alt", 'q', false)]
    [InlineData("Windows", "Control", ' ', false)]
    [InlineData("Windows", "Control", 13, false)]
    [InlineData("Windows", "Control", 8, false)]
    [InlineData("Windows", "Control, Shift", 276, false)]
    public void UnityGetsThePressAndReleaseOfChordsThatThePageDoesNotNeed(
        string platform, string modifiers, int key, bool leftToUnity)
    {
        var keyboard = new KeyboardInput(Enum.Parse<Platform>(platform), _ => { }, () => "", new TickClock());
        Assert.Equal(leftToUnity, !keyboard.KeyDown(key, '\0', Enum.Parse<Modifiers>(modifiers)));
        Assert.Equal(leftToUnity, !keyboard.KeyUp(key, Modifiers.None));
    }

    [Fact]
    public void AnImeKeepsItsChords()
    {
        var keyboard = new KeyboardInput(Platform.Windows, _ => { }, () => "", new TickClock());
        keyboard.Composition.Observe("か");
        Assert.True(keyboard.KeyDown('p', '\0', Modifiers.Control));
    }

    [Theory]
    [InlineData('s', EventType.KeyDown)]
    [InlineData('a', EventType.Used)]
    public void AChordPassesTheWindowAndItsHiddenField(char key, EventType afterwards)
    {
        using var unity = new UnityLayerRig();
        var input = new WindowInput(new UnityEditor.EditorWindow(), SessionRig.Connected().Session);
        var press = new Event { type = EventType.KeyDown, keyCode = (KeyCode)key, character = key, control = true };
        (Imgui.KeyboardControl, Imgui.EditingTextField) = (2, true);
        var pass = new GuiPass();

        Imgui.Run(pass, press, () => input.Handle(press, focused: true));

        Assert.NotNull(pass.Candidates);
        Assert.Equal(afterwards, press.type);
    }
}
