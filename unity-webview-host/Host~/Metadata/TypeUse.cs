using System.Collections.Generic;
using System.Collections.Immutable;
using System.Linq;
using System.Reflection.Metadata;

namespace AgentPanel.Host
{
    /// <summary><c>TypeUse</c> of src/bridge/compiled-types.ts.</summary>
    internal sealed record TypeUse(string Name, string Assembly, IReadOnlyList<TypeUse> Arguments)
    {
        public bool Mentions(ISet<string> names) => names.Contains(Name) || Arguments.Any(one => one.Mentions(names));

        public override string ToString() => $"{Assembly}/{Name}<{string.Join(',', Arguments)}>";
    }

    /// <summary>Decodes the types in one assembly's signatures.</summary>
    internal sealed class TypeUses : ISignatureTypeProvider<TypeUse, object?>
    {
        private readonly MetadataReader metadata;

        public TypeUses(MetadataReader metadata)
        {
            this.metadata = metadata;
            Assembly = metadata.GetString(metadata.GetAssemblyDefinition().Name);
        }

        public string Assembly { get; }

        public TypeUse? Of(EntityHandle type) => type.IsNil ? null : type.Kind switch
        {
            HandleKind.TypeDefinition => GetTypeFromDefinition(metadata, (TypeDefinitionHandle)type, 0),
            HandleKind.TypeReference => GetTypeFromReference(metadata, (TypeReferenceHandle)type, 0),
            _ => GetTypeFromSpecification(metadata, null, (TypeSpecificationHandle)type, 0),
        };

        public TypeUse GetTypeFromDefinition(MetadataReader reader, TypeDefinitionHandle handle, byte rawTypeKind)
        {
            var type = reader.GetTypeDefinition(handle);
            return type.GetDeclaringType() is { IsNil: false } outer
                ? Nested(GetTypeFromDefinition(reader, outer, 0), type.Name)
                : Named(type.Namespace, type.Name, Assembly);
        }

        public TypeUse GetTypeFromReference(MetadataReader reader, TypeReferenceHandle handle, byte rawTypeKind)
        {
            var type = reader.GetTypeReference(handle);
            var scope = type.ResolutionScope;
            return scope.Kind switch
            {
                HandleKind.TypeReference => Nested(Of(scope)!, type.Name),
                HandleKind.AssemblyReference => Named(
                    type.Namespace,
                    type.Name,
                    reader.GetString(reader.GetAssemblyReference((AssemblyReferenceHandle)scope).Name)),
                _ => Named(type.Namespace, type.Name, Assembly),
            };
        }

        public TypeUse GetTypeFromSpecification(
            MetadataReader reader, object? genericContext, TypeSpecificationHandle handle, byte rawTypeKind) =>
            reader.GetTypeSpecification(handle).DecodeSignature(this, genericContext);

        public TypeUse GetGenericInstantiation(TypeUse genericType, ImmutableArray<TypeUse> typeArguments) =>
            genericType with { Arguments = typeArguments.ToList() };

        public TypeUse GetPrimitiveType(PrimitiveTypeCode typeCode) => Built($"System.{typeCode}");

        public TypeUse GetSZArrayType(TypeUse elementType) => Built("[]", elementType);

        public TypeUse GetArrayType(TypeUse elementType, ArrayShape shape) => Built("[,]", elementType);

        public TypeUse GetByReferenceType(TypeUse elementType) => Built("&", elementType);

        public TypeUse GetPointerType(TypeUse elementType) => Built("*", elementType);

        public TypeUse GetFunctionPointerType(MethodSignature<TypeUse> signature) => Built("*");

        public TypeUse GetGenericTypeParameter(object? genericContext, int index) => Built($"!{index}");

        public TypeUse GetGenericMethodParameter(object? genericContext, int index) => Built($"!!{index}");

        public TypeUse GetModifiedType(TypeUse modifier, TypeUse unmodifiedType, bool isRequired) => unmodifiedType;

        public TypeUse GetPinnedType(TypeUse elementType) => elementType;

        private static TypeUse Built(string name, params TypeUse[] arguments) => new(name, "", arguments);

        private TypeUse Named(StringHandle space, StringHandle name, string assembly)
        {
            var prefix = metadata.GetString(space) is { Length: > 0 } text ? text + "." : "";
            return Built(prefix + metadata.GetString(name)) with { Assembly = assembly };
        }

        private TypeUse Nested(TypeUse outer, StringHandle name) =>
            outer with { Name = $"{outer.Name}+{metadata.GetString(name)}" };
    }
}
