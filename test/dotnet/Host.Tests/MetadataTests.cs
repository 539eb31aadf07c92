using System.Reflection;
using System.Reflection.Emit;

namespace AgentPanel.Host.Tests;

public sealed class MetadataTests : IDisposable
{
    private const string Space = "AgentPanel.Host.Tests.Compiled.";
    private static readonly string Own = typeof(MetadataTests).Assembly.Location;
    private readonly Folders folders = new();

    public void Dispose() => folders.Dispose();

    [Fact]
    public void A_class_has_its_base_its_fields_and_their_marks()
    {
        var rack = Assert.Single(Read(names: ["Rack"]));
        Assert.Equal(Space + "Rack`1", rack.Text("name"));
        Assert.Equal("System.Collections.Generic.List`1<!0>", Use(rack["base"]));
        Assert.Equal(["isAbstract", "isGeneric"], Flags(rack));
        Assert.Equal(["true", null], rack["attributes"]![0]!["arguments"]!.AsArray().Select(one => (string?)one));
        Assert.Equal(
            [
                "<重さ>k__BackingField System.Single ",
                "Fixed !0 isPublic isReadOnly",
                "Shared System.Int32 isPublic isStatic",
                $"Slots System.Collections.Generic.Dictionary`2<System.String,[]<{Space}Rack`1+Slot<!0>>> "
                    + "isPublic isNonSerialized",
            ],
            Fields(rack).Select(one => $"{one.Text("name")} {Use(one["type"])} {string.Join(' ', Flags(one))}")
                .Order(StringComparer.Ordinal));
        var backing = Fields(rack).Single(one => one.Text("name")[0] == '<');
        Assert.Equal("old", (string?)backing["attributes"]![0]!["arguments"]![0]);
        Assert.Empty(rack["methods"]!.AsArray());
    }

    [Fact]
    public void An_enum_has_its_numbers_and_says_that_it_is_of_flags()
    {
        var sizes = Assert.Single(Read(names: [Space + "Sizes"]));
        Assert.Equal([null, "-1", "1099511627776"], Fields(sizes).Select(one => (string?)one["constant"]));
        Assert.Equal("System.FlagsAttribute", sizes["attributes"]![0]!.Text("name"));
    }

    [Fact]
    public void A_type_is_found_by_what_its_fields_hold()
    {
        Assert.Equal([Space + "Rack`1+Slot"], Read(mentioning: [Space + "Lever"]).Select(one => one.Text("name")));
        Assert.Equal([Space + "Rack`1"], Read(mentioning: [Space + "Rack`1+Slot"]).Select(one => one.Text("name")));
    }

    [Theory]
    [InlineData("body", false)]
    [InlineData("field name", true)]
    [InlineData("field type", true)]
    [InlineData("field access", true)]
    [InlineData("attribute", true)]
    [InlineData("constant", true)]
    [InlineData("method name", true)]
    [InlineData("parameter", true)]
    [InlineData("base", true)]
    [InlineData("serializable", true)]
    public void A_comparison_gives_only_the_types_that_are_declared_differently(string change, bool differs)
    {
        var compared = Compare(Build("before.dll", ""), Build("後 after.dll", change));
        string[] expected = differs ? ["Coin"] : [];
        Assert.Equal(expected, compared["before"]!.AsArray().Select(one => one!.Text("name")));
        Assert.Equal(expected, compared["after"]!.AsArray().Select(one => one!.Text("name")));
    }

    [Fact]
    public void A_missing_DLL_is_null_and_one_that_is_not_is_named()
    {
        var compared = Compare("gone.dll", Build("after.dll", ""));
        Assert.Null(compared["before"]);
        Assert.Equal(2, compared["after"]!.AsArray().Count);
        var error = Assert.Throws<InvalidDataException>(() => Compare(folders.Write("text.dll", "no code"), null));
        Assert.Contains("text.dll is no .NET assembly", error.Message);
    }

    private static IEnumerable<JsonNode> Fields(JsonNode type) => type["fields"]!.AsArray().OfType<JsonNode>();

    private static IEnumerable<string> Flags(JsonNode node) =>
        node.AsObject().Where(one => one.Value?.ToJsonString() == "true").Select(one => one.Key);

    private static string Use(JsonNode? use) => use!["arguments"]!.AsArray() is { Count: > 0 } inner
        ? $"{use.Text("name")}<{string.Join(',', inner.Select(Use))}>"
        : use.Text("name");

    private static JsonNode Answer(object reply) => JsonNode.Parse(Json.Write(reply))!;

    private List<JsonNode> Read(string[]? names = null, string[]? mentioning = null)
    {
        string[] none = [];
        var request = Json.Write(
            new { paths = new[] { Own }, names = names ?? none, mentioning = mentioning ?? none, methods = none });
        return [.. Answer(TypeReads.Read(folders.Root, Json.Parse(request)))["types"]!.AsArray().OfType<JsonNode>()];
    }

    private JsonNode Compare(string? before, string? after) =>
        Answer(TypeReads.Compare(folders.Root, Json.Parse(Json.Write(new { before, after }))));

    /// <summary>An assembly with two classes, one of which has this one thing changed.</summary>
    private string Build(string file, string change)
    {
        T Pick<T>(string what, T usual, T changed) => change == what ? changed : usual;
        var assembly = new PersistedAssemblyBuilder(new AssemblyName("Game"), typeof(object).Assembly);
        var module = assembly.DefineDynamicModule("Game");
        var coin = module.DefineType(
            "Coin",
            TypeAttributes.Public | (TypeAttributes)Pick("serializable", 0, 0x2000),
            Pick("base", typeof(object), typeof(Exception)));
        var access = Pick("field access", FieldAttributes.Public, FieldAttributes.Private);
        var was = typeof(Compiled.WasAttribute).GetConstructor([typeof(string)])!;
        coin.DefineField(Pick("field name", "value", "worth"), Pick("field type", typeof(int), typeof(int[])), access)
            .SetCustomAttribute(new CustomAttributeBuilder(was, [Pick("attribute", "old", "older")]));
        coin.DefineField("Most", typeof(int), FieldAttributes.Static | FieldAttributes.Literal)
            .SetConstant(Pick("constant", 1, 2));
        Type[] parameters = [Pick("parameter", typeof(int), typeof(float))];
        var code = coin.DefineMethod(Pick("method name", "Take", "Grab"), MethodAttributes.Public, null, parameters)
            .GetILGenerator();
        code.Emit(Pick("body", OpCodes.Nop, OpCodes.Break));
        code.Emit(OpCodes.Ret);
        var purse = module.DefineType("Purse");
        purse.DefineField("coin", coin, FieldAttributes.Public);
        coin.CreateType();
        purse.CreateType();
        assembly.Save(folders.At(file));
        return file;
    }
}
