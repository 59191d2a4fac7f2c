// Headings, found line by line. Nearly every repository has Markdown, and its outline shouldn't wait for a download.
import { EXPORTED, type PackedItem } from '../../outline/packed-item.js';

const FENCE = /^ {0,3}(`{3,}(?!.*`)|~{3,})/;
const HASHES = /^ {0,3}(#{1,6})[ \t]+(\S.*)/;
const UNDERLINE = /^ {0,3}(?:=+|-+)[ \t]*$/;
const PARAGRAPH = /^ {0,3}(?![-*+] |\d+[.)] )[^\s>|<#]/;

interface Heading {
  level: number;
  name: string;
  line: number;
}

/** The pattern of the line that ends a block which hides headings, if `text` opens one. */
function closerOf(text: string, line: number): RegExp | undefined {
  if (line === 0 && text === '---') return /^(?:---|\.\.\.)$/;
  if (/^ {0,3}<!--(?!.*-->)/.test(text)) return /-->/;
  const fence = FENCE.exec(text)?.[1];
  return fence ? new RegExp(`^ {0,3}${fence}+\\s*$`) : undefined;
}

function headingsIn(lines: string[]): Heading[] {
  const headings: Heading[] = [];
  let closer: RegExp | undefined;
  let inParagraph = false;
  for (const [line, text] of lines.entries()) {
    const wasHidden = closer !== undefined;
    closer = closer ? (closer.test(text) ? undefined : closer) : closerOf(text, line);
    const [, hashes, title] = HASHES.exec(text) ?? [];
    const isUnderline = UNDERLINE.test(text);
    if (!wasHidden && hashes && title)
      headings.push({ level: hashes.length, name: title.trimEnd().replace(/ #+$/, ''), line });
    else if (inParagraph && isUnderline)
      headings.push({ level: text.includes('=') ? 1 : 2, name: lines[line - 1] ?? '', line: line - 1 });
    inParagraph = !wasHidden && !closer && !isUnderline && PARAGRAPH.test(text);
  }
  return headings;
}

/** A section runs to the next heading of its level or above, less the blank lines before that. */
export function sectionsOf(text: string): PackedItem[] {
  const lines = text.split('\n');
  const headings = headingsIn(lines);
  let next = 0;
  const sections = (above: number): PackedItem[] => {
    const items: PackedItem[] = [];
    for (let heading = headings[next]; heading && heading.level > above; heading = headings[next]) {
      next++;
      const members = sections(heading.level);
      let end = (headings[next]?.line ?? lines.length) - 1;
      while (lines[end]?.trim() === '') end--;
      const name = heading.name.trim();
      const signature = `${'#'.repeat(heading.level)} ${name}`;
      items.push([
        name,
        'string',
        signature,
        'section',
        EXPORTED,
        heading.line,
        0,
        end,
        lines[end]?.length ?? 0,
        members,
      ]);
    }
    return items;
  };
  return sections(0);
}
