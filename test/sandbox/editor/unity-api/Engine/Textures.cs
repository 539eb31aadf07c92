using System;
using Simulation;

namespace UnityEngine
{
    public enum TextureFormat
    {
        RGB24 = 3,
    }

    public enum FilterMode
    {
        Point = 0,
    }

    public class Texture : Object
    {
        internal Texture(int id) => Id = id;

        public virtual int width => Data.Width;
        public virtual int height => Data.Height;
        public FilterMode filterMode { get; set; }

        internal TextureData Data => Native.State.Textures[Id];
        internal override bool IsAlive => Native.State.Textures.ContainsKey(Id);

        internal override void Release() => Native.State.Textures.Remove(Id);
    }

    public sealed class Texture2D : Texture
    {
        private byte[] _loaded = Array.Empty<byte>();

        public Texture2D(int width, int height, TextureFormat textureFormat, bool mipChain, bool linear)
            : base(++Native.State.LastObjectId)
        {
            if (textureFormat != TextureFormat.RGB24 || mipChain || linear)
            {
                throw new NotSupportedException("Only sRGB RGB24 textures without mipmaps are simulated.");
            }

            Native.State.Textures[Id] = new TextureData { Width = width, Height = height };
        }

        internal Texture2D(int id) : base(id)
        {
        }

        /// <summary>Top first.</summary>
        internal byte[] ReadRows { get; set; } = Array.Empty<byte>();

        /// <summary>It takes all of the active texture. As in Unity, rows count from the bottom.</summary>
        public void ReadPixels(Rect source, int destX, int destY)
        {
            var (columns, rows) = RenderTexture.active.Size;
            ReadRows = ReadRows.Length > 0 ? ReadRows : new byte[width * height * 3];
            for (var y = 0; y < rows; y++)
            {
                var to = (((height - destY - rows + y) * width) + destX) * 3;
                Buffer.BlockCopy(RenderTexture.active.Pixels, y * columns * 3, ReadRows, to, columns * 3);
            }
        }

        public void LoadRawTextureData(byte[] data)
        {
            if (data.Length != width * height * 3)
            {
                throw new ArgumentException($"{data.Length} bytes do not fill {width}x{height} pixels.", nameof(data));
            }

            if (_loaded.Length != data.Length)
            {
                _loaded = new byte[data.Length];
            }

            data.CopyTo(_loaded, 0);
        }

        public void Apply(bool updateMipmaps)
        {
            if (Data.Uploaded.Length != _loaded.Length)
            {
                Data.Uploaded = new byte[_loaded.Length];
            }

            _loaded.CopyTo(Data.Uploaded, 0);
            Native.State.FramesUploaded++;
        }
    }
}
