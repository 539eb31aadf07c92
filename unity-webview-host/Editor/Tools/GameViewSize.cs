using System;
using System.Linq;
using System.Reflection;
using AgentPanel.Core;
using Newtonsoft.Json.Linq;
using UnityEditor;
using UnityEngine;

namespace AgentPanel.Editor
{
    /// <summary>
    /// Sets the Game view's size, and goes back to the entry of its size menu that the user had chosen.
    /// </summary>
    internal static class GameViewSize
    {
        private const string LoanKey = "views.sizeLoan";

        // The class is internal, and nothing else tells "Free Aspect" from the size that it happens to give.
        private static readonly Type? GameView = typeof(EditorWindow).Assembly.GetType("UnityEditor.GameView");

        public static PropertyInfo? Chosen => GameView?.GetProperty("selectedSizeIndex");
        public static MethodInfo? Choose => GameView?.GetMethod("SizeSelectionCallback");

        private static EditorWindow[] Views =>
            Array.FindAll(Resources.FindObjectsOfTypeAll<EditorWindow>(), window => window.GetType() == GameView);

        public static void AddTo(EditorServices services)
        {
            services.Methods.Commands["gameViewSize"] = args => Set(args, services.Store);
            services.Methods.AddCommand("restoreGameViewSize", _ => Restore(services.Store));
        }

        private static JArray Choices() => new(Views.Select(view => Chosen?.GetValue(view)));

        private static JObject Set(JObject args, ISessionStore store)
        {
            // If no Game view is open, PlayModeWindow would open one, which takes the focus.
            if (Views.Length == 0)
            {
                throw new InvalidOperationException(
                    "No Game view is open. Ask the user to open Window > General > Game.");
            }

            if (args["width"] is { } newWidth && args["height"] is { } newHeight)
            {
                var (loan, keeps) = (Json.Parse(store.Read(LoanKey) ?? "{}"), (bool?)args["keep"] == true);
                var before = JToken.DeepEquals(loan["after"], Choices()) ? loan["before"] : Choices();
                // Unity saves a custom size in the Game view's menu by its name, so two names leave two entries.
                PlayModeWindow.SetCustomRenderingResolution(
                    (uint)newWidth, (uint)newHeight, keeps ? "Chosen in Agent Panel" : "Agent Panel");
                store.Write(LoanKey,
                    Json.Write(keeps ? new JObject() : new JObject { ["before"] = before, ["after"] = Choices() }));
            }

            PlayModeWindow.GetRenderingResolution(out var width, out var height);
            return new JObject { ["width"] = width, ["height"] = height };
        }

        private static void Restore(ISessionStore store)
        {
            var (loan, views) = (Json.Parse(store.Read(LoanKey) ?? "{}"), Views);
            store.Erase(LoanKey);
            if (Choose == null || Chosen == null || !JToken.DeepEquals(loan["after"], Choices()))
            {
                return;
            }

            for (var at = 0; at < views.Length; at++)
            {
                Choose.Invoke(views[at], new object?[] { (int)loan["before"]![at]!, null });
            }
        }
    }
}
