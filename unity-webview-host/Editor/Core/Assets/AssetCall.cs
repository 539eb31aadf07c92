using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Newtonsoft.Json.Linq;

namespace AgentPanel.Core
{
    /// <summary>
    /// Gives <c>AssetOutcome</c> of src/bridge/scene-edits.ts. It refuses wherever Unity would open a dialog, replace
    /// a file or drop unsaved work.
    /// </summary>
    internal sealed class AssetCall
    {
        private readonly IWorld _world;
        private readonly IAssets _assets;
        private readonly AssetPaths _paths;
        private readonly Addresses _addresses;
        private readonly WayBack _wayBack;
        private readonly List<string> _changed = new();
        private readonly JArray _sceneChanges = new();

        public AssetCall(IWorld world, IAssets assets, AssetPaths paths, string epoch)
        {
            (_world, _assets, _paths, _addresses) = (world, assets, paths, new Addresses(world));
            _wayBack = new WayBack(world, paths, epoch);
        }

        public JObject Run(JObject args)
        {
            var action = args.Text("action");
            using var step = _world.Begin(action);
            var text = action switch
            {
                "create" => Create(args.Text("path"), (string?)args["type"]),
                "copy" or "move" => Transfer(args.Text("path"), args.Text("to"), move: action == "move"),
                "trash" => Trash(args.Text("path")),
                "savePrefab" => SavePrefab(InScene(args), args.Text("path")),
                "applyPrefab" => ApplyPrefab(Instance(args)),
                "revertPrefab" => RevertPrefab(Instance(args)),
                "openScene" => OpenScene(args.Text("path"), (bool?)args["additive"] ?? false),
                "saveScene" => SaveScene((string?)args["path"], (string?)args["to"]),
                _ => throw new RefusalException($"There is no action \"{action}\"."),
            };
            step.Commit();
            return new JObject
            {
                ["text"] = text,
                ["changed"] = new JArray(_changed.Select(_paths.FileOf)),
                ["changes"] = _sceneChanges,
                // A scene that is saved under a new name may hold the only copy of the user's work.
                ["wayBack"] = action == "saveScene" && args["to"] != null ? null : _wayBack.Finish(_world.Find),
            };
        }

        private string Create(string path, string? type)
        {
            _paths.Check(path);
            var extension = Path.GetExtension(path);
            var scriptable = extension != ".asset" ? null : TypeNames.Resolve(
                _assets.ScriptableTypes,
                type ?? throw new RefusalException("\"type\" is missing."),
                "ScriptableObject");
            Action create = extension switch
            {
                "" => () => MakeFolder(path, isAskedFor: true),
                ".mat" => () => _assets.CreateMaterial(path, type),
                ".asset" => () => _assets.CreateScriptable(path, scriptable!),
                ".unity" => () => _assets.CreateScene(path),
                _ => throw new RefusalException(
                    "It creates folders, .mat, .asset and .unity. Use savePrefab for a prefab, and Write for text."),
            };
            if (extension == ".unity")
            {
                CheckNewScene();
            }

            MakeRoom(path);
            create();
            if (extension != "")
            {
                _wayBack.NewAsset(path);
            }

            _changed.Add(path);
            return $"Created {path}.";
        }

        private void CheckNewScene()
        {
            Refuse(_world.Playing, "Stop Play mode first.");
            Refuse(
                _world.Scenes.Any(scene => scene.IsPrefab && scene.Dirty),
                "A new scene ends Prefab Mode, which has unsaved changes. Ask the user to save them.");
            Refuse(
                _world.Scenes.Any(scene => scene.Path == ""),
                "Unity adds no scene beside an untitled one. Use saveScene with \"to\", or openScene, first.");
        }

        private string Transfer(string from, string to, bool move)
        {
            var files = Existing(from);
            _paths.Check(to);
            Refuse(Within(to, from), $"{from} cannot be put inside itself.");
            Refuse(
                _assets.TypeAt(from) != IAssets.Folder
                && !Path.GetExtension(from).Equals(Path.GetExtension(to), StringComparison.OrdinalIgnoreCase),
                $"\"to\" is the whole new path, and must end in {Path.GetExtension(from)}.");
            files.ForEach(file => _paths.Check(to + file));
            MakeRoom(to);
            if (move)
            {
                _assets.Move(from, to);
                _wayBack.MovedAsset(from, to);
                _changed.AddRange(files.Select(file => from + file));
            }
            else
            {
                _assets.Copy(from, to);
                _wayBack.NewAsset(to);
            }

            _changed.AddRange(files.Select(file => to + file));
            return move ? $"Moved {from} to {to}. References to it still hold." : $"Copied {from} to {to}.";
        }

        private string Trash(string path)
        {
            var files = Existing(path);
            var open = _world.Scenes.FirstOrDefault(scene => Within(scene.Path, path));
            Refuse(open != null, $"{open?.Path} is open. Open another scene first.");
            _wayBack.Trashing(path, files.Select(file => path + file));
            _assets.Trash(path);
            _changed.AddRange(files.Select(file => path + file));
            return $"Moved {path} to the system's trash. References to it are now Missing.";
        }

        private string SavePrefab(INode node, string path)
        {
            _paths.Check(path);
            Refuse(Path.GetExtension(path) != ".prefab", "The path must end in .prefab.");
            Refuse(node.PlacedByPrefab, $"{node.Name} is inside a prefab instance. Save the instance's root instead.");
            EditRules.CheckNotPrefabRoot(node);
            var variantOf = node.Prefab;
            MakeRoom(path);
            _wayBack.Identities.FollowThrough(node, () => _assets.SavePrefab(node, path));
            _wayBack.NewAsset(path, node);
            _changed.Add(path);
            return $"Saved {path}{(variantOf == null ? "" : ", a variant of " + variantOf)}. "
                + $"{_addresses.PathOf(node)} is now an instance of it.";
        }

