using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>Takes one property change back, long after, and leaves all later work alone.</summary>
    internal sealed class Reverts
    {
        private const int Version = 2;
        private const int MaxToken = 16_000;
        private readonly IWorld _world;
        private readonly AssetPaths _paths;
        private readonly Addresses _addresses;
        private readonly Identities _identities;

        public Reverts(IWorld world, AssetPaths paths, string epoch)
        {
            (_world, _paths, _addresses) = (world, paths, new Addresses(world));
            _identities = new Identities(world, world, epoch, new SavedCopies(paths));
        }

        /// <summary>Null if it is too large for a receipt.</summary>
        /// <param name="step">As <see cref="PropertyStep"/> records it.</param>
        public static string? Token(JObject step)
        {
            var token = Json.Write(new JObject { ["version"] = Version, ["step"] = step.DeepClone() });
            return token.Length <= MaxToken ? token : null;
        }

        public static string Text(Addresses addresses, IItem owner, string path, bool inWorld = false) => inWorld
            ? WorldPose.Text(owner.Node()!, path)
            : owner.Read(root =>
                ValueText.Of(PropertyPaths.Existing(root, path).Property, addresses.PathOf, SceneChange.MaxValue));

        /// <summary>Gives <c>RevertOutcome</c> of src/bridge/scene-edits.ts.</summary>
        public JObject Run(string token)
        {
            var step = Find(token);
            if (EditRules.IsLostWithPlay(_world, step.Owner))
            {
                throw new RefusalException("Stop Play mode first: a change made now would be lost with it.");
            }

            new EditRules(_world, _paths).CheckWritable(step.Owner);
            var untouched = step.IsUntouched;
            if (untouched)
            {
                if (!step.CanGoBack)
                {
                    throw new RefusalException("What it referred to before is gone.");
                }

                if (step.NeededBy(_world) is { } user)
                {
                    throw new RefusalException($"{_addresses.PathOf(user)} still has this tag.");
                }

                using var transaction = _world.Begin($"Revert {PropertyOwners.Title(step.Owner, step.Path)}");
                step.TakeBack(transaction);
                transaction.Commit();
            }

            return new JObject { ["reverted"] = untouched, ["now"] = Now(step) };
        }

        /// <summary>
        /// Gives <c>ChangeReading</c> of src/bridge/scene-edits.ts. Refuses if the object is not found.
        /// </summary>
        public JObject Read(string token)
        {
            var step = Find(token);
            return new JObject
            {
                ["holds"] = step.IsUntouched ? "after" : step.IsBack ? "before" : "other",
                ["now"] = Now(step),
            };
        }

        private string Now(PropertyStep step) => Text(_addresses, step.Owner, step.Path, step.InWorld);

        private PropertyStep Find(string text)
        {
            var token = Json.Parse(text);
            var step = (int?)token["version"] switch
            {
                null => FirstReverts.AsStep(token, _identities),
                Version => (JObject)token["step"]!,
                _ => throw new RefusalException("A newer Agent Panel made this change. Update the package."),
            };
            var known = new KnownObjects(_identities, step);
            var owner = known.Find(step["subject"]) ?? throw new RefusalException(
                known.IsInClosedScene(step["subject"]!) ? "Its scene is not open." : "The object is gone.");
            return new PropertyStep(_identities, known, step, owner);
        }
    }
}
