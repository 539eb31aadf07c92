using System;
using System.Collections.Generic;
using System.Text.Json;
using System.Threading.Tasks;

namespace AgentPanel.Host
{
    /// <summary>
    /// Sends input one command at a time. The browser routes mouse, keys and text differently, so text could otherwise
    /// overtake the click that focuses its field.
    /// </summary>
    internal sealed class InputQueue
    {
        private static readonly TimeSpan AnswerPatience = TimeSpan.FromSeconds(1);

        private readonly LinkedList<InputCommand> waiting = new();
        private readonly Platform platform;
        private readonly PictureAge picture;
        private readonly Func<double> scale;
        private InputTranslator translator;
        private IPageCommands? page;
        private Task lastWheel = Task.CompletedTask;
        private bool focused;
        private bool sending;

        /// <param name="scale">The editor gives positions in points, and the browser takes them in pixels.</param>
        public InputQueue(Platform platform, PictureAge picture, Func<double> scale)
        {
            this.scale = scale;
            this.picture = picture;
            this.platform = platform;
            translator = new InputTranslator(platform);
        }

        /// <param name="commands">The page of a new browser, or null when there is none.</param>
        public void Attach(IPageCommands? commands)
        {
            page = commands;
            waiting.Clear();
            translator = new InputTranslator(platform);
            if (focused)
            {
                Enqueue(InputTranslator.Focus(true));
            }
        }

        public void Take(JsonElement message)
        {
            if (message.Text("type") == "focus")
            {
                focused = message.Flag("focused");
            }

            if (message.Text("type") == "mouse" && message.Text("action") == "down" && picture.StaleForMs is { } age)
            {
                Enqueue(InputTranslator.StalePicture(age));
            }

            Enqueue(translator.Translate(message));
        }

        /// <summary>
        /// A new domain knows of no composition. If the IME still has one, the editor sends it again.
        /// </summary>
        public void CancelComposition() => Enqueue(translator.Compose(""));

        /// <summary>Moves and wheel turns that wait together become one of each, so that they cannot pile up.</summary>
        private bool Merge(InputCommand command)
        {
            for (var node = waiting.Last; Motion(node?.Value) is { } first; node = node!.Previous)
            {
                if (Motion(command) is not { } second)
                {
                    break;
                }

                if ((first.Type, first.Buttons, first.Modifiers) == (second.Type, second.Buttons, second.Modifiers))
                {
                    var (x, y) = (first.DeltaX + second.DeltaX, first.DeltaY + second.DeltaY);
                    node!.Value = command with { Parameters = second with { DeltaX = x, DeltaY = y } };
                    return true;
                }
            }

            return false;
        }

        private static MouseInput? Motion(InputCommand? command) =>
            command?.Parameters is MouseInput { Type: "mouseMoved" or "mouseWheel" } motion ? motion : null;

        private object InPixels(object parameters) =>
            parameters is MouseInput mouse ? mouse with { X = mouse.X * scale(), Y = mouse.Y * scale() } : parameters;

        private void Enqueue(InputCommand[] commands)
        {
            if (page == null)
            {
                return;
            }

            foreach (var command in commands)
            {
                if (!Merge(command))
                {
                    waiting.AddLast(command);
                }
            }

            if (!sending)
            {
                Send().InBackground();
            }
        }

        private async Task Send()
        {
            sending = true;
            while (page != null && waiting.First?.Value is { } command)
            {
                waiting.RemoveFirst();
                var answer = page.Tell(command.Method, InPixels(command.Parameters));
                if (command.Parameters is MouseInput { Type: "mouseWheel" })
                {
                    // The browser answers a wheel event two frames later, and waiting would halve the frame rate.
                    (answer, lastWheel) = (lastWheel, answer);
                }

                await answer.EndsWithin(AnswerPatience);
            }

            sending = false;
        }
    }
}
