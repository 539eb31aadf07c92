using System;
using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>A value in each frame of a run: every sample of a number, and the changes of anything else.</summary>
    internal sealed class Watch
    {
        private const int MaxChanges = 20;
        private const int MaxText = 200;

        private readonly LiveValues _values;
        private readonly FollowedValue _value;
        private readonly int _frames;
        private readonly JArray _changes = new();
        private Watch[] _axes = Array.Empty<Watch>();
        private double[]? _samples;
        private object? _last;
        private double _lastNumber = double.NaN;
        private int _changeCount;

        /// <param name="frames">The most that the run can have.</param>
        public Watch(LiveValues values, string address, string property, int frames) =>
            (_values, _value, _frames) = (values, new FollowedValue(values, address, property), frames);

        public void Sample(int frame)
        {
            if (_axes.Length == 0 && _value.Read())
            {
                Record(frame);
            }

            foreach (var axis in _axes)
            {
                axis.Sample(frame);
            }
        }

        /// <summary>
        /// Each is a <c>WatchedValue</c> of src/bridge/playtest.ts. A vector gives one for each axis.
        /// </summary>
        public IEnumerable<JObject> ToJson(int frames) => _axes.Length > 0
            ? _axes.SelectMany(axis => axis.ToJson(frames))
            : new[]
            {
                new JObject
                {
                    ["object"] = _value.Address,
                    ["property"] = _value.Property,
                    ["samples"] = new JArray((_samples ?? Array.Empty<double>()).Take(frames)
                        .Select(sample => double.IsFinite(sample) ? LiveJson.Number(sample) : JValue.CreateNull())),
                    ["changes"] = _changes,
                    ["changeCount"] = _changeCount,
                    ["problem"] = _samples == null && _changeCount == 0 ? _value.Problem : null,
                },
            };

        private void Record(int frame)
        {
            var type = _value.Value!.Type;
            if (_value.IsNumber && !type.IsEnum && type != typeof(bool))
            {
                (_samples ??= Enumerable.Repeat(double.NaN, _frames).ToArray())[frame] = _value.Number;
            }
            else if (_changeCount == 0 && LiveJson.Axes(type) is { Length: > 0 } axes)
            {
                _axes = axes.Select(axis => new Watch(
                    _values, _value.Address, $"{_value.Property}.{Candidates.Plain(axis.Name)}", _frames)).ToArray();
            }
            else if (HasChanged() && ++_changeCount <= MaxChanges)
            {
                _changes.Add(
                    new JObject { ["frame"] = frame, ["value"] = Texts.Cut(Json.Write(_value.ToJson()), MaxText) });
            }
        }

        /// <summary>A list or a class of the game's changes in place, so it must be read through each time.</summary>
        private bool HasChanged()
        {
            var now = _value.Object is null or string
                ? _value.Object
                : Json.Write(_value.ToJson());
            var changed = _changeCount == 0 || !Equals(now, _last) || !_value.Number.Equals(_lastNumber);
            (_last, _lastNumber) = (now, _value.Number);
            return changed;
        }
    }
}
