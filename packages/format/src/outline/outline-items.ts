// The views that are printed file by file: signatures, source, and bare groups.
import { type LineRange, type OutlineFile, type OutlineItem, qualifiedName, shownAs } from '@grepkit/core';
import { kindLabel, note, symbolLine } from '../notes.js';
import { visible, visiblePath } from '../visible.js';

export function lineSpan({ start, end }: LineRange): string {
  return start === end ? String(start) : `${start}-${end}`;
}

function signatureLines({ name, parent, signature, lineRange, members }: OutlineItem, indent = '  '): string[] {
  // One declaration may define several names, and a member is shown away from its container.
  const isPlain = signature.includes(name) && (!parent || signature.includes(parent));
  const line = `${indent}${lineSpan(lineRange)} ${visible(isPlain ? signature : `${qualifiedName(parent, name)}: ${signature}`)}`;
  return [line, ...members.flatMap((member) => signatureLines(member, `${indent}  `))];
}

function sourceLines(item: OutlineItem, text: string): string[] {
  const { end } = item.lineRange;
  const start = item.textStart ?? item.lineRange.start;
  const lines = text.split('\n').map((line, i) => `${start + i}:${visible(line)}`);
  const cut = item.clipped
    ? [note(`Cut at max_bytes. The rest is in lines ${Math.min(end, start + lines.length)}-${end}.`)]
    : [];
  const { kind, name } = shownAs(item);
  const shownName = kind === 'impl' ? name : qualifiedName(item.parent, name);
  return [symbolLine({ kind, name: shownName, lineRange: item.lineRange }), ...lines, ...cut];
}

/** A file's symbols, as many as `budget` bytes hold. The first is always there. */
export function fileLines({ path, groups = [], items = [] }: OutlineFile, budget: number): string[] {
  const lines = [visiblePath(path)];
  for (const { kind, names, members } of groups) {
    lines.push(visible(`  ${kindLabel(kind)} ${names.join(', ')}${members?.length ? `: ${members.join(', ')}` : ''}`));
  }
  const all = items.flatMap((item) =>
    item.text === undefined ? signatureLines(item) : sourceLines(item, item.text).join('\n'),
  );
  // `int a, b` is two symbols with one signature.
  const blocks = all.filter((block, i) => block !== all[i - 1]);
  let bytes = 0;
  for (const [shown, block] of blocks.entries()) {
    bytes += Buffer.byteLength(block) + 1;
    if (bytes > budget && shown > 0) {
      return [
        ...lines,
        note(`${blocks.length - shown} more in this file. Give match or symbol_kind, or raise max_bytes.`),
      ];
    }
    lines.push(block);
  }
  return lines;
}
