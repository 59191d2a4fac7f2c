// Completion scripts for bash, zsh and fish, made from the tables of commands and flags.
import { fileTypes } from '@grepkit/files';
import { allFlagsOf, COMMANDS, type Command } from '../arguments/command-table.js';
import { namesOf, placeholderOf } from '../arguments/flag.js';
import type { Shell } from '../arguments/invocation.js';

/** What a shell offers for a value: paths of some kind, or these words, which may be none. */
type Offer = 'files' | 'folders' | readonly string[];

interface Completion {
  names: string[];
  help: string;
  /** Absent for a flag that takes no value. */
  value?: Offer;
}

function offerFor(placeholder: string): Offer {
  if (placeholder === 'type') return ['all', ...fileTypes({}).keys()];
  return placeholder === 'dir' ? 'folders' : placeholder === 'file' ? 'files' : [];
}

/** The flags that `--help` lists. */
function completionsOf(command: Command): Completion[] {
  return allFlagsOf(command)
    .flatMap(({ flags }) => flags)
    .flatMap((flag) => {
      const placeholder = placeholderOf(flag);
      const value = placeholder === undefined ? undefined : (flag.choices ?? flag.suggestions ?? offerFor(placeholder));
      return flag.help ? { names: namesOf(flag), help: flag.help, value } : [];
    });
}

const argumentsOf = ({ args, words }: Command): Offer => words ?? (args ? 'files' : []);
const quoted = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;

function bash(): string {
  const offer = (value: Offer): string =>
    typeof value === 'string'
      ? `compopt -o ${value === 'files' ? 'default' : 'dirnames'} 2>/dev/null`
      : `words=${quoted(value.join(' '))}`;
  const cases = COMMANDS.flatMap((command) => {
    const flags = completionsOf(command);
    return [
      `    ${command.name}) case $previous in`,
      ...flags.flatMap(({ names, value }) => (value ? `      ${names.join('|')}) ${offer(value)} ;;` : [])),
      `      *) if [[ $current == -* ]]; then ${offer(flags.flatMap(({ names }) => names))}; else ${offer(argumentsOf(command))}; fi ;;`,
      '    esac ;;',
    ];
  });
  return `_grepkit() {
  local current=\${COMP_WORDS[COMP_CWORD]} previous=\${COMP_WORDS[COMP_CWORD-1]} words=
  # bash splits --flag=value into three words.
  if [[ $current == = ]]; then current=; elif [[ $previous == = ]]; then previous=\${COMP_WORDS[COMP_CWORD-2]}; fi
  if ((COMP_CWORD == 1)); then ${offer(COMMANDS.map(({ name }) => name))}; else case \${COMP_WORDS[1]} in
${cases.join('\n')}
  esac; fi
  COMPREPLY=($(compgen -W "$words" -- "$current"))
}
complete -F _grepkit grepkit
`;
}

function zsh(): string {
  const offer = (value: Offer): string =>
    typeof value === 'string'
      ? `_files${value === 'files' ? '' : ' -/'}`
      : value.length > 0
        ? `(${value.join(' ')})`
        : ' ';
  const spec = (name: string, { help, value }: Completion): string => {
    const joint = value ? (name.startsWith('--') ? '=' : '+') : '';
    return quoted(`*${name}${joint}[${help.replace(/[\\[\]:]/g, '\\$&')}]${value ? `:value:${offer(value)}` : ''}`);
  };
  const cases = COMMANDS.map((command) => {
    const specs = completionsOf(command).flatMap((flag) => flag.names.map((name) => spec(name, flag)));
    const all = [...specs, quoted(`*:argument:${offer(argumentsOf(command))}`)];
    return `    ${command.name}) _arguments -s -S \\\n      ${all.join(' \\\n      ')} ;;`;
  });
  return `#compdef grepkit
_grepkit() {
  if ((CURRENT == 2)); then
    local -a names=(${COMMANDS.map(({ name, summary }) => quoted(`${name}:${summary}`)).join(' ')})
    _describe command names
    return
  fi
  shift words
  ((CURRENT--))
  case $words[1] in
${cases.join('\n')}
  esac
}
# From a file in fpath this script is the function itself. When it is sourced, it must be registered.
if [[ $funcstack[1] == _grepkit ]]; then _grepkit "$@"; else compdef _grepkit grepkit; fi
`;
}

function fish(): string {
  const text = (words: string): string => `'${words.replace(/[\\']/g, '\\$&')}'`;
  const offer = (value: Offer): string =>
    value === 'files' ? '-F' : `-f -a ${text(value === 'folders' ? '(__fish_complete_directories)' : value.join(' '))}`;
  const lines = COMMANDS.flatMap((command) => {
    const complete = `complete -c grepkit -n '__grepkit_runs ${command.name}'`;
    return [
      `complete -c grepkit -n __fish_use_subcommand -f -a ${command.name} -d ${text(command.summary)}`,
      `${complete} ${offer(argumentsOf(command))}`,
      ...completionsOf(command).map(({ names, help, value }) => {
        const spelled = names.map((name) => (name.startsWith('--') ? `-l ${name.slice(2)}` : `-s ${name.slice(1)}`));
        return `${complete} ${spelled.join(' ')}${value ? ` -r ${offer(value)}` : ''} -d ${text(help)}`;
      }),
    ];
  });
  return `function __grepkit_runs
    set -l words (commandline -opc)
    test "$words[2]" = $argv[1]
end
${lines.join('\n')}
`;
}

export function completionScript(shell: Shell): string {
  return { bash, zsh, fish }[shell]();
}
