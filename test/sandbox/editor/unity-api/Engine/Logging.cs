using System;
using System.Diagnostics;
using System.Text;
using Simulation;

namespace UnityEngine
{
    public enum LogType
    {
        Error = 0,
        Assert = 1,
        Warning = 2,
        Log = 3,
        Exception = 4,
    }

    public class Debug
    {
        public static void Log(object message) => Native.Log(LogType.Log, message);

        public static void LogWarning(object message) => Native.Log(LogType.Warning, message);

        public static void LogWarning(object message, Object? context) =>
            Native.Log(LogType.Warning, message, "", context);

        public static void LogError(object message) => LogError(message, null);

        public static void LogError(object message, Object? context) => Native.Log(
            LogType.Error, message, "UnityEngine.Debug:LogError (object)\n" + Describe(new StackTrace(true), ':'),
            context);

        public static void LogException(Exception exception) => LogException(exception, null);

        public static void LogException(Exception exception, Object? context) => Native.Log(
            LogType.Exception, $"{exception.GetType().Name}: {exception.Message}",
            Describe(new StackTrace(exception, true), '.'), context);

        /// <summary>In Unity's form, and like Unity's it ends where the engine called.</summary>
        private static string Describe(StackTrace trace, char beforeMethod)
        {
            var text = new StringBuilder();
            foreach (var frame in trace.GetFrames() ?? Array.Empty<StackFrame>())
            {
                if (frame.GetMethod() is { DeclaringType: { } type } method && type.Assembly != typeof(Debug).Assembly
                    && type.Assembly != typeof(object).Assembly && type.Namespace != "SimulatedEditor")
                {
                    var file = frame.GetFileName()?.Replace(Environment.CurrentDirectory + "/", "");
                    text.Append(type.FullName).Append(beforeMethod).Append(method.Name).Append(" ()")
                        .Append(file == null ? "" : $" (at {file}:{frame.GetFileLineNumber()})").Append('\n');
                }
            }

            return text.ToString();
        }
    }
}
