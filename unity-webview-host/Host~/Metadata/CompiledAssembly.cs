using System;
using System.Collections.Generic;
using System.Collections.Immutable;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Reflection.Metadata;
using System.Reflection.PortableExecutable;
using System.Text;

namespace AgentPanel.Host
{
    /// <summary>Says what a DLL declares, as src/bridge/compiled-types.ts has it. None of its code is loaded.</summary>
    internal sealed class CompiledAssembly : IDisposable
    {
        // The framework calls these flags obsolete, along with its own serializer. Unity's still reads them.
        private const TypeAttributes Serializable = (TypeAttributes)0x2000;
        private const FieldAttributes NotSerialized = (FieldAttributes)0x80;

        private readonly PEReader file;
        private readonly MetadataReader metadata;
        private readonly TypeUses uses;

        // Equal signatures share their bytes, so there are few.
        private readonly Dictionary<BlobHandle, string> signatures = new();
        private readonly Dictionary<(EntityHandle, BlobHandle), string> attributeTexts = new();

        private CompiledAssembly(PEReader file)
        {
            this.file = file;
            metadata = file.GetMetadataReader();
            uses = new TypeUses(metadata);
        }

        /// <summary>The declared types, without those that the compiler generates, such as closures.</summary>
        public IEnumerable<(string Name, TypeDefinitionHandle Handle)> Types => metadata.TypeDefinitions
            .Select(handle => (uses.Of(handle)!.Name, handle))
            .Where(type => !type.Name.Contains('<'));

        /// <summary>Null if there is no such file. It is closed at once, since Unity may want to replace it.</summary>
        public static CompiledAssembly? Open(string path)
        {
            if (new FileInfo(path) is not { Exists: true, Length: > 0 })
            {
                return null;
            }

            using var stream = ShortLocks.Read(() =>
                new FileStream(path, FileMode.Open, FileAccess.Read, FileShare.ReadWrite | FileShare.Delete));
            try
            {
                return new CompiledAssembly(new PEReader(stream, PEStreamOptions.PrefetchMetadata));
            }
            catch (Exception error) when (error is BadImageFormatException or InvalidOperationException)
            {
                throw new InvalidDataException($"{path} is no .NET assembly. {error.Message}", error);
            }
        }

        public void Dispose() => file.Dispose();

        /// <summary>
        /// A text that changes whenever the type's full description does, and is much quicker to make.
        /// </summary>
        public string Outline(TypeDefinitionHandle handle)
        {
            var type = metadata.GetTypeDefinition(handle);
            var text = new StringBuilder($"{uses.Of(handle)} {uses.Of(type.BaseType)} {(int)type.Attributes}");
            text.AppendJoin(' ', InterfacesOf(type));
            Append(text, type.GetCustomAttributes());
            foreach (var field in type.GetFields().Select(metadata.GetFieldDefinition))
            {
                text.Append('\n').Append(metadata.GetString(field.Name)).Append(' ').Append((int)field.Attributes)
                    .Append(SignatureOf(field)).Append(WholeNumber(field.GetDefaultValue()));
                Append(text, field.GetCustomAttributes());
            }

            foreach (var member in type.GetMethods())
            {
                var method = metadata.GetMethodDefinition(member);
                if (metadata.GetString(method.Name) is var name && IsWritten(name))
                {
                    text.Append('\n').Append(name).Append(' ').Append((int)method.Attributes)
                        .Append(SignatureOf(method));
                }
            }

            return text.ToString();
        }

        /// <summary>Whether its base, or the type of one of its fields, has one of these types in it.</summary>
        public bool Mentions(TypeDefinitionHandle handle, ISet<string> names)
        {
            var type = metadata.GetTypeDefinition(handle);
            return uses.Of(type.BaseType)?.Mentions(names) == true || type.GetFields()
                .Any(field => metadata.GetFieldDefinition(field).DecodeSignature(uses, null).Mentions(names));
        }

        public object Describe(TypeDefinitionHandle handle, Func<string, bool> wantsMethod)
        {
            var type = metadata.GetTypeDefinition(handle);
            return new
            {
                uses.Of(handle)!.Name,
                uses.Assembly,
                Base = uses.Of(type.BaseType),
                Interfaces = InterfacesOf(type).ToList(),
                IsAbstract = type.Attributes.HasFlag(TypeAttributes.Abstract),
                IsGeneric = type.GetGenericParameters().Count > 0,
                IsSerializable = type.Attributes.HasFlag(Serializable),
                Attributes = AttributesOf(type.GetCustomAttributes()),
                Fields = type.GetFields().Select(metadata.GetFieldDefinition).Select(Describe).ToList(),
                Methods = type.GetMethods().Select(metadata.GetMethodDefinition)
                    .Where(method => metadata.GetString(method.Name) is var name
                        && IsWritten(name) && wantsMethod(name))
                    .Select(Describe).ToList(),
            };
        }

