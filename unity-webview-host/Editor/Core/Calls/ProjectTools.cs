using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Text.RegularExpressions;
using System.Threading.Tasks;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>The static methods that a project offers as tools.</summary>
    internal sealed class ProjectTools
    {
        // With the CLI's prefixes, a tool's name must fit in 64 characters.
        private const string ValidName = "^[A-Za-z0-9_]{1,44}$";
        private const int MaxDescription = 1000;
        private const int MaxResult = 100_000;

        private readonly SortedDictionary<string, (MethodInfo Method, string Description)> _tools =
            new(StringComparer.Ordinal);

        /// <param name="warn">Told of each method that cannot be a tool.</param>
        public ProjectTools(IEnumerable<(MethodInfo Method, string Description)> marked, Action<string> warn)
        {
            foreach (var named in marked.GroupBy(tool => tool.Method.Name))
            {
                foreach (var (method, description) in named)
                {
                    if ((named.Count() > 1 ? "another tool has the same name" : FaultOf(method)) is { } fault)
                    {
                        warn($"Agent Panel does not offer {method.DeclaringType}.{method.Name} as a tool: {fault}.");
                    }
                    else
                    {
                        _tools[method.Name] = (method, description ?? "");
                    }
                }
            }
        }

        /// <summary>Each is a <c>ProjectTool</c> of src/bridge/scene-edits.ts.</summary>
        public JArray Describe() => new(_tools.Select(tool => new JObject
        {
            ["name"] = tool.Key,
            ["description"] = Texts.Cut(tool.Value.Description, MaxDescription),
            ["parameters"] = new JArray(tool.Value.Method.GetParameters().Select(parameter => new JObject
            {
                ["name"] = parameter.Name,
                ["type"] = JsonTypeOf(parameter),
                ["choices"] = TypeOf(parameter) is { IsEnum: true } type ? new JArray(Enum.GetNames(type)) : null,
                ["required"] = !parameter.HasDefaultValue,
            })),
        }));

        public string Run(string name, JObject arguments)
        {
            var method = _tools.TryGetValue(name, out var tool) ? tool.Method : throw new RefusalException(
                $"The project has no tool \"{name}\".{Candidates.Nearest(name, _tools.Keys)}");
            var parameters = method.GetParameters();
            var names = parameters.Select(parameter => parameter.Name!).ToList();
            if (arguments.Properties().FirstOrDefault(given => !names.Contains(given.Name)) is { } unknown)
            {
                throw new RefusalException(
                    $"{name} has no argument \"{unknown.Name}\".{Candidates.Nearest(unknown.Name, names)}");
            }

            var values = parameters.Select(parameter => ValueFor(parameter, arguments[parameter.Name!])).ToArray();
            try
            {
                var result = method.Invoke(null, values);
                var lines = result is System.Collections.IEnumerable many and not string
                    ? many.Cast<object?>()
                    : new[] { result ?? "Done." };
                var texts = lines.Select(line => Convert.ToString(line, CultureInfo.InvariantCulture));
                return Texts.Cut(string.Join("\n", texts), MaxResult);
            }
            catch (TargetInvocationException thrown) when (thrown.InnerException is { } error)
            {
                throw new RefusalException(Texts.Cut($"{name} threw {error}", MaxDescription * 2));
            }
        }

        private static string? FaultOf(MethodInfo method) =>
            !method.IsStatic || method.ContainsGenericParameters ? "it must be static, and not generic"
            : !Regex.IsMatch(method.Name, ValidName)
                ? "its name must be at most 44 ASCII letters, digits and underscores"
            : method.IsDefined(typeof(AsyncStateMachineAttribute)) || typeof(Task).IsAssignableFrom(method.ReturnType)
                ? "it must finish before it returns, so it cannot be async"
            : method.GetParameters().FirstOrDefault(parameter => JsonTypeOf(parameter) == null) is { } other
                ? $"\"{other.Name}\" must be a string, bool, int, long, float, double or enum"
            : null;

        private static Type TypeOf(ParameterInfo parameter) =>
            Nullable.GetUnderlyingType(parameter.ParameterType) ?? parameter.ParameterType;

        private static string? JsonTypeOf(ParameterInfo parameter) =>
            TypeOf(parameter).IsEnum ? "string" : Type.GetTypeCode(TypeOf(parameter)) switch
            {
                TypeCode.String => "string",
                TypeCode.Boolean => "boolean",
                TypeCode.Int32 or TypeCode.Int64 => "integer",
                TypeCode.Single or TypeCode.Double => "number",
                _ => null,
            };

        private static object? ValueFor(ParameterInfo parameter, JToken? given)
        {
            var type = TypeOf(parameter);
            if (given is null or { Type: JTokenType.Null })
            {
                return !parameter.HasDefaultValue ? throw new RefusalException($"\"{parameter.Name}\" is missing.")
                    : type.IsEnum && parameter.DefaultValue is { } number ? Enum.ToObject(type, number)
                    : parameter.DefaultValue;
            }

            var fits = (JsonTypeOf(parameter), (given as JValue)?.Value) switch
            {
                ("string", string text) => !type.IsEnum || Enum.GetNames(type).Contains(text),
                ("integer", long whole) => type == typeof(long) || whole is >= int.MinValue and <= int.MaxValue,
                ("boolean", bool) or ("number", long or double) => true,
                _ => false,
            };
            var wanted = type.IsEnum ? "one of " + string.Join(", ", Enum.GetNames(type)) : "a " + type.Name;
            return !fits ? throw new RefusalException($"\"{parameter.Name}\" must be {wanted}.")
                : type.IsEnum ? Enum.Parse(type, (string)given!)
                : Convert.ChangeType(((JValue)given).Value, type, CultureInfo.InvariantCulture);
        }
    }
}
