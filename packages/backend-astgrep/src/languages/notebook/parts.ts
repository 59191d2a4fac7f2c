// The code cells of a notebook, decoded from its JSON into one program.

import { messageOf } from '@grepkit/core';
import { decodeString, eachString } from '../../embedded/json-strings.js';
import { type Part, Unparseable } from '../../embedded/part.js';
import type { Span } from '../../tree/places.js';

/** What is read of the format. A file may have anything in any of these places. */
interface Notebook {
  cells?: ({ cell_type?: unknown } | null)[];
  metadata?: { language_info?: { name?: unknown }; kernelspec?: { language?: unknown } };
}

/** A cell that starts with `%%` is in another language, unless it is only being measured or captured. */
const FOREIGN_CELL = /^\s*%%(?!time|capture|prun|debug|px\b|python|\s)/;
const CR_BEFORE_LF = /\r(?=\n)/g;
/** What is for the kernel, and is no Python. A form tests its first character before it looks back along the line. */
const NOT_CODE = new RegExp(
  [
    // The word before a statement that is timed.
    /%(?<=^[ \t]*%)(?:time|timeit|prun)(?: +-[nr] *\d+| +-\w)* +/,
    // A magic or a shell command, unless a long string ends on its line.
    /(?=[%!])(?<=^[ \t]*)(?:%%?[a-z]|![^=\n])(?!.*(?:"""|'''))(?:.*\\\r?\n)*.*/,
    // A request for help.
    /^\?*[\w.]+\?\??$/,
    // Of `files = !ls`, only the name is left.
    /=(?= *[!%])(?<=^\t*[\w, ]+=) *(?:![^=\n]|%[a-z]).*/,
    CR_BEFORE_LF,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gm',
);

function readNotebook(json: string): Required<Pick<Notebook, 'cells'>> & Notebook {
  let notebook: Notebook | null;
  try {
    notebook = json.trim() === '' ? { cells: [] } : (JSON.parse(json) as Notebook | null);
  } catch (error) {
    throw new Unparseable(`the notebook is not valid JSON: ${messageOf(error).replace(/\s+/g, ' ')}`);
  }
  const cells = notebook?.cells;
  if (!Array.isArray(cells)) throw new Unparseable('the notebook has no list of cells; save it in format 4');
  return { ...notebook, cells };
}

/** The strings that make up each code cell. A cell's source is one string, or a list of them. */
function codeCells(json: string, cells: NonNullable<Notebook['cells']>): Span[][] {
  const sources: Span[][] = cells.map(() => []);
  eachString(json, ([top, cell, field], span) => {
    if (top === 'cells' && field === 'source' && cells[cell as number]?.cell_type === 'code')
      sources[cell as number]?.push(span);
  });
  return sources.filter((spans) => spans.length > 0);
}

export function partsOf(json: string): Part[] {
  const { cells, metadata } = readNotebook(json);
  const named = [metadata?.language_info?.name, metadata?.kernelspec?.language].find(
    (name) => typeof name === 'string',
  );
  const lang =
    named
      ?.toLowerCase()
      .replace(/^i?python.*|^$/, 'python')
      .replace(/^c\+\+\d+/, 'cpp') ?? 'python';
  const part = { lang, text: '', spans: [] as Span[], fileIndexes: [] as number[] };
  for (const spans of codeCells(json, cells)) {
    const strings = spans.map((span) => decodeString(json, span));
    // The newline that ends a cell stands at its last quote.
    const code = `${strings.map(({ value }) => value).join('')}\n`;
    const indexes = [...strings.flatMap((string) => string.indexes), (spans.at(-1) as Span)[1]];
    if (FOREIGN_CELL.test(code)) continue;
    let from = 0;
    const keepUpTo = (end: number): void => {
      part.text += code.slice(from, end);
      for (let at = from; at < end; at++) part.fileIndexes.push(indexes[at] as number);
    };
    for (const { 0: skipped, index } of code.matchAll(lang === 'python' ? NOT_CODE : CR_BEFORE_LF)) {
      keepUpTo(index);
      from = index + skipped.length;
    }
    keepUpTo(code.length);
    for (const span of spans) part.spans.push(span);
  }
  part.fileIndexes.push(json.length);
  return [part];
}
