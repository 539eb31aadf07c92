using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

[assembly: InternalsVisibleTo("SimulatedEditor")]

namespace Simulation
{
    /// <summary>What Unity keeps in native code. It is copied from each domain into the next.</summary>
    [Serializable]
    internal sealed class EditorState
    {
        public string ProjectPath { get; set; } = "";
        public string PackagePath { get; set; } = "";
        public string ContentsPath { get; set; } = "";
        public Dictionary<string, string> Session { get; } = new();
        public Dictionary<int, TextureData> Textures { get; } = new();
        public List<string> OpenedUrls { get; } = new();

        /// <summary>What the user would have seen happen in other windows.</summary>
        public List<string> Opened { get; } = new();

        public ConsoleWindowState Console { get; } = new();
        public SavedWindow? Window { get; set; }
        public int LastObjectId { get; set; }
        public int Domains { get; set; }
        public int FramesUploaded { get; set; }
        public string Clipboard { get; set; } = "";
        public string Composition { get; set; } = "";
        public bool Focused { get; set; } = true;
        public bool BatchMode { get; set; }
        public bool DarkSkin { get; set; } = true;
        public bool Playing { get; set; }
        public bool WantsPlay { get; set; }
        public bool ReloadedForPlay { get; set; }
        public bool Paused { get; set; }
        public int Frames { get; set; }
        public int Steps { get; set; }
        public float FixedStep { get; set; }
        public float TimeScale { get; set; } = 1;

        /// <summary>Whether real Unity always takes queued events is not known, so this plays the other case.</summary>
        public bool DropsGameEvents { get; set; }

        public (bool Enabled, bool Editor, bool Cpu) Profiler { get; set; } = (false, false, true);

        /// <summary>Objects, scenes, assets, Undo and the selection, as <see cref="WorldStore"/> wrote them.</summary>
        public string? SavedWorld { get; set; }

        /// <summary>The same, from just before Play mode.</summary>
        public string? WorldBeforePlay { get; set; }

        public string NextPickedFile { get; set; } = "";
        public int Beeps { get; set; }

        /// <summary>The entries of the Game view's size menu, and the chosen one.</summary>
        public List<(string Name, uint Width, uint Height)> GameSizes { get; } = new() { ("Full HD", 1920, 1080) };

        public int GameSize { get; set; }
        public uint GameWidth => GameSizes[GameSize].Width;
        public uint GameHeight => GameSizes[GameSize].Height;
        public UnityEditor.TestTools.TestRunner.Api.Filter? TestFilter { get; set; }
        public string TestRunId { get; set; } = "";
        public int TestUndoGroup { get; set; }
        public ScriptCompiler Compiler { get; set; } = null!;
        public string ScriptsFingerprint { get; set; } = "";
        public (byte[] Code, byte[] Symbols)[] ProjectCode { get; set; } = Array.Empty<(byte[], byte[])>();
        public string[] CompileErrors { get; set; } = Array.Empty<string>();
        public bool CompileFailed => CompileErrors.Length > 0;
        public bool CompileRequested { get; set; }
        public int ExtraCompileMs { get; set; }
        public bool ReloadRequested { get; set; }
        public bool ReloadsNewCode { get; set; }
        public int Refreshes { get; set; }
        public int AutoRefreshHolds { get; set; }
        public bool ReloadDomainOnPlay { get; set; } = true;
        public bool RunInBackground { get; set; }
        public float WindowWidth { get; set; } = 420;
        public float WindowHeight { get; set; } = 900;
        public float Scale { get; set; } = 1;
    }

    [Serializable]
    internal sealed class TextureData
    {
        public int Width { get; set; }
        public int Height { get; set; }

        /// <summary>RGB rows, bottom first, as of the last Apply.</summary>
        public byte[] Uploaded { get; set; } = Array.Empty<byte>();
    }

    [Serializable]
    internal sealed class SavedWindow
    {
        public string TypeName { get; set; } = "";

        /// <summary>The object id in each serialized texture field.</summary>
        public Dictionary<string, int> TextureFields { get; } = new();
    }
}
