using System.Runtime.CompilerServices;

[assembly: InternalsVisibleTo("AgentPanel.InputSystem")]
[assembly: InternalsVisibleTo("AgentPanel.TestRunner")]
[assembly: InternalsVisibleTo("AgentPanel.UGui")]
