import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runs } from '../../../test/support/arbitraries.js';
import { ACTION_NAMES, comparePaths, FIELDS, isSearchError, parseRequest, requestSchema } from '../src/index.js';

const settingsOf = (fields, host?) => parseRequest({ pattern: 'x', ...fields }, host).settings;

test.each([
  [
    { limit: '7', literal: 'TRUE', glob: '["a", "b"]' },
    { max_results: 7, literal: true, glob: ['a', 'b'] },
  ],
  [{ max_results: 3, head_limit: 9 }, { max_results: 3 }],
  [
    { path: '[id]', max_bytes: 0, offset: null, type: [] },
    { path: ['[id]'], max_bytes: 20_000, offset: 0 },
  ],
  [{ ignore_case: true }, { case_sensitive: false }],
  [{ ignore_case: false }, { case_sensitive: true }],
  [{ files_with_matches: true, output_mode: 'count' }, { output_mode: 'count' }],
  [{ max_results: 500 }, { max_bytes: 100_000 }],
  [{ action: 'outline', type: 'class' }, { symbol_kind: ['class'] }],
])('%j reads as %j', (fields, expected) => {
  expect(settingsOf(fields)).toMatchObject(expected);
});

test('both case fields false is smart case', () => {
  expect(settingsOf({ ignore_case: false, case_sensitive: false }).case_sensitive).toBeUndefined();
});

test('what is changed or unused is named', () => {
  const { settings, hints } = parseRequest({ pattern: 'x', context: 99, view: 'full', colour: 1 });
  expect(settings.context_lines).toBe(20);
  expect(hints).toEqual([
    { code: 'clamped', message: 'context_lines 99 is out of range; used 20.' },
    { code: 'ignored_parameter', message: 'grep does not use: view, colour.' },
  ]);
});

test("a request outranks the host's defaults, and its limits outrank both", () => {
  const host = { defaults: { glob: '*.ts', trim: true }, limits: { max_results: 10, timeout_ms: 500 } };
  expect(settingsOf({ trim: false, max_results: 50 }, host)).toMatchObject({
    glob: ['*.ts'],
    trim: false,
    max_results: 10,
    timeout_ms: 500,
  });
});

test.each([
  ['offset', 'two'],
  ['trim', 1],
  ['glob', [3]],
  ['output_mode', 'lines'],
  ['action', 'sed'],
  ['changed_since', 'x'.repeat(1001)],
  ['iglob', Array(10_001).fill('x')],
  ['pattern', 'x'.repeat(10_001)],
])('a wrong %s is named', (name, value) => {
  expect(() => settingsOf({ [name]: value })).toThrow(new RegExp(`^${name} `));
});

test('any JSON gives settings within their bounds, or INVALID_REQUEST', () => {
  const key = fc.constantFrom(...Object.keys(FIELDS), 'action', 'limit', 'ignore_case', '__proto__', 'constructor');
  const value = fc.oneof(fc.jsonValue(), fc.double(), fc.constantFrom(...ACTION_NAMES, 'true', '["a"', '1e999', '-3'));
  const property = fc.property(fc.dictionary(key, value, { maxKeys: 3 }), (fields) => {
    let settings = {};
    try {
      settings = settingsOf(fields);
    } catch (error) {
      return isSearchError(error) && error.code === 'INVALID_REQUEST';
    }
    return Object.entries(FIELDS).every(([name, { kind, min, max = Infinity }]) => {
      return (
        kind !== 'integer' ||
        settings[name] === undefined ||
        (Number.isInteger(settings[name]) && settings[name] >= min && settings[name] <= max)
      );
    });
  });
  fc.assert(property, runs(3000));
});

test('schemas are flat', () => {
  const schema = requestSchema(ACTION_NAMES, 'all');
  expect(Object.keys(schema.properties).sort()).toEqual(['action', ...Object.keys(FIELDS)].sort());
  expect(JSON.stringify(schema)).not.toMatch(/anyOf|oneOf|\$ref|"type":\[/);
});

test('paths sort by segment, and by UTF-8 bytes', () => {
  const path = fc.string({ unit: fc.constantFrom('/', '-', 'a', '\x01', 'é', '\uFF21', '\u{1F426}'), maxLength: 4 });
  const bytes = (one) => Buffer.from(one.replaceAll('/', '\0'));
  fc.assert(
    fc.property(path, path, (a, b) => Math.sign(comparePaths(a, b)) === Buffer.compare(bytes(a), bytes(b))),
    runs(2000),
  );
});
