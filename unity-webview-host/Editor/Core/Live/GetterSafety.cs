using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Reflection.Emit;
using System.Text.RegularExpressions;

namespace AgentPanel.Core
{
    /// <summary>
    /// Decides whether a property can be read without changing the game, as a lazy singleton or a cache would. The
    /// engine's getters are judged by name, and all others by reading their IL.
    /// </summary>
    internal static class GetterSafety
    {
        private const int MaxDepth = 6;

        // Each of these makes a private copy of an asset when it is first read.
        private static readonly Regex Instantiates = new("^get_(?!shared|fontShared)(.*[mM]aterial.*|mesh|profile)$");
        private static readonly Regex Writes = new("^(stfld|stsfld|stelem|stind|stobj|calli|cpblk|cpobj|initblk)");

        private static readonly HashSet<string> OnlyCalculate = new()
        {
            "System.Math", "System.MathF", "System.String", "UnityEngine.Mathf", "UnityEngine.Vector2",
            "UnityEngine.Vector3", "UnityEngine.Vector4", "UnityEngine.Quaternion", "UnityEngine.Color",
        };

        private static readonly Dictionary<short, OpCode> Codes = typeof(OpCodes).GetFields()
            .Select(field => (OpCode)field.GetValue(null)!).ToDictionary(code => code.Value);

        public static bool OnlyReads(PropertyInfo property) =>
            property.GetMethod is { } getter && OnlyReads(getter, depth: 0);

        public static bool IsEngines(Type type) => IsIn(type, "UnityEngine") || IsIn(type, "TMPro");

        public static bool IsIn(Type type, string space) =>
            $"{type.Namespace}.".StartsWith(space + ".", StringComparison.Ordinal);

        private static bool OnlyReads(MethodBase method, int depth)
        {
            var (type, name) = (method.DeclaringType!, method.Name);
            var isGetter = name.StartsWith("get_", StringComparison.Ordinal);
            if (OnlyCalculate.Contains(type.FullName ?? "") && (method.IsStatic || method.IsConstructor))
            {
                return !method.GetParameters().Any(one => one.ParameterType.IsByRef);
            }

            if (IsEngines(type))
            {
                return name.StartsWith("op_", StringComparison.Ordinal)
                    || (isGetter && type.Name != "Random" && !Instantiates.IsMatch(name));
            }

            if (IsIn(type, "System"))
            {
                return isGetter && (type.IsValueType || type == typeof(string) || type == typeof(Array)
                    || IsIn(type, "System.Collections"));
            }

            // Only the first getter is known to be the override that will run.
            var mayBeOverridden = depth > 0 && method.IsVirtual && !method.IsFinal;
            return depth < MaxDepth && !mayBeOverridden && !method.IsConstructor
                && method.GetMethodBody()?.GetILAsByteArray() is { } body && BodyOnlyReads(method, body, depth);
        }

        private static bool BodyOnlyReads(MethodBase method, byte[] body, int depth)
        {
            for (var at = 0; at < body.Length;)
            {
                var code = Codes[body[at] == 0xFE ? (short)(0xFE00 | body[at + 1]) : body[at]];
                at += code.Size;
                if (Writes.IsMatch(code.Name!)
                    || (code.OperandType == OperandType.InlineMethod
                    && !OnlyReads(Called(method, body, at), depth + 1)))
                {
                    return false;
                }

                at += OperandSize(code.OperandType, body, at);
            }

            return true;
        }

        private static MethodBase Called(MethodBase caller, byte[] body, int at) => caller.Module.ResolveMethod(
            BitConverter.ToInt32(body, at), caller.DeclaringType!.GetGenericArguments(),
            caller.IsGenericMethod ? caller.GetGenericArguments() : null)!;

        private static int OperandSize(OperandType operand, byte[] body, int at) => operand switch
        {
            OperandType.InlineNone => 0,
            OperandType.ShortInlineBrTarget or OperandType.ShortInlineI or OperandType.ShortInlineVar => 1,
            OperandType.InlineVar => 2,
            OperandType.InlineI8 or OperandType.InlineR => 8,
            OperandType.InlineSwitch => 4 + (4 * BitConverter.ToInt32(body, at)),
            _ => 4,
        };
    }
}
