using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>A call that ends on a later tick, perhaps in a later domain.</summary>
    internal interface ILongCall
    {
        /// <returns>All that it must remember. It is given to each <see cref="Poll"/>, which may change it.</returns>
        JObject Begin(JObject args);

        /// <returns>The call's value, or null while it goes on.</returns>
        JToken? Poll(JObject progress);

        /// <summary>
        /// Nobody waits for the value any more. <see cref="Poll"/> is still called until it gives one, which is
        /// dropped. So the call can clean up over several ticks, and Unity is kept awake for what it had begun.
        /// </summary>
        /// <returns>A sentence or two for the model, on how things are left.</returns>
        string Cancel(JObject progress);
    }
}
