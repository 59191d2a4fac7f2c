// Splits a command's arguments into flags and the rest, as grep and ripgrep do. A library such as commander won't do:
// with this many flags it costs more than a warm search, and it knows neither `-3` nor `-A=3` nor a bare `--color`.
import { type Draft, type Flag, type FlagGroup, namesOf, newDraft, placeholderOf, usageError } from './flag.js';

/** The name under which a command can take a run of digits, such as `-3`, as a flag. `-0` is ripgrep's own. */
export const DIGITS_FLAG = '-NUM';

const isFlag = (arg: string): boolean => arg.startsWith('-') && arg !== '-';

/** Where two rows have one name, the first counts. */
function byName(groups: FlagGroup[]): Map<string, Flag> {
  const known = new Map<string, Flag>();
  for (const { flags } of groups) {
    for (const flag of flags) for (const name of namesOf(flag)) if (!known.has(name)) known.set(name, flag);
  }
  return known;
}

/** `groups` is called only if there is a flag to look up. */
export function readFlags(args: readonly string[], groups: () => FlagGroup[]): { draft: Draft; rest: string[] } {
  const known = byName(args.some(isFlag) ? groups() : []);
  const draft = newDraft();
  const waiting = args.toReversed();
  const rest: string[] = [];

  function flagNamed(name: string): Flag {
    const flag = known.get(name);
    if (flag) return flag;
    throw usageError(
      `unknown option '${name}'.`,
      'See --help. To search for text that starts with -, put -- before it.',
    );
  }

  /** `attached` is a value that was written in the same argument. */
  function apply(flag: Flag, name: string, attached: string | undefined): void {
    const { choices, implied, isRefused } = flag;
    if (isRefused || placeholderOf(flag) === undefined) {
      if (attached !== undefined && !isRefused) throw usageError(`${name} takes no value.`);
      flag.apply(draft, '', name);
      return;
    }
    const isBare = implied !== undefined && !choices?.includes(waiting.at(-1) ?? '');
    const value = attached ?? (isBare ? implied : waiting.pop());
    if (value === undefined) throw usageError(`${name} needs a value.`);
    if (choices && !choices.includes(value))
      throw usageError(`${name} can't be ${JSON.stringify(value)}.`, `It takes ${choices.join(', ')}.`);
    flag.apply(draft, value, name);
  }

  /** Letters run together, as in `-rnC2`, up to the first that takes a value. */
  function applyLetters(letters: string): void {
    for (const { 0: letter, index } of letters.matchAll(/[1-9]\d*|./gsu)) {
      const digits = /[1-9]/.test(letter) && known.get(DIGITS_FLAG);
      const flag = digits || flagNamed(`-${letter}`);
      const takesRest = !digits && placeholderOf(flag) !== undefined;
      const after = letters.slice(index + letter.length);
      apply(flag, `-${letter}`, digits ? letter : takesRest && after ? after.replace(/^=/, '') : undefined);
      if (takesRest) return;
    }
  }

  for (let arg = waiting.pop(); arg !== undefined; arg = waiting.pop()) {
    if (arg === '--') return { draft, rest: [...rest, ...waiting.reverse()] };
    if (!isFlag(arg)) rest.push(arg);
    else if (arg.startsWith('--')) {
      const [name = arg] = arg.split('=', 1);
      apply(flagNamed(name), name, name === arg ? undefined : arg.slice(name.length + 1));
    } else applyLetters(arg.slice(1));
  }
  return { draft, rest };
}
