using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;
using System.Text;
using System.Text.RegularExpressions;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>Clicks, drags and types on the game's UI, where a player's pointer could.</summary>
    internal sealed class UiSteps
    {
        // A menu that has just opened is laid out, and takes clicks, only once it has been drawn.
        private const int FramesToAppear = 10;
        private const int MaxListed = 60;
        private const int MaxText = 80;

        // A TextMesh Pro field ends its label with a space of no width.
        private static readonly Regex RichText = new(@"</?[a-zA-Z#][^<>]*>|\u200B");

        private readonly List<Func<IEnumerable<IUiElement>>> _systems;
        private readonly ICollection<string> _notes;
        private IUiElement? _pressed;

        public UiSteps(List<Func<IEnumerable<IUiElement>>> systems, ICollection<string> notes) =>
            (_systems, _notes) = (systems, notes);

        private IEnumerable<IUiElement> Elements => _systems.SelectMany(system => system());

        /// <summary>A panel that has slid out of the picture is still active.</summary>
        public bool Shows(string target) => Elements.Any(element =>
            (HasPath(element, target) || Plain(element.Text).Contains(Plain(target), StringComparison.Ordinal))
            && element.Centre is not ({ X: < 0 or > 1 } or { Y: < 0 or > 1 }));

        public string List()
        {
            var controls = Elements.Where(element => element.IsControl).ToList();
            var lines = controls.Take(MaxListed).Select(element => "\n- " + Describe(element)
                + (WhyUnusable(element) is { } why ? $": {why}" : ""));
            return controls.Count == 0
                ? "No control is on screen."
                : $"Controls on screen ({controls.Count}):{string.Concat(lines)}";
        }

        public IEnumerable Run(JObject step)
        {
            var (target, op) = (step.Text("target"), step.Text("op"));
            var (element, why) = Usable(target);
            for (var frames = 0; element == null; frames++)
            {
                yield return frames < FramesToAppear ? null : throw new RefusalException(why!);
                (element, why) = Usable(target);
            }

            if (op == "type")
            {
                Type(element, step);
                yield return null;
                yield break;
            }

            var (from, to) = (element.Centre, op == "drag" ? PlaceOf(step["to"]!) : element.Centre);
            (_pressed = element).Press();
            yield return null;
            for (int done = 1, frames = op == "drag" ? (int)step.Required("frames") : 0; done <= frames; done++)
            {
                element.DragTo(Vector2.Lerp(from, to, (float)done / frames));
                yield return null;
            }

            _pressed = null;
            element.Release(completes: true);
            yield return null;
        }

        public void ReleaseAll()
        {
            var pressed = _pressed;
            _pressed = null;
            pressed?.Release(completes: false);
        }

        /// <summary>One spelling for letter case, full and half width, markup and line breaks.</summary>
        private static string Plain(string text) => Regex
            .Replace(RichText.Replace(text, "").Normalize(NormalizationForm.FormKC), @"\s+", " ").Trim()
            .ToUpperInvariant();

        private static bool HasPath(IUiElement element, string path) =>
            $"/{element.Path}".EndsWith($"/{path.TrimStart('/')}", StringComparison.Ordinal);

        private static string Describe(IUiElement element) =>
            $"{element.Kind} {element.Path}" + (element.Text == "" ? "" : $" \"{Texts.Cut(element.Text, MaxText)}\"");

        private static string? WhyUnusable(IUiElement element) =>
            element.IsEnabled ? element.Obstacle : "it is disabled";

        private void Type(IUiElement element, JObject step)
        {
            var text = step.Text("text");
            var held = element.Type(text, (bool?)step["submit"] == true)
                ?? throw new RefusalException($"{Describe(element)} is no text field.");
            if (held != text)
            {
                _notes.Add($"{element.Path} holds \"{Texts.Cut(held, MaxText)}\" after the typing.");
            }
        }

        private Vector2 PlaceOf(JToken to) => to is JArray point
            ? new Vector2((float)point[0], (float)point[1])
            : Find((string)to!) is var (element, why) && element != null ? element.Centre
            : throw new RefusalException(why!);

        private (IUiElement? Element, string? Why) Usable(string target) =>
            Find(target) is var found && found.Element is { } element && WhyUnusable(element) is { } why
                ? (null, $"{Describe(element)} cannot be used: {why}.")
                : found;

        /// <summary>A control comes before a label, and a path before a text.</summary>
        private (IUiElement? Element, string? Why) Find(string target)
        {
            var (all, plain) = (Elements.ToList(), Plain(target));
            var found = all.Where(one => HasPath(one, target) || Plain(one.Text) == plain)
                .GroupBy(one => (one.IsControl ? 0 : 2) + (HasPath(one, target) ? 0 : 1))
                .OrderBy(group => group.Key).FirstOrDefault()?.ToList() ?? new();
            // If several elements have the same text, a player would use the one that is in front.
            found = found.Count > 1 && found.FindAll(one => WhyUnusable(one) == null) is { Count: 1 } front ? front
                : found;
            return found.Count == 1 ? (found[0], null) : (null, found.Count == 0
                ? $"No UI has the path or the text \"{target}\". {List()}"
                : $"\"{target}\" is ambiguous: {Candidates.List(found, Describe)}.");
        }
    }
}
