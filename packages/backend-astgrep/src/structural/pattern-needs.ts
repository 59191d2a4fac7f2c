// The words of a pattern that every match must hold.
import { escapeRegex } from '@grepkit/core';
import type { Language } from '../rules/language.js';
import { kindOf, type Node } from '../tree/node.js';
import type { Needs } from './needs.js';
import { isMetavariable, sourceOf, startOf } from './pattern-tree.js';

/** A keyword, or an operator of several characters. Single ones are in every file. */
const TELLING_TOKEN = /^(?:[a-z]+|[-+*=!<>&|?:%^]{2,})$/;

function leavesOf(node: Node, context: string): Node[] {
  if (isMetavariable(sourceOf(node, context)) || /comment/.test(kindOf(node))) return [];
  return node.isLeaf() ? [node] : node.children().flatMap((child) => leavesOf(child, context));
}

/** The words that are whole tokens of a rule's patterns, each with whether it is a name rather than a keyword or an operator. */
export type Tokens = Map<string, boolean>;

export function tokensOf(node: Node, context: string): Tokens {
  return new Map(leavesOf(node, context).map((leaf) => [sourceOf(leaf, context), leaf.isNamed()]));
}

/** A regex for any word of `needs`. Keywords are in nearly all code, so they count only in a rule that needs no name. */
export function telltaleOf(needs: Needs, tokens: Tokens): string | undefined {
  const withNames = needs.filter((words) => words.some((word) => tokens.get(word) !== false));
  const words = new Set((withNames.length > 0 ? withNames : needs).flat());
  const edge = (word: string, letter: RegExp): string => (tokens.has(word) && letter.test(word) ? '\\b' : '');
  return [...words].map((word) => edge(word, /^\w/) + escapeRegex(word) + edge(word, /\w$/)).join('|') || undefined;
}

/** A regex for each operator of one character. Those of `+`, `-` and `=` leave out the longer operators that hold it. */
const OPERATORS: Record<string, string> = {
  '+': '(?<!\\+)\\+(?![+=])|\\+{3}',
  '-': '(?<!-)-(?![-=])|-{3}',
  '=': '(?<![=!])=(?![=>])',
  ...Object.fromEntries([...'*/%<>&|^!?.[('].map((operator) => [operator, escapeRegex(operator)])),
};

/** The short operators that every match must hold. They are in every file, but not in every function. */
export function operatorsOf(node: Node, context: string, strictness = 'smart'): string[] {
  if (strictness !== 'smart' && strictness !== 'cst') return [];
  const list = context.indexOf('$$$', startOf(node));
  return leavesOf(node, context)
    .filter((leaf) => !leaf.isNamed() && (list === -1 || startOf(leaf) < list))
    .flatMap((leaf) => (leaf.text().length === 1 && OPERATORS[leaf.text()]) || []);
}

/** ast-grep compares the text of named leaves. It may skip a keyword or an operator, but only after a `$$$`. */
export function needsOfNode(language: Language, node: Node, context: string, strictness = 'smart'): Needs {
  if (strictness === 'signature') return [];
  const keywordsCount = (strictness === 'smart' || strictness === 'cst') && !language.ignoresCase;
  const start = startOf(node);
  const isCompared = (leaf: Node): boolean =>
    TELLING_TOKEN.test(leaf.text()) &&
    leaf.text() === kindOf(leaf) &&
    !context.slice(start, startOf(leaf)).includes('$$$');
  return leavesOf(node, context)
    .filter((leaf) => leaf.isNamed() || (keywordsCount && isCompared(leaf)))
    .flatMap((leaf) => sourceOf(leaf, context).split(/\$+[A-Z0-9_]*|[\r\n\ufffd]/))
    .filter((word) => word.trim() !== '')
    .map((word) => [word]);
}