        private string ApplyPrefab(INode instance)
        {
            var prefab = instance.Prefab!;
            new EditRules(_world, _paths).CheckWritable(_addresses.Resolve(prefab));
            var change = new SceneChange { Action = "applyPrefab", Object = _addresses.PathOf(instance) };
            _wayBack.Instance(change, instance, prefab, () => _assets.ApplyPrefab(instance));
            _changed.Add(prefab);
            return $"Applied the overrides of {_addresses.PathOf(instance)} to {prefab}, which has "
                + $"{_world.InstancesOf(prefab).Count} open instances.";
        }

        private string RevertPrefab(INode instance)
        {
            var path = _addresses.PathOf(instance);
            var change = new SceneChange { Action = "revertPrefab", Object = path, NewValue = instance.Prefab };
            _wayBack.Instance(change, instance, prefab: null, () => _assets.RevertPrefab(instance));
            _sceneChanges.Add(change.ToJson());
            return $"Reverted {path} to {instance.Prefab}.";
        }

        private string OpenScene(string path, bool additive)
        {
            Refuse(_world.Playing, "Stop Play mode first.");
            Refuse(_assets.TypeAt(path) != "SceneAsset", $"There is no scene at {path}. uap_find lists them: t:Scene.");
            Refuse(
                path.StartsWith("Packages/", StringComparison.Ordinal)
                && _assets.EmbeddedFolder(path.Split('/')[1]) == null,
                "That scene is in a package outside the project. Ask the user to open it.");
            if (_world.Scenes.Any(scene => scene.Path == path) && (additive || _world.Scenes.Count == 1))
            {
                return $"{path} is already open.";
            }

            var unsaved = _world.Scenes.Where(scene => scene.Dirty && (!additive || scene.IsPrefab)).ToList();
            Refuse(unsaved.Count > 0, $"There are unsaved changes in {Candidates.List(unsaved, Title)}. Use "
                + "saveScene, open it with additive, or ask the user.");
            _assets.OpenScene(path, additive);
            return $"Opened {path}.";
        }

        private string SaveScene(string? path, string? to)
        {
            Refuse(_world.Playing, "Scenes cannot be saved in Play mode. Stop it first.");
            var scenes = _world.Scenes;
            var scene = path == null ? scenes[0] : scenes.FirstOrDefault(one => one.Path == path || one.Name == path)
                ?? throw new RefusalException($"{path} is not open; to save under a new path, give it as \"to\". "
                    + $"Open: {Candidates.List(scenes, Title)}.");
            Refuse(scene.IsPrefab, $"{scene.Path} is in Prefab Mode, which saves by itself or when the user says so.");
            var target = to ?? scene.Path;
            Refuse(target == "", "The scene has never been saved. Give \"to\", such as Assets/Scenes/Level.unity.");
            _paths.Check(target);
            Refuse(Path.GetExtension(target) != ".unity", "\"to\" must end in .unity.");
            if (target != scene.Path)
            {
                MakeRoom(target);
            }

            _assets.SaveScene(scene, target);
            _changed.Add(target);
            return $"Saved {target}.";
        }

        private INode InScene(JObject args)
        {
            Refuse(_world.Playing, "Stop Play mode first: prefab links do not hold in it.");
            var node = _addresses.ResolveNode(args.Text("object"));
            Refuse(node.Asset != "", "\"object\" must be in an open scene.");
            return node;
        }

        private INode Instance(JObject args)
        {
            var node = InScene(args);
            var root = node.WithAncestors().First(above => !above.PlacedByPrefab);
            Refuse(root.Prefab is null or "", $"{node.Name} is not an instance of an existing prefab.");
            Refuse(root.Id != node.Id, $"This acts on a whole instance. Name its root, {_addresses.WithId(root)}.");
            return node;
        }

        private List<string> Existing(string path)
        {
            var files = _paths.CheckWithContents(path);
            Refuse(_assets.TypeAt(path) == null || !_paths.IsTaken(path), $"There is no asset at {path}.");
            return files;
        }

        private void MakeRoom(string path)
        {
            Refuse(_paths.IsTaken(path), $"{path} exists, and is never replaced. Use another path, or trash it first.");
            MakeFolder(path[..path.LastIndexOf('/')]);
        }

        private void MakeFolder(string path, bool isAskedFor = false)
        {
            if (_assets.TypeAt(path) is var type && type != IAssets.Folder)
            {
                var onDisk = _paths.Check(path);
                Refuse(type != null || File.Exists(onDisk), $"{path} is a file.");
                var slash = path.LastIndexOf('/');
                MakeFolder(path[..slash]);

                // A folder from Write or mkdir is not imported until the turn ends, so CreateFolder would make a second
                // one.
                if (Directory.Exists(onDisk))
                {
                    _assets.ImportFolder(path);
                }
                else
                {
                    _assets.CreateFolder(path[..slash], path[(slash + 1)..]);
                    _wayBack.NewFolder(path, minor: !isAskedFor);
                }
            }
        }

        private static bool Within(string path, string folder) =>
            (path + "/").StartsWith(folder + "/", StringComparison.OrdinalIgnoreCase);

        private static string Title(IScene scene) => scene.Path == "" ? scene.Name : scene.Path;

        private static void Refuse(bool when, string why)
        {
            if (when)
            {
                throw new RefusalException(why);
            }
        }
    }
}
