using System;
using System.Threading;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>A live value that is read in every frame, while its object may come and go.</summary>
    internal sealed class FollowedValue
    {
        // Looking for an object walks the scene, so one that is missing is not looked for in every frame.
        private const int ReadsBetweenSearches = 5;

        private readonly LiveValues _values;
        private Func<double>? _number;
        private Func<object?>? _object;
        private int _readsUntilSearch;

        public FollowedValue(LiveValues values, string address, string property) =>
            (_values, Address, Property) = (values, address, property);

        public string Address { get; }
        public string Property { get; }

        /// <summary>Null while it cannot be read.</summary>
        public LiveValue? Value { get; private set; }

        /// <summary>Why it could not be read, the last time that was so.</summary>
        public string Problem { get; private set; } = "";

        public bool IsNumber => _number != null;

        /// <summary>As of the last <see cref="Read"/>. A flag is 0 or 1.</summary>
        public double Number { get; private set; }

        public object? Object { get; private set; }

        /// <summary>While its object lives, this allocates nothing for a number, a string or a reference.</summary>
        /// <param name="searches">Look for a missing object now, however lately that was done.</param>
        public bool Read(bool searches = false)
        {
            if (Value != null && !Value.IsGone && Try(find: false))
            {
                return true;
            }

            searches |= Value != null || --_readsUntilSearch < 0;
            (Value, _readsUntilSearch) = (null, searches ? ReadsBetweenSearches : _readsUntilSearch);
            return searches && Try(find: true);
        }

        public JToken ToJson() => Value?.ReadJson() ?? JValue.CreateNull();

        private bool Try(bool find)
        {
            try
            {
                if (find)
                {
                    Value = _values.Find(Address, Property);
                    _number = Value.CompileNumber();
                    _object = _number == null ? Value.CompileObject() : null;
                }

                (Number, Object) = (_number?.Invoke() ?? double.NaN, _object?.Invoke());
                return true;
            }
            catch (Exception error) when (error is not ThreadAbortException)
            {
                (Value, Problem) = (find ? null : Value, error.GetBaseException().Message);
                return false;
            }
        }
    }
}
