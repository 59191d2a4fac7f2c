// What a backend is asked: plain data, with every default applied. Paths are relative to the root, with `/`.

/** A file's whole text, or its bytes as saved. */
export type Content = string | Uint8Array;

/** A path that the request named. */
export interface Target {
  /** `''` is the root. */
  path: string;
  /** The absolute path with no symlink in it. Absent for a remote backend, like `kind`. */
  real?: string;
  kind?: 'file' | 'folder';
  /** Where the host has several roots, the real path of the one that holds it. */
  root?: string;
}

/** Which files to search. The dispatcher drops what falls outside it, so a backend needs only to obey ignore files. */
export interface Scope {
  root: string;
  /** In path order. They may overlap. */
  targets: Target[];
  globs: string[];
  /** The `type` field, as globs on a file's name. One must match, if there are any. */
  type_globs: string[];
  /** The same for `type_not`. None may match. */
  type_not_globs?: string[];
  /** A file directly in a named folder has the depth 1. */
  max_depth?: number;
  /** Only a backend that says it `follows_symlinks` gets a scope with this. */
  follow_symlinks?: boolean;
  /** The real paths of the folders that no link may lead out of. Absent where the host is not confined. */
  confined_to?: readonly string[];
  deny: string[];
  /** A git ref. A backend gets it only for files on this disk, and with `only` worked out from it. */
  changed_since?: string;
  /** If present, the only files and folders to search. */
  only?: string[];
  max_file_size?: number;
  respect_ignore_files: boolean;
  include_hidden: boolean;
  /** False leaves out the files that `isTestFile` names. */
  include_tests?: boolean;
  /** The WHATWG name of the encoding of files that have no byte-order mark. Absent for UTF-8. */
  encoding?: string;
}

export interface Pattern {
  /** The regex, repaired, with `literal` and `word_boundaries` written into it. */
  source: string;
  /** `javascript` only for look-around and back-references. */
  dialect: 'rust' | 'javascript';
  /** Present when the pattern is plain text: every match is this text, case aside. */
  text?: string;
  whole_word: boolean;
  ignore_case: boolean;
  crosses_lines: boolean;
  dot_matches_newline: boolean;
  /** The pattern names `\r`, and so sees the one in a CRLF. */
  sees_cr: boolean;
}

export interface GrepQuery {
  action: 'grep';
  scope: Scope;
  pattern: Pattern;
  invert_match: boolean;
  search_binary: boolean;
  /** Text files with no match are wanted too, with a count of 0. */
  include_zero: boolean;
  /** How many of the first matches will be shown. A backend may attach those to save a second read. */
  first_matches: number;
  /** The search will probably be stopped before its end. */
  stops_early: boolean;
}

export interface ListQuery {
  action: 'list';
  scope: Scope;
}

export type TextQuery = GrepQuery | ListQuery;
