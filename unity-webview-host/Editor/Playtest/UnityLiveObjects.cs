using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;
using AgentPanel.Core;
using UnityEditor;
using Object = UnityEngine.Object;

namespace AgentPanel.Editor
{
    internal sealed class UnityLiveObjects : ILiveObjects
    {
        private const string NotTheGames =
            @"^(mscorlib|netstandard|(System|Mono|Microsoft|Newtonsoft|UnityEditor\w*|AgentPanel)(\.|$))";

        public IEnumerable<Type> GameTypes => AppDomain.CurrentDomain.GetAssemblies()
            .Where(assembly => !Regex.IsMatch(assembly.GetName().Name!, NotTheGames)).SelectMany(TypesOf)
            .Where(type => !Regex.IsMatch(type.Namespace ?? "", NotTheGames));

        public IWorld OpenWorld() => new UnityWorld();

        public object Unwrap(IItem item) => UnityItem.Unwrap(item);

        public bool IsGone(object value) => value is Object target && target == null;

        public bool IsAsset(object value) => value is Object target && EditorUtility.IsPersistent(target);

        public string? NameOf(object value) => (value as Object)?.name;

        private static IEnumerable<Type> TypesOf(Assembly assembly)
        {
            try
            {
                return assembly.GetTypes();
            }
            catch (ReflectionTypeLoadException partly)
            {
                return partly.Types.OfType<Type>();
            }
        }
    }
}
