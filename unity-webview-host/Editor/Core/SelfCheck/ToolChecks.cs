using System;
using System.IO;
using System.Linq;
using Newtonsoft.Json.Linq;
using static AgentPanel.Core.CheckReport;

namespace AgentPanel.Core
{
    /// <summary>
    /// Tries the scene tools in an empty scene. Each check rests on something only Unity can confirm.
    /// </summary>
    internal sealed class ToolChecks : ToolCalls
    {
        private readonly Action _undo;

        /// <param name="folder">An asset folder that does not exist yet. The caller removes it.</param>
        public ToolChecks(EditorMethods methods, CheckReport report, string folder, Action undo)
            : base(methods, report, folder) => _undo = undo;

        public void Run()
        {
            CheckEdits();
            CheckAssets();
            Report.Check("uap_find: types and packages", () =>
            {
                var types = Found("{kind:'components',query:'UnityEngine.MeshFilter'}");
                Expect(types[0]["name"], "UnityEngine.MeshFilter");
                Expect(Found("{kind:'packages',query:'dev.agentpanel'}").Count, 1);
            });
            Report.Check("uap_menu: select, and run an item", () =>
            {
                Call("menu", "{select:['Box'],item:'GameObject/Toggle Active State'}");
                Expect(Value("Box", "m_IsActive"), "false");
            });
            CheckRewinds();
        }

        private void CheckEdits()
        {
            const string Build = "{op:'create',name:'Box',primitive:'Cube',as:'box',values:{localPosition:[1,2,3]}},"
                + "{op:'create',name:'Lamp',parent:'$box'},"
                + "{op:'addComponent',object:'$box/Lamp',component:'Light',values:{m_Intensity:2.5,m_Color:'#FF0000'}}";
            Report.Check("A dry run changes nothing", () =>
            {
                Call("previewEdit", $"{{steps:[{Build}]}}");
                Expect(Paths(), "");
            });
            Report.Check("uap_edit: create, add a component, set", () => Edit(Build));
            Report.Check("uap_query_hierarchy", () => Expect(Paths(), "Box Box/Lamp"));
            Report.Check("uap_object_inspect: numbers, colours, None", () =>
            {
                Expect(Value("Box/Lamp", "Light.m_Intensity"), "2.5");
                Expect(Value("Box/Lamp", "Light.m_Color.g"), 0);
                Expect(Value("Box", "localPosition.z"), 3);
                Expect(Value("Box", "MeshRenderer.m_ProbeAnchor"), "None (Transform)");
            });
            Report.Check("uap_edit: an enum, a rotation, a reference", () => Expect(
                string.Join(
                    "; ", Edit("{op:'set',object:'Box/Lamp',values:{'Light.m_Type':'Spot',localRotation:[0,90,0]}},"
                    + "{op:'set',object:'Box',values:{'MeshRenderer.m_ProbeAnchor':'Box/Lamp'}}")
                    .Select(change => change["newValue"])),
                "Spot; Euler (0, 90, 0); Box/Lamp"));
            Report.Check("uap_find: references", () => Expect(
                Found("{kind:'references',query:'Box/Lamp'}").Single()["detail"], "MeshRenderer.m_ProbeAnchor"));
            Report.Check("One Undo takes back one whole edit", () =>
            {
                Edit("{op:'duplicate',object:'Box/Lamp',name:'Twin',index:0},"
                    + "{op:'reparent',object:'Box/Lamp',parent:'/'},"
                    + "{op:'rename',object:'Lamp',name:'Old'},{op:'removeComponent',object:'Old',component:'Light'},"
                    + "{op:'delete',object:'Old'}");
                Expect(Paths(), "Box Box/Twin");
                _undo();
                Expect(Paths(), "Box Box/Lamp");
                Expect(Value("Box/Lamp", "Light.m_Type"), "Spot");
            });
            Report.Check("One change is reverted", () =>
            {
                var change = Edit("{op:'set',object:'Box',values:{'localPosition.z':9}}").Single();
                Methods.Commands["revertChange"](new JObject { ["revert"] = change["revert"] });
                Expect(Value("Box", "localPosition.z"), 3);
            });
        }

