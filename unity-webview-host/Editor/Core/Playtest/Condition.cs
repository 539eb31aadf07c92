using System;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>What an <c>expect</c> or an <c>until</c> step asks of the game.</summary>
    internal sealed class Condition
    {
        private const int MaxMeasured = 300;

        private readonly FollowedValue? _value;
        private readonly Func<bool>? _isPresent;
        private readonly Func<string?> _evidence = () => null;
        private readonly JToken? _equals;
        private readonly double? _equalsNumber;
        private readonly double _min;
        private readonly double _max;
        private readonly double _within;
        private readonly bool _ofChange;
        private readonly bool _mustExist;
        private readonly bool _hasRange;
        private JToken? _start;
        private double _startNumber;
        private bool _wasPresent;

        public Condition(JObject step, LiveValues values, UiSteps ui, RunLog log)
        {
            (_equals, _within) = (step["equals"], (double?)step["within"] ?? 0.001);
            (_min, _max) = ((double?)step["min"] ?? double.MinValue, (double?)step["max"] ?? double.MaxValue);
            (_ofChange, _mustExist) = ((bool?)step["change"] == true, (bool?)step["exists"] != false);
            _hasRange = step["min"] != null || step["max"] != null;
            _equalsNumber = _equals?.Type is JTokenType.Integer or JTokenType.Float or JTokenType.Boolean
                ? (double)_equals
                : null;
            if ((string?)step["log"] is { } line)
            {
                (_isPresent, _evidence) = (() => log.FirstLineWith(line) != null, () => log.FirstLineWith(line));
            }
            else if ((string?)step["target"] is { } target)
            {
                _isPresent = () => ui.Shows(target);
            }
            else if ((string?)step["property"] is { } property)
            {
                _value = new FollowedValue(values, step.Text("object"), property);
            }
            else
            {
                var address = step.Text("object");
                _isPresent = () => values.Exists(address);
            }
        }

        public void NoteStart()
        {
            if (_ofChange && _value?.Read(searches: true) == true)
            {
                (_start, _startNumber) = (_value.ToJson(), _value.Number);
            }
        }

        /// <param name="isLastTry">
        /// Forces a search for a missing object, which is otherwise made only now and then.
        /// </param>
        public bool Holds(bool isLastTry)
        {
            if (_value == null)
            {
                return (_wasPresent = _isPresent!()) == _mustExist;
            }

            if (!_value.Read(isLastTry) || (_ofChange && _start == null))
            {
                return false;
            }

            if (_value.IsNumber && (_equals == null || _equalsNumber != null))
            {
                var number = _value.Number - (_ofChange ? _startNumber : 0);
                // A float that the script sets to 0.1 must not fall short of "min": 0.1.
                var slack = Math.Abs(_value.Number) * 1e-6;
                return number >= _min - slack && number <= _max + slack && (_equalsNumber is { } wanted
                    ? Math.Abs(number - wanted) <= _within
                    : _hasRange || Math.Abs(number) > _within);
            }

            return !_hasRange && (_equals == null ? !Same(_value.ToJson(), _start!) : Same(Measure(), _equals));
        }

        /// <summary>What the last <see cref="Holds"/> found, for <c>PlaytestCheck</c>.</summary>
        public JObject Finding()
        {
            if (_value == null)
            {
                return new JObject { ["present"] = _wasPresent, ["measured"] = _evidence() };
            }

            var problem = _value.Value == null ? _value.Problem
                : _ofChange && _start == null ? "It could not be read at the start."
                : _hasRange && !_value.IsNumber ? "It is no number, so it has no min or max."
                : null;
            return problem != null
                ? new JObject { ["problem"] = problem }
                : new JObject { ["measured"] = Texts.Cut(Text(Measure()), MaxMeasured) };
        }

        private static bool IsNumber(JToken? value) => value?.Type is JTokenType.Integer or JTokenType.Float;

        private static string Text(JToken value) => value is JArray list
            ? $"[{string.Join(", ", list.Select(Text))}]"
            : value.Type == JTokenType.Float ? Numbers.Text((double)value) : Json.Write(value);

        private static JToken Minus(JToken now, JToken start) => (now, start) switch
        {
            _ when IsNumber(now) && IsNumber(start) => LiveJson.Number((double)now - (double)start),
            (JArray one, JArray other) when one.Count == other.Count => new JArray(one.Zip(other, Minus)),
            _ => now,
        };

        private JToken Measure() => _ofChange ? Minus(_value!.ToJson(), _start!) : _value!.ToJson();

        private bool Same(JToken one, JToken other) => (one, other) switch
        {
            _ when IsNumber(one) && IsNumber(other) => Math.Abs((double)one - (double)other) <= _within,
            (JArray these, JArray those) => these.Count == those.Count && these.Zip(those, Same).All(same => same),
            _ when _value!.Value!.Type.IsEnum => $"{one}".Equals($"{other}", StringComparison.OrdinalIgnoreCase),
            _ => JToken.DeepEquals(one, other),
        };
    }
}
