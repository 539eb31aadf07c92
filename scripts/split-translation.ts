// Most of the Japanese is for parts that load after the first paint, so the build moves it to a file of its own.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { generateMsgId } from '@lit/localize/internal/id-generation.js';
import { buildSync } from 'esbuild';
import ts from 'typescript';
import { normalizePath, type Plugin } from 'vite';
import { ROOT } from './repository.ts';

const ENTRY = 'src/main.ts';
const ALL_WORDS = normalizePath(join(ROOT, 'src/locales/generated/ja.ts'));
const LATER_WORDS = normalizePath(join(ROOT, 'src/locales/later-ja.ts'));

function firstPaintSources(): Set<string> {
  const { inputs } = buildSync({
    absWorkingDir: ROOT,
    entryPoints: [ENTRY],
    bundle: true,
    format: 'esm',
    packages: 'external',
    metafile: true,
    write: false,
    logLevel: 'error',
  }).metafile;
  const reached = new Set([ENTRY]);
  for (const file of reached)
    for (const { path, kind, external } of inputs[file]?.imports ?? [])
      if (kind === 'import-statement' && !external) reached.add(path);
  return reached;
}

function nodesIn(path: string): ts.Node[] {
  const within = (node: ts.Node): ts.Node[] => [node, ...node.getChildren().flatMap(within)];
  return within(
    ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true),
  );
}

function idOfMessage(call: ts.Node): string[] {
  const message =
    ts.isCallExpression(call) && call.expression.getText() === 'msg' && call.arguments[0];
  if (!message) return [];
  const isTagged = ts.isTaggedTemplateExpression(message);
  const words = isTagged ? message.template : message;
  const strings = ts.isTemplateExpression(words)
    ? [words.head, ...words.templateSpans.map(({ literal }) => literal)].map(({ text }) => text)
    : [(words as ts.StringLiteralLike).text];
  return [generateMsgId(strings, isTagged && message.tag.getText() === 'html')];
}

export function splitTranslation(): Plugin {
  const first = new Set(
    [...firstPaintSources()].flatMap((file) => nodesIn(join(ROOT, file)).flatMap(idOfMessage)),
  );
  const entries = nodesIn(ALL_WORDS).filter(ts.isPropertyAssignment);
  return {
    name: 'split-translation',
    enforce: 'pre',
    load(id) {
      if (id !== ALL_WORDS && id !== LATER_WORDS) return null;
      const own = entries.filter(
        ({ name }) => first.has((name as ts.StringLiteral).text) === (id === ALL_WORDS),
      );
      return `import { html } from 'lit';
        import { str } from '@lit/localize';
        export const templates = { ${own.map((entry) => entry.getText()).join(',')} };`;
    },
  };
}
