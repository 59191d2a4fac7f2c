// Scripts in pages and components, and the cells of notebooks.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Unparseable } from '../src/embedded/part.js';
import { partsOf } from '../src/languages/notebook/parts.js';
import { project } from './project.js';

const { search, file, write } = project([]);

const placesOf = ({ files }) =>
  files.flatMap(({ path, matches }) => matches.map(({ line, column }) => `${path.split('/').pop()}:${line}:${column}`));
const notebookOf = (sources, language = 'python') => ({
  cells: sources.map((source) => ({ cell_type: 'code', outputs: [{ text: ['log(0)\n'] }], source })),
  metadata: { kernelspec: { language } },
});
const saved = (notebook) => JSON.stringify(notebook, null, 1);

const FILES = {
  'a.vue': '<template><p @click="log(1)">log(0)</p></template>\n<script lang="ts">\nlog(2 as N)\n</script>\n',
  'b.svelte': '<script>log(3) // last</script><script>(log(4))</script>\n<p>😀 {log(5)}</p>\n',
  'c.html':
    '<!-- <script>log(0)</script> -->\n<script type="text/template">log(0)</script>\n<SCRIPT>log({{ id }})</SCRIPT>',
  'd.ipynb': saved(notebookOf([['x = "é\\t"; log(6)']])),
};

test('code is found at the lines and columns of its file', async () => {
  const result = await search.structural({ pattern: 'log($A)', path: write(FILES) });
  expect(placesOf(result).join(' ')).toBe(
    'a.vue:1:22 a.vue:3:1 b.svelte:1:9 b.svelte:1:41 b.svelte:2:8 c.html:3:9 d.ipynb:13:20',
  );
  expect(result.files[2].matches[0].captures).toEqual({ A: '{{ id }}' });
  expect(result.total.exact).toBe(true);
});

test.each([
  ['typescript', 'a.vue'],
  ['javascript', 'b.svelte c.html'],
  ['python', 'd.ipynb'],
  ['vue', 'a.vue'],
  ['ipynb', 'd.ipynb'],
])('lang: %s selects %s', async (lang, names) => {
  const { files } = await search.structural({ pattern: 'log($A)', path: write(FILES), lang });
  expect(files.map(({ path }) => path.split('/').pop()).join(' ')).toBe(names);
});

test('no rewrite breaks the quotes of an attribute or the JSON of a notebook', async () => {
  const path = write({ 'a.vue': FILES['a.vue'], 'd.ipynb': FILES['d.ipynb'] });
  const { files, hints } = await search.structural({ pattern: 'log($A)', rewrite: 'log("x", $A)', path });
  const replacements = files.flatMap(({ matches }) => matches.map(({ replacement }) => replacement));
  expect(replacements).toEqual([undefined, 'log("x", 2 as N)', undefined]);
  expect(hints.map(({ code }) => code)).toContain('not_rewritten');
});

test('a page keeps its own symbols beside those of its script, and lang picks between them', async () => {
  const path = write({
    'a.html': '<p id="top">é</p>\n<script>\nfunction start() { go() }\n</script>\n<p id="end">go</p>',
  });
  const namesOf = async (lang) =>
    (await search.outline({ path, lang, view: 'full' })).files.flatMap(({ items }) => items.map(({ name }) => name));
  expect(await namesOf(undefined)).toEqual(['top', 'start', 'end']);
  expect(await namesOf('javascript')).toEqual(['start']);
  expect(await namesOf('typescript')).toEqual([]);
  const { files } = await search.grep({ pattern: 'go', path, symbols: true });
  expect(files[0].matches.map(({ role, symbol }) => `${role} ${symbol.name}`)).toEqual(['call start', 'string end']);
});

test.each([
  [
    'line by line',
    saved(
      notebookOf([
        ['%load_ext x\n', '!pip install log\n'],
        ['def fit():\r\n', '    %time log(1)'],
      ]),
    ),
    25,
  ],
  ['as one string', saved(notebookOf(['%%bash\nlog (', 'out = !ls\ndef fit():\n\tlog(1)']))],
  ['on one line', JSON.stringify(notebookOf([['def fit():\n', '  log(1)']]))],
])('a notebook saved %s has its calls in their functions', async (_how, text) => {
  const line = text.split('\n').findIndex((each) => each.includes('log(1)')) + 1;
  const result = await search.grep({ pattern: 'log', path: file('a.ipynb', text), role: 'call', symbols: true });
  expect(result.files[0].matches).toMatchObject([{ line, symbol: { name: 'fit', lineRange: { end: line } } }]);
  expect(result.total.exact).toBe(true);
});

