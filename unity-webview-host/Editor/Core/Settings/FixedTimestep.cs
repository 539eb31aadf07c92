using System;

namespace AgentPanel.Core
{
    internal static class FixedTimestep
    {
        public const string Name = "Fixed Timestep";

        /// <summary>
        /// Presents the timestep in seconds, as the Time page does. Unity 6 stores a count of ticks and their rate.
        /// </summary>
        public static IProperty Over(IProperty stored)
        {
            IProperty Part(string path) => PropertyPaths.Existing(stored, path).Property;
            double Rate() => (double)Part("m_Rate.m_Numerator").Value / (double)Part("m_Rate.m_Denominator").Value;
            return stored.Kind != PropertyKind.Group ? stored : VirtualProperty.Leaf(
                Name, PropertyKind.Number, () => Math.Round((double)Part("m_Count").Value / Rate(), 7),
                seconds => Part("m_Count").Value = (long)Math.Round((double)seconds * Rate()));
        }
    }
}
