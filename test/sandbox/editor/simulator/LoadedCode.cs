using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using Simulation;
using UnityEditor;
using UnityEngine;

namespace SimulatedEditor
{
    /// <summary>The package's assemblies, which the simulator knows only by reflection.</summary>
    internal sealed class LoadedCode
    {
        private readonly Type[] _types;

        public LoadedCode(IEnumerable<Assembly> assemblies) =>
            _types = assemblies.SelectMany(assembly => assembly.GetTypes()).ToArray();

        public IEnumerable<MethodInfo> MethodsWith<T>() where T : Attribute => _types
            .SelectMany(type => type.GetMethods(BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic))
            .Where(method => method.IsDefined(typeof(T)));

        /// <summary>Classes come first. Unity promises no order for methods, so the package's come last.</summary>
        public void Initialize()
        {
            var classes = _types.Concat(Compiling.ProjectTypes);
            foreach (var type in classes.Where(type => type.IsDefined(typeof(InitializeOnLoadAttribute))))
            {
                Native.Call(() => RuntimeHelpers.RunClassConstructor(type.TypeHandle));
            }

            foreach (var method in Compiling.MethodsWith<InitializeOnLoadMethodAttribute>()
                .Concat(MethodsWith<InitializeOnLoadMethodAttribute>()))
            {
                Native.Call(() => method.Invoke(null, null));
            }
        }

        public void RunMenuItem(string path) => MethodsWith<MenuItem>()
            .Single(method => method.GetCustomAttribute<MenuItem>()!.menuItem == path)
            .Invoke(null, null);

        /// <summary>As Unity's <c>-executeMethod</c> does.</summary>
        public void ExecuteMethod(string name) => (_types
            .SelectMany(type => type.GetMethods(BindingFlags.Static | BindingFlags.Public))
            .FirstOrDefault(method => $"{method.DeclaringType!.FullName}.{method.Name}" == name)
            ?? throw new CommandException($"the package has no static method {name}")).Invoke(null, null);

        /// <summary>Asks the package's own code, so that the simulator holds no second copy of the rules.</summary>
        public string StateFolder()
        {
            var platform =
                Enum.Parse(Named("Platform"), Application.platform == RuntimePlatform.OSXEditor ? "MacOS" : "Linux");
            Func<string, string?> variable = Environment.GetEnvironmentVariable;
            var home = Named("UserFolder").GetMethod("Locate")!.Invoke(null, new[] { platform, variable });
            var files = Activator.CreateInstance(Named("ProjectFiles"), platform, home, Native.State.ProjectPath);
            return (string)Named("ProjectFiles").GetProperty("State")!.GetValue(files)!;
        }

        public void StopReporting()
        {
            var service = _types.Single(type => type.FullName == "AgentPanel.Editor.PanelService");
            var session = service.GetProperty("Session")!.GetValue(null);
            var services = Named("PanelSession").GetProperty("Services")!.GetValue(session);
            Named("EditorServices").GetMethod("Disconnect")!.Invoke(services, null);
        }

        private Type Named(string name) => _types.Single(type => type.FullName == "AgentPanel.Core." + name);
    }
}
