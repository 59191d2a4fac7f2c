// What a command line asks for, as plain data. The commands act on this, and never look at a flag.
import type { Action, Settings } from '@grepkit/core';
import type { TextsWanted } from '@grepkit/dispatcher';
import type { UnixStyle } from '@grepkit/format';

/** Values are as they were typed. The dispatcher checks them, as it does for any other caller. */
export type Request = { action: Action } & Record<string, unknown>;

/** The path that stands for standard input. */
export const STDIN_PATH = '-';

/** The remedy for an empty `--rewrite`, which a request can't tell from none. */
export const HOW_TO_DELETE = `To delete the matches, add --rule 'fix: ""'.`;

export const SHELLS = ['bash', 'zsh', 'fish'] as const;
export type Shell = (typeof SHELLS)[number];

/** What the command line can't say, but its meaning depends on. */
export interface Screen {
  /** Standard output is a terminal. */
  isTerminal: boolean;
  /** Colour is wanted where no flag says. */
  wantsColor: boolean;
}

/** The choices that a program would pass to `createDispatcher`. */
export interface HostChoices {
  root?: string;
  backend?: string;
  deny?: string[];
}

/** What the flags say to print. Each key is the name of its flag. */
export interface Printing {
  concise?: boolean;
  json?: boolean;
  diff?: boolean;
  color?: string;
  /** Only the exit code is wanted. */
  quiet?: boolean;
  no_messages?: boolean;
  count_matches?: boolean;
  include_zero?: boolean;
  passthru?: boolean;
  replace?: string;
  stats?: boolean;
  /** The name of standard input. */
  label?: string;
}

export interface OutputChoices extends Omit<Printing, 'concise' | 'json' | 'color'> {
  /** `stream` prints every result as grep does, and `patch` as a diff. The others print one page: in that way, as an agent's text, or as JSON. */
  mode: 'stream' | 'lines' | 'concise' | 'json' | 'patch';
  /** The page gets the labels and context that a tool call would. */
  forAgent: boolean;
  /** The concise text was not asked for by name, so its notes give flags in place of JSON. */
  speaksInFlags: boolean;
  label: string;
  style: UnixStyle;
  /** The command can find the lines in a text by itself, as the search is a streamed grep that needs no parser. */
  canSearchText: boolean;
  /** The files whose text it wants, in place of their matches. */
  texts?: TextsWanted;
  /** A flag that can't be obeyed without that text. */
  needsText?: string;
  /** More context than a request may ask for. */
  longContext?: Pick<Settings, 'context_lines' | 'before_lines' | 'after_lines'>;
}

export interface SearchInvocation {
  command: 'search';
  request: Request & { path: string[] };
  host: HostChoices;
  output: OutputChoices;
  /** The pattern is made of the lines of these files, and of the `others`. */
  patternFiles?: { paths: string[]; others: string[] };
  /** No path was named, so piped input is searched if there is any. */
  mayReadStdin: boolean;
  /** Nothing to read was named, so piped input is the trace if there is any. */
  mayReadTrace?: true;
  /** Standard input must first be copied to a file. */
  copiesStdin?: boolean;
}

export interface ServeChoices {
  root?: string;
  detach?: boolean;
  status?: boolean;
  stop?: boolean;
  idleMinutes?: string;
}

export type Invocation =
  | SearchInvocation
  | { command: 'run' | 'doctor'; host: HostChoices }
  | { command: 'serve'; choices: ServeChoices }
  | { command: 'install'; languages: string[] }
  | { command: 'type-list'; changes: Pick<Settings, 'type_add' | 'type_clear'> }
  | { command: 'completions'; shell: Shell }
  /** With no topic, the help of the whole program. */
  | { command: 'help'; topic?: string }
  | { command: 'clear-cache' | 'version' | 'none' };
