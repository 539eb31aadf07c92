// Permission rules in the text of a Claude settings file.
import { createScanner, findNodeAtLocation, parseTree, type Node } from 'jsonc-parser';

const BEHAVIOURS = ['allow', 'ask', 'deny'];

function ruleNodes(text: string, behavior: string): Node[] {
  // The parser takes a BOM for an error. A space keeps the offsets.
  const root = parseTree(text.replace(/^\ufeff/, ' '));
  const list = root && findNodeAtLocation(root, ['permissions', behavior]);
  return list?.type === 'array' ? (list.children ?? []) : [];
}

export const rulesIn = (text: string): { behavior: string; rule: string }[] =>
  BEHAVIOURS.flatMap((behavior) =>
    ruleNodes(text, behavior)
      .filter(({ type }) => type === 'string')
      .map((node) => ({ behavior, rule: String(node.value) })),
  );

/** Cuts out the rule and one comma. The library's own edit would also reformat the lines around it. */
export function withoutAllowRule(text: string, rule: string): string {
  const nodes = ruleNodes(text, 'allow');
  const index = nodes.findIndex(({ value }) => value === rule);
  const [node, previous, next] = [nodes[index], nodes[index - 1], nodes[index + 1]];
  if (!node) return text;
  const endOf = ({ offset, length }: Node): number => offset + length;
  const cut = (source: string, from: number, to: number): string =>
    source.slice(0, from).trimEnd() + source.slice(to);

  let rest: string;
  if (next) {
    const comma = commaAfter(text, endOf(node));
    rest =
      index > 0 || /\n\s*$/.test(text.slice(0, node.offset))
        ? cut(text, node.offset, comma + 1)
        : text.slice(0, node.offset) + text.slice(comma + 1).trimStart();
  } else {
    rest = cut(text, node.offset, endOf(node));
    if (previous) {
      const comma = commaAfter(text, endOf(previous));
      rest = rest.slice(0, comma) + rest.slice(comma + 1);
    }
  }
  return withoutAllowRule(rest, rule);
}

function commaAfter(text: string, offset: number): number {
  const scanner = createScanner(text, true);
  scanner.setPosition(offset);
  scanner.scan();
  return scanner.getTokenOffset();
}
