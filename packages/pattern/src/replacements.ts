// What each match in a text becomes under a template such as `[$1]`, which is read as Rust's `regex` reads it.
import type { Pattern } from '@grepkit/core';
import { javascriptRegex } from './engines/javascript-engine.js';
import { rustSource, unusedMark } from './engines/rust-engine.js';
import { rustRegex } from './engines/rust-heap.js';

export type Replaced = [start: number, end: number, replacement: string];

const REFERENCE = /\$(?:(\$)|(\w+)|\{(\w+)\})/g;

function byJavascript(pattern: Pattern, text: string, template: string): Replaced[] {
  return Array.from(text.matchAll(javascriptRegex(pattern, false)), (match) => {
    const group = (name: string): string => (/^\d+$/.test(name) ? match[Number(name)] : match.groups?.[name]) ?? '';
    const replacement = template.replace(REFERENCE, (_, dollar, bare, braced) => dollar ?? group(bare ?? braced));
    return [match.index, match.index + match[0].length, replacement];
  });
}

/** One call marks off each match and its replacement, which gives UTF-16 offsets where the engine's own are bytes. */
function byRust(pattern: Pattern, text: string, template: string): Replaced[] {
  const mark = unusedMark(text + template);
  const marked = rustRegex(rustSource(pattern)).replaceAll(text, ['', '$0', template, ''].join(mark));
  const pieces = marked.split(mark);
  const replaced: Replaced[] = [];
  for (let i = 0, at = 0; i + 3 < pieces.length; i += 3) {
    const [before, match, replacement] = pieces.slice(i, i + 3) as [string, string, string];
    const start = at + before.length;
    at = start + match.length;
    replaced.push([start, at, replacement]);
  }
  return replaced;
}

/** `text` is one line, or a whole file for a pattern that crosses lines. */
export function replacementsIn(pattern: Pattern, text: string, template: string): Replaced[] {
  return (pattern.dialect === 'javascript' ? byJavascript : byRust)(pattern, text, template);
}
