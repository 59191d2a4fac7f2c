// What a command line asks for, as plain data. The commands act on this, and never look at a flag.
import type { Action } from '@grepkit/core';
import type { UnixStyle } from '@grepkit/format';

/** Values are as they were typed. The dispatcher checks them, as it does for any other caller. */
export type Request = { action: Action } & Record<string, unknown>;

/** The path that stands for standard input. */
export const STDIN_PATH = '-';

/** What the command line can't say, but its meaning depends on. */
export interface Screen {
  /** Standard output is a terminal. */
  isTerminal: boolean;
  /** Colour is wanted where no flag says. */
  wantsColor: boolean;
  columns?: number;
}

/** The choices that a program would pass to `createDispatcher`. */
export interface HostChoices {
  root?: string;
  backend?: string;
  deny?: string[];
}

export interface OutputChoices {
  /** `stream` prints every result as grep does, and `patch` as a diff. The others print one page: in that way, as an agent's text, or as JSON. */
  mode: 'stream' | 'lines' | 'concise' | 'json' | 'patch';
  /** The page gets the labels and context that a tool call would. */
  forAgent: boolean;
  /** Only the exit code is wanted. */
  quiet: boolean;
  style: UnixStyle;
}

export interface SearchInvocation {
  command: 'search';
  request: Request & { path: string[] };
  host: HostChoices;
  output: OutputChoices;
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
  | { command: 'clear-cache' }
  /** Help, the version or a usage error. */
  | { command: 'print'; stdout: string; stderr: string; exitCode: number };
