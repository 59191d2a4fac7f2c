// Gathers the account of every changed file that goes with `items: "changed"`, and fits it to the request's budget.
import { type ChangedFile, isWithin, type OutlineReview, type Scope, type Settings, somePaths } from '@grepkit/core';
import type { Call } from '../../../call.js';
import { resolveScope } from '../../../routing/resolve-scope.js';
import { fitLines, fitNames, limitLines } from './fit-review.js';
import { findMentions } from './mentions.js';

/** Kept back from the budget for the totals and the hints. */
const FOOTER_BYTES = 300;
/** A file's path and one changed line take about this much, which bounds how many files could show any. */
const MIN_FILE_BYTES = 100;

export class Review {
  readonly #files: ChangedFile[] = [];
  /** The tops of the repositories that the old versions came from. */
  readonly #tops = new Set<string>();
  #toSkip: number;
  #hidden: string[] = [];

  constructor(
    private readonly call: Call,
    readonly settings: Settings,
  ) {
    this.#toSkip = settings.offset;
  }

  /** How many files are worth comparing line by line. */
  get capacity(): number {
    return Math.ceil(this.settings.max_bytes / MIN_FILE_BYTES);
  }

  /** Something has changed, though it may be in no symbol. */
  get hasChanges(): boolean {
    return this.#files.length + this.#hidden.length > 0;
  }

  /** Files come in path order. `offset` counts only those that have a changed symbol, as it does for the page. */
  add(file: ChangedFile, top: string | undefined): void {
    if (top !== undefined) this.#tops.add(top);
    if (this.#toSkip > 0) {
      if (file.parts.some(({ symbol }) => symbol)) this.#toSkip--;
      return;
    }
    const room = this.#files.length < this.capacity ? this.settings.max_bytes : 0;
    this.#files.push({ ...file, parts: file.parts.map((part) => limitLines(part, room)) });
  }

  addHidden(paths: string[]): void {
    this.#hidden = paths;
  }

  /** A removed name may be used anywhere in its repository, whatever part of that is under review. */
  #wholeTree(root: string): Promise<Scope> {
    const { call, settings } = this;
    const { respect_ignore_files, include_hidden, follow_symlinks, encoding } = settings;
    const path = Array.from(this.#tops, (top) => (call.host.confined || isWithin(root, top) ? '.' : top));
    const fields = { path, respect_ignore_files, include_hidden, follow_symlinks, encoding };
    return resolveScope(call, fields as Settings);
  }

  async finish({ root }: Scope): Promise<OutlineReview> {
    const { call } = this;
    const files = [...this.#files];
    const room = fitNames(files, this.settings.max_bytes - FOOTER_BYTES);
    await findMentions(call, files, () => this.#wholeTree(root));
    fitLines(files, room);
    const isCut = ({ more_parts, parts, not_shown }: ChangedFile): boolean =>
      more_parts !== undefined || not_shown === 'no_room' || parts.some(({ more_lines }) => more_lines);
    const unlisted = this.#files.length - files.length;
    if (unlisted > 0 || files.some(isCut)) {
      const what = unlisted > 0 ? `${unlisted} of the changed files are not listed` : 'Not every changed line is shown';
      call.hint({ code: 'changes_cut', message: `${what}. Narrow path or glob, or raise max_bytes.` });
    }
    if (this.#hidden.length > 0) {
      const message = `Hidden files changed too: ${somePaths(this.#hidden)}.`;
      call.hint({ code: 'matches_in_hidden', message, retry: { include_hidden: true } });
    }
    return { files, total_files: this.#files.length };
  }
}
