// What a command line means, with no process started.
import { ACTION_NAMES, fieldsOf, specOf } from '@grepkit/core';
import { expect, test } from 'vitest';
import { parseArguments } from '../src/arguments/parse-arguments.js';

const PIPE = { isTerminal: false, wantsColor: false };
const TERMINAL = { isTerminal: true, wantsColor: true };
const parse = (line, screen = PIPE) => parseArguments(line.split(' '), screen);

test.each([
  ['grep wren a b', { pattern: 'wren', path: ['a', 'b'] }],
  ['grep -- -x -y', { pattern: '-x', path: ['-y'] }],
  ['grep -e -x a', { pattern: '-x', path: ['a'] }],
  ['grep -F -e a. -e b', { pattern: 'a\\.|b', literal: false }],
  ['grep -e (?i)a -e b', { pattern: '(?:(?i)a)|b', literal: false }],
  ['grep -iwC2 x', { pattern: 'x', case_sensitive: false, word_boundaries: true, context_lines: '2' }],
  ['grep -i -s -l -c -N x', { pattern: 'x', case_sensitive: true, output_mode: 'count', line_number: false }],
  ['grep -s -S x', { pattern: 'x' }],
  ['grep --text --max-filesize 9 x', { pattern: 'x', search_binary: true, max_file_size: '9' }],
  ['grep -g *.{a,b} -g c --role call,import x', { pattern: 'x', glob: ['*.{a,b}', 'c'], role: ['call', 'import'] }],
  ['structural f($A) src', { pattern: 'f($A)', path: ['src'] }],
  ['structural --kind k src', { kind: 'k', path: ['src'] }],
  ['structural --rule r -p a -p b src', { rule: 'r', pattern: 'b', path: ['src'] }],
  ['list --no-ignore grep', { respect_ignore_files: false, path: ['grep'] }],
])('%s makes its request', (line, fields) => {
  expect(parse(line).request).toEqual({ action: line.split(' ')[0], path: [], ...fields });
});

test.each([
  ['grep x', 'stream', false],
  ['grep --no-exact-total x', 'lines', false],
  ['list --offset 1', 'lines', false],
  ['grep --concise x', 'concise', true],
  ['grep --json x', 'json', false],
  ['grep --json --concise x', 'json', true],
  ['grep --response-format ripgrep x', 'json', false],
  ['outline', 'concise', true],
  ['outline --json', 'json', false],
])('%s prints in the mode %s', (line, mode, forAgent) => {
  expect(parse(line).output).toMatchObject({ mode, forAgent });
});

test('colour follows the screen, unless a flag says', () => {
  const colors = (screen) =>
    ['auto', 'always', 'never'].map((when) => parse(`list --color ${when}`, screen).output.style.color);
  expect([colors(PIPE), colors(TERMINAL)]).toEqual([
    [false, true, false],
    [true, true, false],
  ]);
});

test('the host choices stay out of the request, and nothing carries over to the next command line', () => {
  const flags = '--root r --backend js --deny a --deny b';
  const host = { root: 'r', backend: 'js', deny: ['a', 'b'] };
  expect(parse(`list ${flags}`).host).toEqual(host);
  expect(parse(`list ${flags}`).request).toEqual({ action: 'list', path: [] });
  expect(parse(`run ${flags}`)).toEqual({ command: 'run', host });
  expect(parse('doctor')).toEqual({ command: 'doctor', host: {} });
});

test('standard input is searched outside any root', () => {
  expect(parse('grep --root r x -').host).toEqual({});
  expect(() => parse('grep --root r x - a')).toThrow('- must be the only path');
});

test('an empty pattern among several is refused', () => {
  expect(() => parseArguments(['grep', '-e', '', '-e', 'x'], PIPE)).toThrow('One -e pattern is empty');
});

test.each([
  ['--version', 0, /^\d+\.\d+\.\d+\n$/, /^$/],
  ['help list', 0, /--glob/, /^$/],
  ['list -i', 2, /^$/, /unknown option '-i'/],
  ['grep --color red x', 2, /^$/, /auto, always, never/],
  ['serve --stop --detach', 2, /^$/, /cannot be used with/],
])('%s gives text to print', (line, exitCode, stdout, stderr) => {
  expect(parse(line)).toEqual({
    command: 'print',
    exitCode,
    stdout: expect.stringMatching(stdout),
    stderr: expect.stringMatching(stderr),
  });
});

test.each(ACTION_NAMES)('%s has a flag for each of its fields, and its examples parse', (action) => {
  const { operand, examples } = specOf(action);
  for (const [name, { kind }] of fieldsOf(action).filter(([name]) => name !== operand && name !== 'path')) {
    const flag = `--${name.replaceAll('_', '-')}${kind === 'boolean' ? '' : ' v'}`;
    expect(parse(`${action} ${flag}`).request[name], flag).toEqual({ boolean: true, list: ['v'] }[kind] ?? 'v');
  }
  for (const example of examples) expect(parse(example).request?.action, example).toBe(action);
});
