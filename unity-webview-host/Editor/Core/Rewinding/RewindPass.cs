using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Threading;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>One run through the recorded steps, last first: on a rehearsal, or for real.</summary>
    internal sealed class RewindPass
    {
        private readonly IAssets _assets;
        private readonly HashSet<string> _leaving;
        private readonly ISet<string> _kept;
        private readonly List<(RecordedStep Step, string[] Subjects)> _subjects = new();
        private readonly HashSet<string> _changedAssets = new();
        private readonly bool _isRehearsal;

        /// <param name="kept">The ids and paths of new things that stay. No step is taken back on these.</param>
        public RewindPass(RewindCall call, IObjectSource source, ISet<string> kept)
        {
            (World, _assets, Paths, Uses, _kept) = (call.World, call.Assets, call.Paths, call.Uses, kept);
            (_leaving, _isRehearsal) = (call.Leaving, source is Rehearsal);
            Identities = new Identities(World, source, call.Epoch, call.Copies);
            Files = new AssetFileView(_assets, Paths, call.Copies, pretends: _isRehearsal);
            Rules = new EditRules(World, Paths);
        }

        public IWorld World { get; }
        public AssetPaths Paths { get; }
        public Uses Uses { get; }
        public Identities Identities { get; }
        public AssetFileView Files { get; }
        public EditRules Rules { get; }
        public HashSet<string> Excused { get; } = new();
        public Dictionary<RecordedStep, StepOutcome> Outcomes { get; } = new();

        /// <summary>
        /// Steps that another step covers, such as changes to the values of an object that is removed.
        /// </summary>
        public HashSet<RecordedStep> Minor { get; } = new();

        /// <summary>Folders that can be removed once the caller has removed its own files.</summary>
        public List<string> Folders { get; } = new();

        /// <summary>Takes an asset path, or that of a .meta file or of a folder above a file that is leaving.</summary>
        public bool IsLeaving(string path)
        {
            var owner = path.EndsWith(".meta", StringComparison.Ordinal) ? Path.ChangeExtension(path, null) : path;
            var file = Path.GetRelativePath(_assets.ProjectFolder, Paths.Locate(owner)).Replace('\\', '/');
            return Folders.Contains(file) || _leaving.Any(one => AssetFileView.IsWithin(one, file));
        }

        /// <param name="steps">Those of one call, last first.</param>
        public void Run(IEnumerable<RecordedStep> steps, IChanges changes)
        {
            var restored = new HashSet<string>();
            foreach (var step in steps)
            {
                try
                {
                    Outcomes[step] = World.Playing ? StepOutcome.Playing : TakeBack(step, changes, restored);
                }
                catch (Exception error) when (error is not ThreadAbortException)
                {
                    Outcomes[step] = StepOutcome.Failed(error.GetBaseException().Message);
                }
            }
        }

        /// <summary>Names, for the user, what would have a Missing reference without this asset.</summary>
        /// <param name="together">An asset or folder that is removed with it.</param>
        /// <param name="except">The id of an instance that does not count.</param>
        public IEnumerable<string> UsersOf(string path, string together, string? except)
        {
            var (actual, source) = (Files.Actual(path), Identities.Source);
            var addresses = new Addresses(source);
            var instances = World.InstancesOf(actual).Where(one => one.Id != except)
                .Select(one => source.Find(one.Id)).OfType<INode>().Where(one => one.Prefab != null);
            var objects = World.AssetsAt(actual).SelectMany(one =>
                (one as INode)?.WithDescendants().SelectMany(Items.WithComponents) ?? new[] { one });
            bool StillUses(string user) => !AssetFileView.IsWithin(user, Files.Actual(together)) && !IsLeaving(user)
                && (_isRehearsal
                    ? !Files.IsPretended(user) && !_changedAssets.Contains(user)
                    : _assets.DependenciesOf(user).Contains(actual));
            return instances.Concat<IItem>(Uses.InScenes(source, objects).Select(use => use.Owner))
                .Select(addresses.PathOf).Concat(Uses.InAssets(_assets, actual).Where(StillUses));
        }

        /// <param name="restored">The assets whose files this call's steps have put back.</param>
        private StepOutcome TakeBack(RecordedStep step, IChanges changes, HashSet<string> restored)
        {
            var known = new KnownObjects(Identities, step.Json) { IsPromised = Files.IsPromised };
            var subject = known.Find(step.Json["subject"]);
            var (made, asset) = (MadeBy(step, subject), subject?.Asset ?? "");
            var subjects = SubjectsOf(step, subject);
            Minor.UnionWith(_subjects.Where(one => one.Subjects.Any(made.Contains)).Select(one => one.Step));
            _subjects.Add((step, subjects));
            if (subjects.Concat(made).Any(_kept.Contains))
            {
                _kept.UnionWith(made);
                return step.WhyKept ?? StepOutcome.Changed;
            }

            // A rehearsal's objects do not follow their file, so the step is still taken on them.
            var isInFile = restored.Contains(step.Asset);
            var outcome = isInFile && !_isRehearsal
                ? StepOutcome.Done
                : Dispatch(step.Json, step.Kind, subject, known, changes);
            if (outcome.IsLeft && made.Count > 0)
            {
                step.WhyKept = outcome;
                _kept.UnionWith(made);
            }
            else if (outcome == StepOutcome.Done && step.Kind == "rewritten")
            {
                restored.Add(step.Json.Text("path"));
            }
            else if (outcome == StepOutcome.Done)
            {
                _changedAssets.Add(asset);
            }

            return isInFile ? StepOutcome.Done : outcome;
        }

        /// <summary>The ids and paths of what the step brought into being.</summary>
        private HashSet<string> MadeBy(RecordedStep step, IItem? subject) => (step.Kind, subject) switch
        {
            ("newAsset", _) => AssetListing.AssetsIn(step.Json.Text("path"), (JObject)step.Json["files"]!)
                .Select(Files.Actual).ToHashSet(),
            ("created", INode node) =>
                node.WithDescendants().SelectMany(Items.WithComponents).Select(item => item.Id).ToHashSet(),
            ("added", { } part) => new() { part.Id },
            _ => new(),
        };

        /// <summary>The ids and paths of what the step acted on. A step that made or moved an asset has none.</summary>
        private string[] SubjectsOf(RecordedStep step, IItem? subject)
        {
            var file = step.Kind == "rewritten" ? step.Json.Text("path") : step.Asset;
            return step.Kind is "newAsset" or "movedAsset"
                ? Array.Empty<string>()
                : new[] { subject?.Id, subject?.Node()?.Id, file == "" ? null : Files.Actual(file) }
                    .OfType<string>().ToArray();
        }

        private StepOutcome Dispatch(JObject step, string kind, IItem? subject, KnownObjects known, IChanges changes)
        {
            var objects = new ObjectSteps(this, changes, known, step);
            return kind switch
            {
                "none" => StepOutcome.NoCopy,
                "rewritten" => new AssetSteps(this, step).Restore(),
                "newAsset" => new AssetSteps(this, step).Remove(changes, subject as INode),
                "trashed" => new AssetSteps(this, step).BringBack(),
                "movedAsset" => new AssetSteps(this, step).MoveBack(subject),
                "newFolder" => new AssetSteps(this, step).RemoveFolder(Folders),
                "instance" when subject is INode instance =>
                    objects.Reshape(instance, step["file"] is { } file ? new AssetSteps(this, file).Restore : null),
                _ => objects.TakeBack(kind, subject),
            };
        }
    }
}
