namespace AgentPanel.Core
{
    /// <summary>The few things that the editor must say itself, because there is no page to say them.</summary>
    internal sealed class Wording
    {
        private readonly Language _language;

        public Wording(Language language) => _language = language;

        public string OpenInBrowser => Pick("Open in browser", "ブラウザーで開く");
        public string Retry => Pick("Retry", "再試行");
        public string CopyDetails => Pick("Copy details", "詳細をコピー");
        public string OpenSettings => Pick("Open Agent Panel settings", "Agent Panel の設定を開く");
        public string PickImage => Pick("Attach an image", "画像を添付");

        public string SettingsAreInPanel => Pick(
            "These settings are in the panel itself, and apply to this project only.",
            "設定はパネル内にあり、このプロジェクトにのみ適用されます。");

        public string UpdateFailed => Pick(
            "Agent Panel could not build its updated background program, so the old one goes on.",
            "Agent Panel は更新後のバックグラウンドプログラムをビルドできなかったため、以前のものを使い続けます。");

        public string ScenesRescued(string folder) => Pick(
            $"Unity ended while Claude's C# code ran. Your unsaved scenes from just before are in {folder}. "
            + "Copy them into Assets to open them.",
            $"Claude の C# コードの実行中に Unity が終了しました。直前の未保存のシーンは {folder} にあります。"
            + "Assets にコピーすると開けます。");

        /// <summary>The mark comes first, since a narrow tab cuts the end off.</summary>
        public string Title(Attention attention) => attention switch
        {
            Attention.Waiting => Pick("● Waiting - Agent Panel", "● 応答待ち - Agent Panel"),
            Attention.Done => Pick("✓ Done - Agent Panel", "✓ 完了 - Agent Panel"),
            _ => "Agent Panel",
        };

        public string Describe(HostPhase phase) => phase switch
        {
            HostPhase.Connecting => Pick("Connecting…", "接続しています…"),
            HostPhase.Building => Pick(
                "Setting up Agent Panel. This takes a few seconds, once after each install or update.",
                "Agent Panel を準備しています。インストールや更新の直後だけ、数秒かかります。"),
            HostPhase.Starting => Pick("Starting…", "起動しています…"),
            HostPhase.Connected => Pick("Loading the panel…", "パネルを読み込んでいます…"),
            HostPhase.NoToolchain => Pick(
                "Unity's .NET runtime and C# compiler were not found. Reinstall this Unity version from Unity Hub, "
                + "or update Agent Panel if the version is new. These files are missing:",
                "Unity に付属する .NET ランタイムと C# コンパイラーが見つかりません。Unity Hub からこのバージョンを"
                + "再インストールしてください。新しい Unity をお使いの場合は、Agent Panel を更新してください。見つからなかったファイル:"),
            HostPhase.BuildFailed => Pick(
                "Agent Panel could not build its background program. Reinstall the package in the Package Manager, "
                + "then retry. If it fails again, report the details below.",
                "Agent Panel のバックグラウンドプログラムをビルドできませんでした。Package Manager でパッケージを"
                + "入れ直してから再試行してください。解決しない場合は、以下の詳細を添えてご報告ください。"),
            HostPhase.HostDied => Pick(
                "Agent Panel's background program stopped several times in a row. Check the details below, and that "
                + "security software is not blocking it, then retry.",
                "Agent Panel のバックグラウンドプログラムが続けて終了しました。以下の詳細と、セキュリティソフトに"
                + "ブロックされていないかを確認してから、再試行してください。"),
            HostPhase.HostSilent => Pick(
                "Agent Panel's background program does not answer. Check that no firewall blocks 127.0.0.1, then retry "
                + "or restart Unity. Its log is here:",
                "Agent Panel のバックグラウンドプログラムが応答しません。ファイアウォールが 127.0.0.1 への接続を"
                + "遮断していないか確認し、再試行するか Unity を再起動してください。ログの場所:"),
            HostPhase.NewerData => Pick(
                "This project's panel data was saved by a newer Agent Panel. Update the package in the Package "
                + "Manager to open it. Your chats and drafts are left as they are. The newer files:",
                "このプロジェクトのパネルのデータは、新しいバージョンの Agent Panel で保存されています。開くには、"
                + "Package Manager でパッケージを更新してください。チャットと下書きはそのまま残っています。該当するファイル:"),
            HostPhase.DiskFull => Pick(
                "The disk is full, so Agent Panel cannot start. Free some space on the disk that holds the folder "
                + "below, then retry. Your chats and drafts are kept.",
                "ディスクに空きがないため、Agent Panel を起動できません。以下のフォルダーがあるディスクの空き容量を"
                + "増やしてから、再試行してください。チャットと下書きはそのまま残っています。"),
            HostPhase.NotWritable => Pick(
                "Agent Panel cannot write to the folder below, where it keeps its data. The folder or its disk is "
                + "read-only, or you lack permission. Make it writable, then retry.",
                "Agent Panel のデータを保存する以下のフォルダーに書き込めません。フォルダーやディスクが読み取り専用か、"
                + "アクセス権がありません。書き込めるようにしてから、再試行してください。"),
            HostPhase.NotMainEditor => Pick(
                "Agent Panel runs only in the main editor. Open it there.",
                "Agent Panel はメインのエディターでのみ動作します。メインのエディターで開いてください。"),
            _ => Pick(
                "Agent Panel could not start. Fix the cause below, then retry.",
                "Agent Panel を起動できませんでした。以下の原因を解消してから、再試行してください。"),
        };

        public string DescribeBrowserProblem(string code) => code switch
        {
            "notFound" => Pick(
                "This window needs Edge, Chrome or Chromium, and none was found. Install one and retry, "
                + "or open the panel in your own browser.",
                "このウィンドウの表示には Edge、Chrome、Chromium のいずれかが必要ですが、見つかりませんでした。"
                + "インストールして再試行するか、お使いのブラウザーでパネルを開いてください。"),
            "badSetting" => Pick(
                "The browser named in the settings cannot be started. Open the panel in your own browser, "
                + "correct or clear the path in Settings, then retry.",
                "設定で指定されたブラウザーを起動できません。お使いのブラウザーでパネルを開き、"
                + "設定のパスを修正するか空にしてから、再試行してください。"),
            "blocked" => Pick(
                "The browser refused to be controlled from Unity, often because of an organization's policy. "
                + "Open the panel in your own browser instead.",
                "Unity からのブラウザーの操作が拒否されました。組織のポリシーで制限されている可能性があります。"
                + "お使いのブラウザーでパネルを開いてください。"),
            _ => Pick(
                "The browser that draws this window keeps stopping. Retry, or open the panel in your own browser.",
                "このウィンドウを描画するブラウザーが繰り返し終了しています。再試行するか、お使いのブラウザーでパネルを開いてください。"),
        };

        private string Pick(string english, string japanese) => _language == Language.Japanese ? japanese : english;
    }
}
