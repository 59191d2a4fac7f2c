import fc from 'fast-check';
import { expect, test } from 'vitest';
import { framesOf } from '../src/places/trace.js';
import { writtenPlaces } from '../src/places/written-places.js';

const RUNS = { seed: 15, numRuns: 1500 };
const name = fc.stringMatching(/^[a-z][a-z\d_-]{0,6}$/);
const folder = fc.oneof(name, fc.constantFrom('my app', '(shop)', '[id]', '@scope', 'é', 'v1.2'));
const path = fc
  .tuple(fc.array(folder, { maxLength: 4 }), name)
  .map(([folders, file]) => `/${[...folders, file].join('/')}.ts`);
const FORMS = [
  (file, line) => `    at Cart.total (${file}:${line}:7)`,
  (file, line) => `    at async ${file}:${line}:7`,
  (file, line) => `  File "${file}", line ${line}, in total`,
  (file, line) => `\t${file}:${line} +0x1d`,
  (file, line) => `${file}:${line}:7: error: no`,
  (file, line) => `${file}(${line},7): error TS1: no`,
  (file, line) => `  --> ${file}:${line}:7`,
];

test('each frame of a trace is found, in order', () => {
  const frame = fc.tuple(path, fc.integer({ min: 1, max: 99_999 }), fc.constantFrom(...FORMS));
  fc.assert(
    fc.property(fc.array(frame, { minLength: 1 }), fc.constantFrom('\n', '\r\n'), (frames, end) => {
      const trace = ['Error: no', ...frames.map(([file, line, form]) => form(file, line))].join(end);
      expect(framesOf(trace).map(({ paths, line }) => [paths, line])).toEqual(
        frames.map(([file, line]) => [[file], line]),
      );
    }),
    RUNS,
  );
});

const PIECES = [
  'at ',
  ' ',
  '(',
  ')',
  ':',
  '1',
  '23',
  '/',
  '\\',
  '.ts',
  '.java',
  'a',
  '"',
  ', line ',
  '\n',
  '#L',
  '-',
  '\x1b[',
  '@',
  '?',
  'file://',
  ',',
];

test('any text gives places or a clear error', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...PIECES), { maxLength: 40 }), (pieces) => {
      let lines: unknown[];
      try {
        lines = writtenPlaces([pieces.join('')], {}).map(({ line = 0, end = line }) =>
          end < line ? Number.NaN : line,
        );
      } catch (error) {
        return error.code === 'INVALID_REQUEST';
      }
      return lines.length > 0 && lines.every(Number.isSafeInteger);
    }),
    RUNS,
  );
});

// Work that grew with the square of the length would take minutes here.
test('a long run of any few pieces is parsed to its end', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 3 }), (pieces) => {
      const run = pieces.join('');
      return framesOf(`${run.repeat(300_000 / run.length)}\n at /a.ts:9`).at(-1).line === 9;
    }),
    { ...RUNS, numRuns: 60 },
  );
});

test('every range that is written for a file is read, in order', () => {
  const range = fc.tuple(fc.integer({ min: 1, max: 9999 }), fc.nat(99)).map(([line, more]) => [line, line + more]);
  fc.assert(
    fc.property(path, fc.array(range, { minLength: 1 }), fc.constantFrom(',', ', '), (file, ranges, comma) => {
      const written = `${file}:${ranges.map((ends) => ends.join('-')).join(comma)}`;
      expect(writtenPlaces([written], {})).toEqual(ranges.map(([line, end]) => ({ path: file, line, end })));
    }),
    { ...RUNS, numRuns: 300 },
  );
});
