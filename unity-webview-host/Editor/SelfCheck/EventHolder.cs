using UnityEngine;
using UnityEngine.Events;

namespace AgentPanel.Editor
{
    /// <summary>For the self-check, since none of Unity's own components has a UnityEvent.</summary>
    internal sealed class EventHolder : ScriptableObject
    {
        public UnityEvent<int> Rang = new();

        public int Sum { get; private set; }

        public void Hear(int number) => Sum += number;
    }
}
