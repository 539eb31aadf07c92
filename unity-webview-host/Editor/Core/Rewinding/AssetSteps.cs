using System.Collections.Generic;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>
    /// Takes back one recorded change to an asset's files, unless that would cost something done since.
    /// </summary>
    internal sealed class AssetSteps
    {
        private readonly RewindPass _pass;
        private readonly AssetFileView _files;
        private readonly JToken _step;
        private readonly string _path;

        public AssetSteps(RewindPass pass, JToken step) =>
            (_pass, _files, _step, _path) = (pass, pass.Files, step, (string)step["path"]!);

        public StepOutcome Restore()
        {
            var (before, now) = ((string?)_step["before"], _files.HashOf(_path));
            if (now == null || (now == before && !_files.IsUnsaved(_path)))
            {
                return StepOutcome.Needless;
            }

            return now != (string?)_step["after"] || _files.IsUnsaved(_path) ? StepOutcome.Changed
                : IsOpen() ? StepOutcome.Open
                : before != null && _files.Write(_path, new JObject { [""] = before }) ? StepOutcome.Done
                : StepOutcome.NoCopy;
        }

        /// <param name="instance">The object that was saved as this prefab. It stays, as a plain one.</param>
        public StepOutcome Remove(IChanges changes, INode? instance)
        {
            if (_files.HashOf(_path) == null)
            {
                return StepOutcome.Needless;
            }

            var listing = (JObject)_step["files"]!;
            var assets = AssetListing.AssetsIn(_path, listing).ToList();
            if (!_files.Has(_path, listing) || assets.Any(_files.IsUnsaved))
            {
                return StepOutcome.Changed;
            }

            if (IsOpen())
            {
                return StepOutcome.Open;
            }

            var except = instance?.Id;
            if (assets.SelectMany(asset => _pass.UsersOf(asset, _path, except)).FirstOrDefault() is { } user)
            {
                return StepOutcome.InUse(user);
            }

            if (instance?.Prefab == _files.Actual(_path))
            {
                _pass.Identities.FollowThrough(instance, () => changes.Unpack(instance));
            }

            _files.Trash(_path);
            return StepOutcome.Done;
        }

        public StepOutcome BringBack()
        {
            var listing = (JObject)_step["files"]!;
            if (_files.HashOf(_path) != null)
            {
                return _files.Has(_path, listing) ? StepOutcome.Needless : StepOutcome.Changed;
            }

            return _files.Write(_path, listing) ? StepOutcome.Done : StepOutcome.NoCopy;
        }

        /// <summary>Moves the asset back, with any changes that the user has made to it since.</summary>
        public StepOutcome MoveBack(IItem? asset)
        {
            var from = (string)_step["from"]!;
            var isThere = asset == null ? _files.IsPromised(_path) : asset.Asset == _files.Actual(_path);
            if (!isThere && (asset == null || asset.Asset == _files.Actual(from)))
            {
                return StepOutcome.Needless;
            }

            if (!isThere || _files.HashOf(from) != null)
            {
                return StepOutcome.Changed;
            }

            _pass.Paths.CheckWithContents(_files.Actual(_path));
            _files.Move(_path, from);
            return StepOutcome.Done;
        }

        /// <param name="later">The folder is added here if it holds files that the caller is about to remove.</param>
        public StepOutcome RemoveFolder(ICollection<string> later)
        {
            var entries = _files.Entries(_path);
            var inside = entries.Where(entry => entry.StartsWith('/')).Select(entry => _path + entry).ToList();
            if (entries.Count == 0 || !inside.All(_pass.IsLeaving))
            {
                return entries.Count == 0 ? StepOutcome.Needless : StepOutcome.Changed;
            }

            if (inside.Count == 0)
            {
                _files.Trash(_path);
            }
            else
            {
                later.Add(_pass.Paths.FileOf(_path));
            }

            return StepOutcome.Done;
        }

        private bool IsOpen() =>
            _pass.World.Scenes.Any(scene => AssetFileView.IsWithin(scene.Path, _files.Actual(_path)));
    }
}
