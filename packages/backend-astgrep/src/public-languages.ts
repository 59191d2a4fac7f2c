// The list of languages as programs see it. Its type leaves out the rules, whose types would bring in the native parser's.
import { LANGUAGES as DEFINITIONS } from './languages/list.js';

export interface Language {
  name: string;
  aliases: string[];
  /** Extensions with their dot, and whole file names. */
  files: string[];
  /**
   * `napi` and `bundled` grammars come with the install, and a `download` is installed on first use. With `none`, its
   * files are read with the grammars of the languages in them.
   */
  grammar: 'napi' | 'bundled' | 'download' | 'none';
  /** Prose or data, and not source code. */
  data: boolean;
  /** False where only structural search knows the language. */
  outline: boolean;
}

export const LANGUAGES: readonly Language[] = DEFINITIONS;
