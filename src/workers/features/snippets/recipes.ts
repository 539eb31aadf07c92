// How to use those parts of Unity's API that fail without a word. The model asks for one by name.
import type { Reply } from '../../core/context.ts';

const RECIPES = {
  animator: `using UnityEditor.Animations;
var path = "Assets/Hero.controller";
// Creating one overwrites what is there.
var controller = AssetDatabase.LoadAssetAtPath<AnimatorController>(path);
if (controller == null) controller = AnimatorController.CreateAnimatorControllerAtPath(path);
// A name that is taken gets a number, for parameters, layers and states alike.
if (controller.parameters.All(p => p.name != "Speed")) controller.AddParameter("Speed", AnimatorControllerParameterType.Float);
var machine = controller.layers[0].stateMachine;
var idle = machine.AddState("Idle");
idle.motion = AssetDatabase.LoadAssetAtPath<AnimationClip>("Assets/Idle.anim");
// Match the other states. On a VRChat avatar a mix breaks animations.
idle.writeDefaultValues = machine.states[0].state.writeDefaultValues;
// This stores the tree in the controller. One made with new needs AssetDatabase.AddObjectToAsset.
var move = controller.CreateBlendTreeInController("Move", out var tree, 0);
tree.blendParameter = "Speed";
tree.useAutomaticThresholds = false;
tree.AddChild(AssetDatabase.LoadAssetAtPath<AnimationClip>("Assets/Run.anim"), 1f);
var go = idle.AddTransition(move);
go.hasExitTime = false;
go.duration = 0.1f;
go.AddCondition(AnimatorConditionMode.Greater, 0.1f, "Speed");
// layers, parameters, states and children are copies: assign them back. A new layer has weight 0.
controller.AddLayer("Arms");
var layers = controller.layers;
layers[layers.Length - 1].defaultWeight = 1;
controller.layers = layers;
EditorUtility.SetDirty(controller);
AssetDatabase.SaveAssetIfDirty(controller);`,

  clip: `var clip = new AnimationClip { frameRate = 60 };
// The path is from the Animator's object, and "" is that object. A wrong path or name is no error.
// AnimationUtility.GetAnimatableBindings(target, root) lists the names, such as m_IsActive and blendShape.Smile.
var binding = EditorCurveBinding.FloatCurve("Body", typeof(Transform), "m_LocalPosition.y");
AnimationUtility.SetEditorCurve(clip, binding, AnimationCurve.EaseInOut(0, 0, 1, 2));
// Key all three axes of a position, a scale or a rotation (localEulerAnglesRaw.x), or the others become 0.
// Sprites and materials take references.
AnimationUtility.SetObjectReferenceCurve(clip, EditorCurveBinding.PPtrCurve("", typeof(SpriteRenderer), "m_Sprite"),
  new[] { new ObjectReferenceKeyframe { time = 0, value = AssetDatabase.LoadAssetAtPath<Sprite>("Assets/Hero.png") } });
// The settings are a copy. wrapMode does not make it loop.
var settings = AnimationUtility.GetAnimationClipSettings(clip);
settings.loopTime = true;
AnimationUtility.SetAnimationClipSettings(clip, settings);
// CreateAsset overwrites. A clip inside a model is read-only: change its ModelImporter.clipAnimations.
AssetDatabase.CreateAsset(clip, AssetDatabase.GenerateUniqueAssetPath("Assets/Bob.anim"));`,

  terrain: `// The resolution is a power of two plus 1. Set it before the size, which it scales.
var data = new TerrainData { heightmapResolution = 257 };
data.size = new Vector3(200, 30, 200);
// Save it before painting, or the painted layers are lost.
AssetDatabase.CreateAsset(data, AssetDatabase.GenerateUniqueAssetPath("Assets/Land.asset"));
// Heights are 0 to 1, at [z, x].
var heights = new float[257, 257];
for (var z = 0; z < 257; z++) for (var x = 0; x < 257; x++) heights[z, x] = Mathf.PerlinNoise(x / 60f, z / 60f);
data.SetHeights(0, 0, heights);
// Each layer is an asset too. SetAlphamaps takes weights at [z, x, layer] that add up to 1.
var grass = new TerrainLayer { diffuseTexture = AssetDatabase.LoadAssetAtPath<Texture2D>("Assets/Grass.png") };
AssetDatabase.CreateAsset(grass, AssetDatabase.GenerateUniqueAssetPath("Assets/Grass.terrainlayer"));
data.terrainLayers = new[] { grass };
Undo.RegisterCreatedObjectUndo(Terrain.CreateTerrainGameObject(data), "Terrain");
AssetDatabase.SaveAssetIfDirty(data);
// Before changing one that exists: Undo.RegisterCompleteObjectUndo(data, "Terrain").`,

  prefab: `// Undo does not cover a saved prefab. Do not change a loaded asset's objects in place.
var path = "Assets/Prefabs/Coin.prefab";
var root = PrefabUtility.LoadPrefabContents(path);
try {
  new GameObject("Glow").transform.SetParent(root.transform, false);
  PrefabUtility.SaveAsPrefabAsset(root, path);
} finally { PrefabUtility.UnloadPrefabContents(root); }
// Object.Instantiate would lose the link to the prefab.
var coin = (GameObject)PrefabUtility.InstantiatePrefab(AssetDatabase.LoadAssetAtPath<GameObject>(path));
Undo.RegisterCreatedObjectUndo(coin, "Coin");
coin.transform.position = Vector3.up;
// Without this, a change to an instance is lost when the scene is loaded again.
PrefabUtility.RecordPrefabInstancePropertyModifications(coin.transform);`,

  objects: `// GameObject.Find misses inactive objects. ?. and ?? do not see that an object is destroyed.
var player = GameObject.Find("Player");
// Record before each change. The whole run is then one Undo step.
Undo.RecordObject(player.transform, "Move");
player.transform.position += Vector3.up;
var marker = new GameObject("Marker");
Undo.RegisterCreatedObjectUndo(marker, "Marker");
Undo.SetTransformParent(marker.transform, player.transform, "Marker");
var box = Undo.AddComponent(marker, typeof(BoxCollider));
// Destroy works only in Play mode.
Undo.DestroyObjectImmediate(box);
// For private fields: new SerializedObject(component), FindProperty, ApplyModifiedProperties.
// In Edit mode use sharedMaterial and sharedMesh, since material and mesh leak copies.
// Open no dialog, and leave scenes to uap_asset: OpenScene and NewScene drop unsaved work.`,

  agenttool: `// For work that recurs, give the project a tool of its own. Commit this as a script under an Editor folder.
// You then have it as project_CountCoins. Parameters may be strings, bools, numbers and enums.
// In an assembly definition, add AgentPanel.Api to the references.
public static class ProjectTools {
  [AgentPanel.AgentTool("Counts the objects that have a tag")]
  static int CountCoins(string tag = "Coin") => UnityEngine.GameObject.FindGameObjectsWithTag(tag).Length;
}`,
};

export function recipeFor(name: string): Reply {
  const found = Object.entries(RECIPES).find(([key]) => key === name.trim().toLowerCase());
  if (found) return { text: found[1] };
  const text = `There is no "recipe" ${JSON.stringify(name)}. There are: ${Object.keys(RECIPES).join(', ')}.`;
  return { text, isError: true };
}
