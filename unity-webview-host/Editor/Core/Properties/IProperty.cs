using System;
using System.Collections.Generic;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    internal enum PropertyKind
    {
        Boolean,
        WholeNumber,
        Number,
        Text,

        /// <summary>One of <see cref="IProperty.Choices"/>, or a number where it has no name.</summary>
        Choice,

        /// <summary>JSON of a shape of its own, which its setter checks: a curve or a gradient.</summary>
        Data,
        Reference,
        Group,
        List,

        /// <summary>It can be neither read nor written.</summary>
        Opaque,
    }

    /// <summary>A copy of an object's properties. Writing to it changes nothing but the copy.</summary>
    internal interface IPropertySheet : IDisposable
    {
        IProperty Root { get; }
    }

    /// <summary>Only the members for its <see cref="Kind"/> may be used.</summary>
    internal interface IProperty
    {
        string Name { get; }
        PropertyKind Kind { get; }

        /// <summary>For a reference, what it takes. A group may be a "Color" or a "Quaternion".</summary>
        string TypeName { get; }

        /// <summary>In a prefab instance, it does not follow the prefab.</summary>
        bool Overridden { get; }

        JToken Value { get; set; }
        IReadOnlyList<string> Choices { get; }
        IItem? Reference { get; set; }

        /// <summary>It refers to something that no longer exists, rather than to nothing.</summary>
        bool IsMissing { get; }

        IReadOnlyList<IProperty> Fields { get; }
        int Count { get; set; }

        IProperty At(int index);

        /// <summary>Ends its override in a prefab instance. Not every kind of property can.</summary>
        void FollowPrefab()
        {
        }
    }
}
