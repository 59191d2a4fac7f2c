// What a command line means, with no process started.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { ACTION_NAMES, fieldsOf, specOf } from '@grepkit/core';
import { expect, test } from 'vitest';
import { rgPath } from '../../../test/support/ripgrep.js';
import { allFlagsOf, COMMANDS } from '../src/arguments/command-table.js';
import { namesOf, placeholderOf } from '../src/arguments/flag.js';
import { parseArguments } from '../src/arguments/parse-arguments.js';
import { onStdin } from '../src/arguments/resolve-search.js';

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
  ['grep --text --max-filesize 9K x', { pattern: 'x', search_binary: true, max_file_size: 9216 }],
  ['grep -F -e  -e a.', { pattern: '(?:)|a\\.', literal: false }],
  ['grep -rn12 -A=2 --color x', { pattern: 'x', line_number: true, context_lines: '12', after_lines: '2' }],
  ['grep -x -w --hidden --no-hidden x', { pattern: 'x', word_boundaries: true, include_hidden: false }],
  ['grep -g a --glob-case-insensitive x', { pattern: 'x', iglob: ['a'] }],
  ['grep -g *.{a,b} -g c --role call,import x', { pattern: 'x', glob: ['*.{a,b}', 'c'], role: ['call', 'import'] }],
  ['structural f($A) src', { pattern: 'f($A)', path: ['src'] }],
  ['structural --kind k src', { kind: 'k', path: ['src'] }],
  ['structural --rule r -p a -p b src', { rule: 'r', pattern: 'b', path: ['src'] }],
  ['find --query q src', { query: 'q', path: ['src'] }],
  ['references --symbol a src', { symbol: ['a'], path: ['src'] }],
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
  ['find x', 'concise', true],
  ['read x', 'concise', true],
  ['references x', 'concise', true],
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

test('a copy of standard input is searched outside any root', () => {
  expect(onStdin(parse('grep --json --root r x -')).host).toEqual({});
  expect(() => onStdin(parse('grep --json --root r x - a'))).toThrow('- must be the only path');
});

test.each([
  ['--version', { command: 'version' }],
  ['help list', { command: 'help', topic: 'list' }],
  ['list -h', { command: 'help', topic: 'list' }],
  ['grep -h', { command: 'help', topic: 'grep' }],
  ['grep -h x', { output: { style: { with_filename: false } } }],
  ['grep --generate complete-zsh', { command: 'completions', shell: 'zsh' }],
  ['grep --files -i src', { request: { action: 'list', path: ['src'] }, mayReadStdin: false }],
  ['grep -f - -e x', { patternFiles: { paths: ['-'], others: ['x'] }, mayReadStdin: false }],
])('%s asks for %j', (line, invocation) => {
  expect(parse(line)).toMatchObject(invocation);
});

test.each([
  ['list -i', "unknown option '-i'"],
  ['search x', "unknown command 'search'"],
  ['grep --color=red x', `--color can't be "red"`],
  ['grep --max-filesize 4KB x', `--max-filesize can't be "4KB"`],
  ['grep --hidden=no x', '--hidden takes no value'],
  ['grep x -A', '-A needs a value'],
  ['grep -uuuu x', 'at most three times'],
  ['grep -rL x', '-L means one thing in ripgrep'],
  ['grep --sort modified x', '--sort modified is not supported'],
  ['grep --json --replace y x', "--replace can't be used with a page"],
  ['grep --role call -b x', "--byte-offset can't be used with roles"],
  ['grep --concise --vimgrep x', "can't be used with --concise"],
  ['grep -f - -', "can't hold both"],
  ['find -0 x', "unknown option '-0'"],
  ['list --json -0', "--null shapes grep's lines"],
  ['grep --changed-since= x', "--changed-since can't be empty"],
  ['structural --rewrite= x', "--rewrite can't be empty"],
  ['serve --status --idle-minutes 5', '--idle-minutes cannot be used with --status'],
  ['doctor x', 'takes no arguments'],
  ['serve --stop --detach', 'cannot be used with'],
])('%s is refused', (line, cause) => {
  expect(() => parse(line)).toThrow(cause);
});

test("each flag in ripgrep's help works, or is refused by name with a remedy", () => {
  const help = execFileSync(rgPath, ['--help'], { encoding: 'utf8' });
  const letters = [...help.matchAll(/^ {4}(-[^-\s])[ ,]/gm)].map(([, name]) => name);
  // The help also quotes this flag of find's.
  const names = new Set([...letters, ...help.match(/--[a-z][a-z\d-]*[a-z\d]/g)].filter((name) => name !== '--print0'));
  const flags = allFlagsOf(COMMANDS.find(({ name }) => name === 'grep')).flatMap((group) => group.flags);
  const doc = readFileSync('docs/ripgrep.md', 'utf8');
  const unflagged = parse('grep x');
  expect(names.size).toBeGreaterThan(180);
  for (const name of names) {
    const flag = flags.find((one) => namesOf(one).includes(name));
    expect(flag, name).toBeDefined();
    const value = placeholderOf(flag) ? ` ${flag.choices?.at(-1) ?? flag.suggestions?.[0] ?? 1}` : '';
    const parsed = () => parse(`grep ${name}${value} x`);
    if (flag.isRefused)
      expect(parsed, name).toThrow(expect.objectContaining({ message: expect.stringContaining(name) }));
    // One that changes nothing must be owned up to. One that only undoes another flag has nothing to undo here.
    const isIdle = flag.isRefused || (isDeepStrictEqual(parsed(), unflagged) && flag.apply.length === 0);
    if (isIdle) expect(doc.split(/[\s`]/), name).toContain(name);
  }
});

test('no two flags of a command share a name', () => {
  for (const command of COMMANDS) {
    const names = allFlagsOf(command).flatMap(({ flags }) => flags.flatMap(namesOf));
    expect(names.filter((name, i) => names.indexOf(name) < i)).toEqual([]);
  }
});

test.each(ACTION_NAMES)('%s has a flag for each of its fields, and its examples parse', (action) => {
  const { operand, examples } = specOf(action);
  for (const [name, { kind }] of fieldsOf(action).filter(([name]) => name !== operand && name !== 'path')) {
    const flag = `--${name.replaceAll('_', '-')}${kind === 'boolean' ? '' : ' 1'}`;
    expect(parse(`${action} --json ${flag}`).request[name], flag).toEqual(
      name === 'max_file_size' ? 1 : ({ boolean: true, list: ['1'] }[kind] ?? '1'),
    );
  }
  for (const example of examples) expect(parse(example).request?.action, example).toBe(action);
});
