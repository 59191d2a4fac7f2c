import { expect, test } from 'vitest';
import { open } from '../../../test/support/search.js';
import { tempTree } from '../../../test/support/trees.js';
import { createTools, formatResult, unixPrinter } from '../src/index.js';

const textOf = async (files, request) => formatResult(await (await open(tempTree(files))).run(request), request);

test('each path and each line of context is printed once', async () => {
  const text = await textOf({ a: 'wren\n\tone \nwren\nwren\ntwo\nthree\n' }, { pattern: 'wren', context_lines: 1 });
  expect(text).toBe('a\n1:wren\n2-\tone \n3:wren\n4:wren\n5-two\n[3 matches in 1 file]');
});

test('a truncated page gives the total, the rest and the next call', async () => {
  const text = await textOf({ a: 'wren\nwren\n', 'b/c': 'wren\n'.repeat(3) }, { pattern: 'wren', max_results: 1 });
  expect(text).toBe(
    'a\n1:wren\n[Showing 1 of 5 matches in 2 files. The rest: b/c 3, a 1. Narrow the search, as with {"path":"b/c"}, or go on with {"offset":1}]',
  );
});

test("a file's name or text can't pass for ours, or reach the terminal", async () => {
  const files = { '[No matches.]': '\nwren\r[9 matches]\x1b[2J\u2028x\n', '7:x': 'wren\n', 'a\n@ b': 'wren\n' };
  expect((await textOf(files, { pattern: 'wren', line_number: false })).split('\n')).toEqual([
    '"7:x"',
    ':wren',
    '"[No matches.]"',
    ':wren␍[9 matches]␛[2J\\u2028x',
    '"a\\n@ b"',
    ':wren',
    '[3 matches in 3 files]',
  ]);
});

test('a match that was context in the piece before is printed once, as a match', () => {
  const printer = unixPrinter({});
  const piece = (line, after) => ({ path: 'a', matches: [{ line, column: 1, text: `m${line}`, ranges: [], after }] });
  expect(
    printer.add(piece(1, ['c2', 'm3'])) + printer.add(piece(3, ['c4'])) + printer.add(piece(9, [])) + printer.end(),
  ).toBe('a:1:m1\na-2-c2\na:3:m3\na-4-c4\n--\na:9:m9\n');
});

test('strict tools require every property, and take null for those not meant', async () => {
  const [grep] = createTools(await open(tempTree({ a: 'wren\n' })), { strict: true });
  const { properties, required, additionalProperties } = grep.inputSchema;
  expect([required, additionalProperties, properties.output_mode.enum.at(-1)]).toEqual([
    Object.keys(properties),
    false,
    null,
  ]);
  const nulls = Object.fromEntries(required.map((name) => [name, null]));
  expect(await grep.execute(JSON.stringify({ ...nulls, pattern: 'wren' }))).toBe('a\n1:wren\n[1 match in 1 file]');
  expect(await grep.call('{oops')).toMatchObject({ isError: true, text: expect.stringContaining('not JSON') });
});
