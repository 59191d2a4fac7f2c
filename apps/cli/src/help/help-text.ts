// The text of `--help`, made from the tables of commands and flags. Examples come first, as most readers need no more.
import { ACTION_NAMES } from '@grepkit/core';
import { allFlagsOf, COMMANDS, type Command } from '../arguments/command-table.js';

type Row = [name: string, text: string];

const DEFAULT_WIDTH = 100;
/** Where the text beside a name starts. A longer name gets a line to itself. */
const FLAG_COLUMN = 32;
const COMMAND_COLUMN = 16;
const MIN_TEXT_WIDTH = 30;

function section(title: string, rows: Row[], column: number, width: number): string {
  const fitting = new RegExp(`\\S.{0,${Math.max(MIN_TEXT_WIDTH, width - column) - 1}}(?= |$)|\\S+`, 'g');
  const indent = `\n${' '.repeat(column)}`;
  const lines = rows.map(([name, text]) => {
    const front = name.length + 4 > column ? `  ${name}${indent}` : `  ${name}`.padEnd(column);
    return front + text.match(fitting)?.join(indent);
  });
  return [`${title}:`, ...lines].join('\n');
}

function examples(lines: readonly string[]): string {
  return ['Examples:', ...lines.map((line) => `  grepkit ${line}`)].join('\n');
}

function commandHelp(command: Command, width: number): string[] {
  const { name, summary, args, note } = command;
  const groups = allFlagsOf(command).flatMap(({ title, flags }) => {
    const rows = flags.flatMap(({ usage, help }): Row[] => (help ? [[usage, help]] : []));
    return rows.length > 0 ? section(title, rows, FLAG_COLUMN, width) : [];
  });
  const usage = `Usage: grepkit ${name} [FLAGS] ${args ?? ''}`.trimEnd();
  return [`${usage}\n${summary}.`, examples(command.examples), ...(note ? [note] : []), ...groups];
}

function programHelp(width: number): string[] {
  const searches = COMMANDS.slice(0, ACTION_NAMES.length);
  const rows = (commands: Command[]): Row[] => commands.map(({ name, summary }) => [name, summary]);
  return [
    'Usage: grepkit COMMAND [FLAGS] [ARGUMENTS]\nCode search for AI coding agents and the people who build them.',
    examples(searches.flatMap((command) => command.examples.slice(0, 1))),
    section('Searches', rows(searches), COMMAND_COLUMN, width),
    section('Other commands', rows(COMMANDS.slice(searches.length)), COMMAND_COLUMN, width),
    'grepkit COMMAND --help gives its flags, and grepkit --version the version.',
  ];
}

export function helpText(topic: string | undefined, width: number | undefined): string {
  const command = COMMANDS.find(({ name }) => name === topic);
  const columns = width || DEFAULT_WIDTH;
  return `${(command ? commandHelp(command, columns) : programHelp(columns)).join('\n\n')}\n`;
}
