using System;
using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>
    /// Presents the fields that Unity stores for a UnityEvent's listeners as target, method and argument.
    /// </summary>
    internal static class Listeners
    {
        public const string CallsPath = "m_PersistentCalls.m_Calls";
        private const string UsualState = "RuntimeOnly";
        private static readonly string[] Keys = { "target", "method", "argument", "state" };

        /// <summary>Null unless the group is a UnityEvent.</summary>
        public static IProperty? CallsOf(IProperty group) =>
            group.Kind == PropertyKind.Group && group.Fields.Any(field => field.Name == "m_PersistentCalls")
                ? Field(group, CallsPath)
                : null;

        public static bool IsCall(IProperty group) => group.Fields.Select(field => field.Name)
            .Count(name => name is "m_Target" or "m_MethodName" or "m_Mode" or "m_Arguments") == 4;

        /// <summary>
        /// Whether the value has the short form. Unity's own fields may still be written one by one, without checks.
        /// </summary>
        public static bool IsGiven(JToken value) => value is JObject given && given.ContainsKey("method");

        /// <summary>The path as it may be given: <c>m_OnClick[0]</c>.</summary>
        public static string Shorten(string path) => path.Replace($".{CallsPath}[", "[");

        public static string Text(IProperty call, Func<IItem, string> nameOf, int max)
        {
            string TextOf(string path) => ValueText.Of(Field(call, path), nameOf, max);
            var (target, name) = (Field(call, "m_Target").Reference, (string)Field(call, "m_MethodName").Value!);
            var method = target == null || name == "" ? name
                : $"{(target as IPart)?.Label() ?? target.Type.Name}.{ListenerMethods.Spoken(name)}"
                + (ListenerMethods.Exists(target.Type, name) ? "" : " (Missing)");
            var argument = TextOf("m_Mode") switch
            {
                "Void" => "",
                "EventDefined" => ", argument: (the event's own)",
                var mode when ListenerMethods.HasArgument(mode) => ", argument: " + TextOf(ArgumentPath(mode)),
                var unknown => ", mode: " + unknown,
            };
            var state = TextOf("m_CallState") is var now and not UsualState ? ", state: " + now : "";
            return $"{{target: {TextOf("m_Target")}, method: {(method == "" ? "None" : method)}{argument}{state}}}";
        }

        /// <summary>Writes every field, since a new element starts as a copy of the last.</summary>
        /// <param name="passed">The types of what the event itself passes.</param>
        public static void Write(
            IProperty call, string path, JObject given, ValueWriter writer, IReadOnlyList<Type> passed)
        {
            path = Shorten(path);
            if (given.Properties().FirstOrDefault(one => !Keys.Contains(one.Name)) is { } unknown)
            {
                throw new RefusalException(
                    $"A listener has no \"{unknown.Name}\". It takes: {string.Join(", ", Keys)}.");
            }

            string Text(string key) => given[key] is JValue { Value: string text } ? text
                : throw new RefusalException($"{path} needs \"{key}\", as a string.");
            var argument = given["argument"];
            var (target, method, mode) =
                ListenerMethods.Choose(writer.Resolve(Text("target"), "Object"), Text("method"), argument, passed);
            var parameter = mode == "Object" ? method.GetParameters()[0].ParameterType : null;
            Field(call, "m_Target").Reference = target;
            writer.Write(call, path, new JObject
            {
                ["m_TargetAssemblyTypeName"] = StoredName(target.Type),
                ["m_MethodName"] = method.Name,
                ["m_Mode"] = mode,
                ["m_CallState"] = given["state"] ?? UsualState,
                ["m_Arguments"] = new JObject
                {
                    ["m_ObjectArgument"] = null,
                    ["m_ObjectArgumentAssemblyTypeName"] =
                        parameter == null ? "UnityEngine.Object, UnityEngine" : StoredName(parameter),
                    ["m_IntArgument"] = 0,
                    ["m_FloatArgument"] = 0,
                    ["m_StringArgument"] = "",
                    ["m_BoolArgument"] = false,
                },
            });
            if (parameter != null && argument is JValue { Value: string address })
            {
                Field(call, ArgumentPath(mode)).Reference = writer.Resolve(address, parameter.Name);
            }
            else if (ListenerMethods.HasArgument(mode))
            {
                writer.Write(Field(call, ArgumentPath(mode)), path + ".argument", argument!);
            }
        }

        private static string ArgumentPath(string mode) => $"m_Arguments.m_{mode}Argument";

        private static string StoredName(Type type) => $"{type.FullName}, {type.Assembly.GetName().Name}";

        private static IProperty Field(IProperty group, string path) => PropertyPaths.Existing(group, path).Property;
    }
}
