// Properties of the parser, on random command lines.
import { isDeepStrictEqual } from 'node:util';
import { ACTION_NAMES, isSearchError } from '@grepkit/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runs } from '../../../test/support/arbitraries.js';
import { allFlagsOf, COMMANDS } from '../src/arguments/command-table.js';
import { namesOf, placeholderOf } from '../src/arguments/flag.js';
import { parseArguments } from '../src/arguments/parse-arguments.js';
import { DIGITS_FLAG } from '../src/arguments/read-flags.js';

const PIPE = { isTerminal: false, wantsColor: false };

/** The invocation, or nothing for a line that is refused as it should be: with a cause and a remedy. */
function parsed(args) {
  try {
    return parseArguments(args, PIPE);
  } catch (error) {
    if (!isSearchError(error) || !error.hint) throw error;
    return undefined;
  }
}

const spellingsOf = (name) =>
  allFlagsOf(COMMANDS.find((command) => command.name === name))
    .flatMap(({ flags }) => flags)
    .filter(({ isRefused }) => !isRefused)
    .flatMap((flag) => namesOf(flag).map((spelling) => ({ spelling, flag })))
    .filter(({ spelling }) => spelling !== DIGITS_FLAG);

const AWKWARD = [
  '',
  '-',
  '--',
  '=',
  '-=',
  '--=',
  '0',
  '-1',
  '1e999',
  'a,b',
  '__proto__',
  'constructor',
  '\ud800',
  'a\nb',
];
/** Text that a user might search for, much of which looks like a flag. */
const text = fc.oneof(
  fc.constantFrom(...AWKWARD),
  fc.constantFrom(...spellingsOf('grep').map(({ spelling }) => spelling)),
  fc.string().map((letters) => `-${letters}`),
  fc.string({ unit: 'binary' }),
);

test('any command line is obeyed, or refused with a remedy', () => {
  const lines = COMMANDS.map(({ name }) => {
    const flag = fc.constantFrom(...spellingsOf(name).map(({ spelling }) => spelling));
    const joined = fc.tuple(flag, fc.constantFrom('', '='), text).map((parts) => parts.join(''));
    return fc.array(fc.oneof(flag, flag, joined, text), { maxLength: 6 }).map((args) => [name, ...args]);
  });
  const commands = new Set();
  const property = fc.property(fc.oneof(...lines), (args) => void commands.add(parsed(args)?.command));
  fc.assert(property, runs(2000));
  expect([...commands]).toEqual(expect.arrayContaining([undefined, 'search', 'serve', 'help']));
});

test("text after -- or in a flag's value never becomes a flag", () => {
  const value = text.filter((one) => one !== '');
  const property = fc.property(value, value, value, (pattern, glob, path) => {
    const plain = parsed(['grep', 'x', '-g', 'y', 'z']);
    const expected = { ...plain, request: { action: 'grep', pattern, glob: [glob], path: [path] } };
    expect(parsed(['grep', '-g', glob, '--', pattern, path])).toEqual(expected);
    expect(parsed(['grep', '-e', pattern, `--glob=${glob}`, '--', path])).toEqual(expected);
    expect(parsed(['grep', `--regexp=${pattern}`, `-g=${glob}`, '--', path])).toEqual(expected);
  });
  fc.assert(property, runs(300));
});

test.each(ACTION_NAMES)('no value that a flag of %s takes is lost among other flags', (action) => {
  const spellings = spellingsOf(action).filter(({ flag }) => flag.apply.length > 0);
  const withValue = spellings.filter(({ flag }) => placeholderOf(flag) && !flag.choices);
  const typed = ({ spelling, flag }) => (placeholderOf(flag) ? [spelling, flag.choices?.[0] ?? '3'] : [spelling]);
  // As in ripgrep, --files puts the flags about matching aside.
  const others = fc.array(fc.constantFrom(...spellings.filter(({ spelling }) => spelling !== '--files')), {
    maxLength: 4,
  });
  const property = fc.property(others, fc.constantFrom(...withValue), (before, { spelling }) => {
    const [one, other] = ['1', '2'].map((value) => parsed([action, 'x', ...before.flatMap(typed), spelling, value]));
    if (one?.command !== 'search') return;
    expect(isDeepStrictEqual(one, other)).toBe(false);
  });
  fc.assert(property, runs(300));
});