        private static bool IsWritten(string method) => !method.StartsWith('<') && !method.StartsWith('.');

        private IEnumerable<TypeUse?> InterfacesOf(TypeDefinition type) => type.GetInterfaceImplementations()
            .Select(one => uses.Of(metadata.GetInterfaceImplementation(one).Interface));

        private string SignatureOf(FieldDefinition field) => signatures.GetValueOrDefault(field.Signature)
            ?? (signatures[field.Signature] = $" {field.DecodeSignature(uses, null)} ");

        private string SignatureOf(MethodDefinition method)
        {
            if (!signatures.TryGetValue(method.Signature, out var text))
            {
                var signature = method.DecodeSignature(uses, null);
                text = signatures[method.Signature] =
                    $" {signature.ReturnType} {string.Join(' ', signature.ParameterTypes)}";
            }

            return text;
        }

        private void Append(StringBuilder text, CustomAttributeHandleCollection handles)
        {
            foreach (var handle in handles)
            {
                var attribute = metadata.GetCustomAttribute(handle);
                var key = (attribute.Constructor, attribute.Value);
                text.Append(attributeTexts.GetValueOrDefault(key)
                    ?? (attributeTexts[key] = Describe(attribute) is { } described ? Json.Write(described) : ""));
            }
        }

        private object Describe(FieldDefinition field) => new
        {
            Name = metadata.GetString(field.Name),
            Type = field.DecodeSignature(uses, null),
            IsPublic = (field.Attributes & FieldAttributes.FieldAccessMask) == FieldAttributes.Public,
            IsStatic = field.Attributes.HasFlag(FieldAttributes.Static),
            IsReadOnly = field.Attributes.HasFlag(FieldAttributes.InitOnly),
            IsNonSerialized = field.Attributes.HasFlag(NotSerialized),
            Constant = WholeNumber(field.GetDefaultValue()),
            Attributes = AttributesOf(field.GetCustomAttributes()),
        };

        private object Describe(MethodDefinition method)
        {
            var signature = method.DecodeSignature(uses, null);
            return new
            {
                Name = metadata.GetString(method.Name),
                IsPublic = (method.Attributes & MethodAttributes.MemberAccessMask) == MethodAttributes.Public,
                Returns = signature.ReturnType.Name,
                Parameters = signature.ParameterTypes.ToList(),
            };
        }

        private string? WholeNumber(ConstantHandle handle) =>
            !handle.IsNil && metadata.GetConstant(handle) is var constant
            && constant.TypeCode is >= ConstantTypeCode.SByte and <= ConstantTypeCode.UInt64
                ? Convert.ToString(
                    metadata.GetBlobReader(constant.Value).ReadConstant(constant.TypeCode),
                    CultureInfo.InvariantCulture)
                : null;

        private List<object> AttributesOf(CustomAttributeHandleCollection handles) =>
            handles.Select(metadata.GetCustomAttribute).Select(Describe).OfType<object>().ToList();

        /// <summary>Most of .NET's own attributes vary with the compiler's settings, so they are left out.</summary>
        private object? Describe(CustomAttribute attribute)
        {
            var (type, parameters) = ConstructorOf(attribute);
            return type.Name.StartsWith("System.", StringComparison.Ordinal) && type.Name != "System.FlagsAttribute"
                ? null
                : new { type.Name, Arguments = Texts(attribute, parameters) };
        }

        private (TypeUse Type, ImmutableArray<TypeUse> Parameters) ConstructorOf(CustomAttribute attribute)
        {
            if (attribute.Constructor.Kind == HandleKind.MethodDefinition)
            {
                var own = metadata.GetMethodDefinition((MethodDefinitionHandle)attribute.Constructor);
                return (uses.Of(own.GetDeclaringType())!, own.DecodeSignature(uses, null).ParameterTypes);
            }

            var other = metadata.GetMemberReference((MemberReferenceHandle)attribute.Constructor);
            return (uses.Of(other.Parent)!, other.DecodeMethodSignature(uses, null).ParameterTypes);
        }

        /// <summary>An argument of another type may be an enum, whose size only its own assembly knows.</summary>
        private List<string?> Texts(CustomAttribute attribute, ImmutableArray<TypeUse> parameters)
        {
            var (texts, blob) = (new List<string?>(), metadata.GetBlobReader(attribute.Value));
            foreach (var parameter in parameters.TakeWhile(one => one.Name is "System.String" or "System.Boolean"))
            {
                // Two bytes of prolog come first.
                blob.Offset = Math.Max(blob.Offset, 2);
                texts.Add(parameter.Name == "System.String"
                    ? blob.ReadSerializedString()
                    : blob.ReadBoolean() ? "true" : "false");
            }

            return texts;
        }
    }
}
