namespace AgentPanel.Core
{
    /// <summary>Unlike a missing object, this is refused whatever the game does later.</summary>
    internal sealed class UnsafeGetterException : RefusalException
    {
        public UnsafeGetterException(string message) : base(message)
        {
        }
    }
}
