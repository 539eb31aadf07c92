using System;
using System.Linq;
using AgentPanel.Core;
using UnityEditor;
using UnityEngine;
using UnityEngine.SceneManagement;
using static AgentPanel.Core.CheckReport;

namespace AgentPanel.Editor
{
    /// <summary>Compares what <c>uap_edit</c> works out by itself with what Unity's own API says afterwards.</summary>
    internal sealed class EditChecks : ToolCalls
    {
        private readonly Scene _scene;

        public EditChecks(EditorMethods methods, CheckReport report, string folder, Scene scene)
            : base(methods, report, folder) => _scene = scene;

        public void Run()
        {
            Report.Check("uap_edit: a world position and rotation, and active", () =>
            {
                Edit(
                    "{op:'create',name:'Arm',values:{localPosition:[1,2,3],localRotation:[0,90,0],localScale:[2,2,2]}},"
                    + "{op:'create',name:'Hand',parent:'Arm',"
                    + "values:{position:[4,5,6],rotation:[0,180,0],active:false}}");
                var hand = Root("Arm").transform.GetChild(0);
                var seen = new[] { hand.position.x, hand.position.y, hand.position.z, hand.forward.z };
                Expect(string.Join(" ", seen.Select(one => (int)Math.Round(one * 100))), "400 500 600 -100");
                Expect(hand.gameObject.activeSelf, false);
            });
            Report.Check("uap_edit: a layer and a mask by name", () =>
            {
                Edit("{op:'addComponent',object:'Arm',component:'Camera',"
                    + "values:{m_Enabled:false,cullingMask:['UI','Water']}},"
                    + "{op:'set',object:'Arm',values:{layer:'Water'}}");
                Expect(Root("Arm").layer, 4);
                Expect(Value("Arm", "cullingMask"), "Water, UI (48)");
            });
            Report.Check("uap_edit: Unity calls a listener that it wrote", CheckListener);
            Report.Check("One step changes a prefab, its variant and an outer prefab", CheckPrefabs);
        }

        private GameObject Root(string name) => _scene.GetRootGameObjects().Single(root => root.name == name);

        private void CheckListener()
        {
            var (bell, heard) =
                (ScriptableObject.CreateInstance<EventHolder>(), ScriptableObject.CreateInstance<EventHolder>());
            AssetDatabase.CreateAsset(bell, Folder + "/Bell.asset");
            AssetDatabase.CreateAsset(heard, Folder + "/Ear.asset");
            Edit("{op:'set',object:'@/Bell.asset',values:{Rang:["
                + "{target:'@/Ear.asset',method:'Hear',state:'EditorAndRuntime'},"
                + "{target:'@/Ear.asset',method:'Hear',argument:20,state:'EditorAndRuntime'}]}}");
            bell.Rang.Invoke(3);
            Expect(heard.Sum, 23);
        }

        private void CheckPrefabs()
        {
            Edit("{op:'create',name:'Bulb'},{op:'addComponent',object:'Bulb',component:'Light'},"
                + "{op:'create',name:'Room'}");
            Call("asset", "{action:'savePrefab',object:'Bulb',path:'@/Lights/Bulb.prefab'}");
            Edit("{op:'set',object:'Bulb',values:{m_Intensity:2}},"
                + "{op:'instantiate',prefab:'@/Lights/Bulb.prefab',parent:'Room'}");
            Call("asset", "{action:'savePrefab',object:'Bulb',path:'@/Lights/Variant.prefab'}");
            Call("asset", "{action:'savePrefab',object:'Room',path:'@/Lights/Room.prefab'}");
            var changes = Edit("{op:'set',each:{root:'@/Lights',component:'Light'},values:{m_Intensity:6}}");
            Expect(changes.Count, 2);
            Expect($"{Value("@/Lights/Variant.prefab", "m_Intensity")} {Value("Room/Bulb", "m_Intensity")}", "6 6");
        }
    }
}