test('a name right after an escaped tab or line end in a notebook is found by name', async () => {
  const path = write({ 'a.ipynb': saved(notebookOf([['if x:\n', '\tfetch_rows(1)'], 'y = 1\nROW_LIMIT = 3'])) });
  expect((await search.references({ symbol: 'fetch_rows', role: 'call', path })).total.matches).toBe(1);
  expect(JSON.stringify((await search.outline({ match: '^ROW_LIMIT$', path })).files)).toContain('ROW_LIMIT');
});

test.each([
  ['a.ipynb', '{"cells": [', 'not valid JSON'],
  ['a.ipynb', '{"worksheets": []}', 'format 4'],
  ['a.ipynb', saved(notebookOf([['f <- 1']], 'R')), 'no grammar for its r code'],
  ['a.ipynb', saved(notebookOf([['val a = 1']], 'scala')), 'grepkit install scala'],
  ['a.vue', '<script lang="coffee">a = -> 1</script>', 'no grammar for its coffee code'],
])('code in %s that cannot be read is reported: %#', async (name, text, reason) => {
  const { hints, total } = await search.outline({ path: write({ [name]: text }) });
  expect(JSON.stringify(hints)).toContain(reason);
  expect(total.exact).toBe(false);
});

const SEEDED = { seed: 18, numRuns: 500 };
const anyLine = fc.string({ unit: fc.constantFrom(...'a "\\/\t{}[],:é😀\u2028\0', 'source') });

test('a notebook gives its code cells, and each character the place where it is written', () => {
  const cell = fc.record({
    source: fc.oneof(anyLine, fc.array(anyLine.map((line) => `${line}\n`))),
    metadata: fc.record({ source: fc.jsonValue(), cells: fc.jsonValue({ maxDepth: 2 }) }),
    cell_type: fc.constantFrom('code', 'markdown'),
  });
  const property = fc.property(fc.array(cell), fc.nat(2), fc.boolean(), (cells, indent, isAscii) => {
    const plain = JSON.stringify({ cells }, null, indent);
    const json = isAscii
      ? plain.replace(/[^\n -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
      : plain;
    const code = cells.filter(({ cell_type, source }) => cell_type === 'code' && [source].flat().length > 0);
    const [{ text, fileIndexes }] = partsOf(json);
    expect(text).toBe(code.map(({ source }) => `${[source].flat().join('')}\n`).join(''));
    expect(fileIndexes).toHaveLength(text.length + 1);
    expect(fileIndexes).toEqual([...new Set(fileIndexes)].sort((a, b) => a - b));
    const written = fileIndexes.slice(0, -1).map((at) => /^(?:\\u.{4}|\\.|.)/s.exec(json.slice(at))[0]);
    expect(written.map((unit) => (unit === '"' ? '\n' : JSON.parse(`"${unit}"`))).join('')).toBe(text);
  });
  fc.assert(property, SEEDED);
});

test('a damaged notebook is read or refused, and nothing else goes wrong', () => {
  const sound = saved(notebookOf([['a = "\\n"\n', '%time b()'], 'c']));
  const cut = fc
    .tuple(fc.nat(sound.length), fc.nat(8), anyLine)
    .map(([at, n, added]) => sound.slice(0, at) + added + sound.slice(at + n));
  const oddCell = fc.oneof(fc.jsonValue(), fc.record({ cell_type: fc.constant('code'), source: fc.jsonValue() }));
  const odd = fc.record({ cells: fc.array(oddCell), metadata: fc.jsonValue() }).map(saved);
  const property = fc.property(fc.oneof(cut, odd, fc.json()), (json) => {
    try {
      const [{ text, fileIndexes }] = partsOf(json);
      return fileIndexes.length === text.length + 1 && fileIndexes.every((at) => at <= json.length);
    } catch (error) {
      return error instanceof Unparseable;
    }
  });
  fc.assert(property, SEEDED);
});
