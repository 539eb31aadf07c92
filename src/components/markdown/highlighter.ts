// Loaded when the first code block shows, to keep it out of the first paint.
import { html } from 'lit';
import bash from 'refractor/bash';
import { refractor } from 'refractor/core';
import cpp from 'refractor/cpp';
import csharp from 'refractor/csharp';
import css from 'refractor/css';
import diff from 'refractor/diff';
import glsl from 'refractor/glsl';
import hlsl from 'refractor/hlsl';
import ini from 'refractor/ini';
import json from 'refractor/json';
import markup from 'refractor/markup';
import powershell from 'refractor/powershell';
import python from 'refractor/python';
import typescript from 'refractor/typescript';
import yaml from 'refractor/yaml';

type SyntaxNode = ReturnType<typeof refractor.highlight>['children'][number];

const UNITY = [csharp, hlsl, glsl, cpp, yaml, json, markup, css];
const TOOLING = [bash, powershell, python, typescript, diff, ini];
for (const language of [...UNITY, ...TOOLING]) refractor.register(language);
refractor.alias({
  bash: ['zsh', 'console'],
  csharp: ['c#', 'udonsharp'],
  css: ['uss'],
  hlsl: ['shader', 'shaderlab', 'cg', 'cginc', 'compute'],
  json: ['jsonc', 'asmdef', 'asmref', 'inputactions'],
  markup: ['uxml'],
  powershell: ['ps1', 'pwsh'],
  yaml: ['unity', 'prefab', 'asset', 'mat', 'anim', 'controller', 'meta'],
});

/** The code in coloured spans, or as it is when the language is not known. */
export function highlight(code: string, language: string): unknown {
  return parse(code, language).map(renderNode);
}

/** The same as flat runs of text, each with the innermost token's names. */
export function syntaxRuns(code: string, language: string): { text: string; syntax: string }[] {
  const runsOf = (node: SyntaxNode, syntax: string): ReturnType<typeof syntaxRuns> => {
    if (node.type === 'text') return [{ text: node.value, syntax }];
    return node.type === 'element'
      ? node.children.flatMap((child) => runsOf(child, syntaxOf(node)))
      : [];
  };
  return parse(code, language).flatMap((node) => runsOf(node, ''));
}

function parse(code: string, language: string): SyntaxNode[] {
  const name = language.toLowerCase();
  if (!refractor.listLanguages().includes(name)) return [{ type: 'text', value: code }];
  return refractor.highlight(code, name).children;
}

function syntaxOf({ properties }: Extract<SyntaxNode, { type: 'element' }>): string {
  const names = properties.className;
  return Array.isArray(names) ? names.join(' ') : '';
}

function renderNode(node: SyntaxNode): unknown {
  if (node.type === 'text') return node.value;
  if (node.type !== 'element') return '';
  // An attribute of their own keeps the grammars' many class names away from the page's.
  return html`<span data-syntax=${syntaxOf(node)}>${node.children.map(renderNode)}</span>`;
}