        private void CheckAssets()
        {
            Report.Check("uap_asset: create a material, and set it", () =>
            {
                Call("asset", "{action:'create',path:'@/A.mat',type:'Sprites/Default'}");
                Edit("{op:'set',object:'@/A.mat',values:{_Color:[0,1,0]}},"
                    + "{op:'set',object:'Box',values:{'MeshRenderer.m_Materials[0]':'@/A.mat'}}");
                Expect(Value("@/A.mat", "_Color.r"), 0);
            });
            Report.Check("uap_asset: a folder that is not imported yet gets no twin", () =>
            {
                // Unity's working directory is the project.
                Directory.CreateDirectory(Folder + "/OnDisk");
                Call("asset", "{action:'create',path:'@/OnDisk/Inner'}");
                Expect(string.Join(", ", Directory.GetDirectories(Folder).Select(Path.GetFileName)), "OnDisk");
            });
            Report.Check("uap_asset: save a prefab; instantiate and duplicate it", () =>
            {
                Call("asset", "{action:'savePrefab',object:'Box',path:'@/Box.prefab'}");
                Edit("{op:'instantiate',prefab:'@/Box.prefab',name:'Two'},{op:'duplicate',object:'Two',name:'Three'}");
                Expect(Rows("hierarchy", "{name:'Three'}").Single()["prefab"], Folder + "/Box.prefab");
            });
            Report.Check("A prefab's changes reach its instances", () =>
            {
                Edit("{op:'set',object:'@/Box.prefab/Lamp',values:{m_Intensity:4}}");
                Expect(Value("Two/Lamp", "m_Intensity"), 4);
                Edit("{op:'create',parent:'@/Box.prefab',name:'Lid'}");
                Expect(Paths().Contains("Two/Lid"), true);
            });
            Report.Check("uap_asset: overrides are marked, reverted and applied", () =>
            {
                const string Override = "{op:'set',object:'Two/Lamp',values:{m_Intensity:7}}";
                Edit(Override);
                Expect(Rows("inspect", "{object:'Two/Lamp',property:'m_Intensity'}")[0]["mark"], "override");
                Call("asset", "{action:'revertPrefab',object:'Two'}");
                Expect(Value("Two/Lamp", "m_Intensity"), 4);
                Edit(Override);
                Call("asset", "{action:'applyPrefab',object:'Two'}");
                Expect(Value("@/Box.prefab/Lamp", "m_Intensity"), 7);
            });
            Report.Check("Undo takes back applying overrides", () =>
            {
                _undo();
                Expect(Value("@/Box.prefab/Lamp", "m_Intensity"), 4);
                Expect(Value("Two/Lamp", "m_Intensity"), 7);
            });
            Report.Check("Of an unsaved instance, only the overrides count as stored", () =>
            {
                var scenes = Call("unsavedValues", "{classes:['UnityEngine.Light'],fields:['m_Intensity'],words:[]}");
                Expect(string.Join(" ", scenes.SelectTokens("$..m_Intensity")), "7");
            });
            Report.Check("Undo unlinks a saved prefab's object", () =>
            {
                Edit("{op:'create',name:'Solo'}");
                Call("asset", "{action:'savePrefab',object:'Solo',path:'@/Solo.prefab'}");
                _undo();
                Expect(Rows("hierarchy", "{name:'Solo'}").Single()["prefab"], null);
            });
            Report.Check("uap_asset: move and trash; Missing is told from None", () =>
            {
                Call("asset", "{action:'move',path:'@/A.mat',to:'@/B.mat'}");
                Expect(
                    Found("{kind:'assets',query:'t:Material',folder:'@'}").Single()["name"], Folder + "/B.mat");
                Call("asset", "{action:'trash',path:'@/B.mat'}");
                Expect(Value("Box", "MeshRenderer.m_Materials[0]"), "Missing (Material)");
            });
        }

        private void CheckRewinds()
        {
            Report.Check("A rewind brings back a deleted object, and what referred to it", () =>
            {
                Edit("{op:'create',name:'Pole',primitive:'Cube',as:'p'},{op:'create',name:'Top',as:'t'},"
                    + "{op:'addComponent',object:'$t',component:'Light',values:{m_Intensity:3}},"
                    + "{op:'set',object:'$p',values:{'MeshRenderer.m_ProbeAnchor':'$t'}}");
                Rewind(EditOutcome("{op:'delete',object:'Top'}"));
                Expect(Value("Top", "m_Intensity"), 3);
                Expect(Referent("Pole", "MeshRenderer.m_ProbeAnchor"), "Top");
            });
            Report.Check("A rewind unlinks and removes a new prefab, and ends an override", () =>
            {
                var saved = Call("asset", "{action:'savePrefab',object:'Top',path:'@/Top.prefab'}");
                Rewind(EditOutcome("{op:'set',object:'Top',values:{m_Intensity:5}}"));
                var mark = (string?)Rows("inspect", "{object:'Top',property:'m_Intensity'}")[0]["mark"];
                Expect(mark == "override", false);
                Rewind(saved);
                Expect(Rows("hierarchy", "{name:'Top'}").Single()["prefab"], null);
            });
            Report.Check("A rewind restores a prefab's file, and a trashed material", () =>
            {
                Rewind(EditOutcome("{op:'delete',object:'@/Box.prefab/Lid'}"));
                Expect(Paths().Contains("Two/Lid"), true);
                Call("asset", "{action:'create',path:'@/C.mat',type:'Sprites/Default'}");
                Edit("{op:'set',object:'Pole',values:{'MeshRenderer.m_Materials[0]':'@/C.mat'}}");
                Rewind(Call("asset", "{action:'trash',path:'@/C.mat'}"));
                Expect(Referent("Pole", "MeshRenderer.m_Materials[0]"), Folder + "/C.mat");
            });
            Report.Check("An object of a prefab is found by its lasting id", () =>
            {
                var change = Edit("{op:'set',object:'@/Box.prefab/Lamp',values:{m_Intensity:9}}").Single();
                var token = Json.Parse((string)change["revert"]!);
                token["step"]!["objects"]![0]!["epoch"] = "an earlier run";
                Expect(Call("revertChange", new JObject { ["revert"] = Json.Write(token) })["reverted"], true);
            });
        }
    }
}
