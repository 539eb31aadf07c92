// Respells PowerShell as Bash with the same simple commands, so that one parser finds them.

const TOKEN =
  /@(['"])\r?\n.*?\n\1@|'(?:''|[^'])*'|"(?:`.|[^"`])*"|(?<!\S)#[^\n]*|`\r?\n|`.|\$\{[^}]*\}|\$\w+\s*=\s*|[$@]?[({]|[&>]&|\$?[\w-]+|./gs;
const BASH_KEYWORD = /^(if|while|until|for|do|select|function)$/;

/** Of the environment's variables, it respells only the one whose value the guard knows. */
export const powerShellAsBash = (line: string): string =>
  line
    .replaceAll('\\', '/')
    .replace(/env:CLAUDE_CONFIG_DIR\b/gi, 'CLAUDE_CONFIG_DIR')
    .replace(TOKEN, respell);

function respell(token: string, _quote: string, at: number, line: string): string {
  const assigned = /^\$(\w+)\s*=/.exec(token)?.[1];
  // Anything but a string is a command, and only running it would tell its value.
  if (assigned)
    return /['"]/.test(line[at + token.length] ?? '') ? `${assigned}=` : `${assigned}=$_;`;
  if (/^@['"]/.test(token)) return 'text';
  if (token.startsWith("'")) return token;
  if (token.startsWith('"')) return token.replace(/`./gs, '_');
  if (/^[#`&,\r]/.test(token) && token !== '&&') return ' ';
  // A group or a script block runs commands, and gives a value that is not known here.
  if (/^[$@]?[({]$/.test(token)) return '$( ';
  if (token === '}') return ')';
  if (/^\$null$/i.test(token)) return '/dev/null';
  return BASH_KEYWORD.test(token) ? `_${token}` : token;
}
