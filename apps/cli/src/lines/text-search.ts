// The part of a grep that runs in the command itself: searching standard input, and laying out files from their text.
import { isUtf8 } from 'node:buffer';
import { type Hint, type ParsedRequest, parseRequest, type SearchError } from '@grepkit/core';
import type { TextPart } from '@grepkit/dispatcher';
import { encodingNamed } from '@grepkit/files';
import type { LinePrinter } from '@grepkit/format';
import { namesNonAscii, preparePattern } from '@grepkit/pattern';
import type { OutputChoices, Request } from '../arguments/invocation.js';
import { readStdin, type TakePiece } from '../io/read-stdin.js';
import type { Stdout } from '../io/stdout.js';
import { type Guard, guardFor } from './interrupt.js';
import { LineChunker } from './line-chunker.js';
import { TextPrinter } from './text-printer.js';

const NEWLINE = 10;

const HOLDS_NUL: Hint = {
  code: 'unreadable',
  message: 'Standard input holds a NUL, so from that line on it was skipped as binary. Pass -a to search it all.',
};
const NOT_UTF8: Hint = {
  code: 'not_utf8',
  message: 'Standard input is not UTF-8, so results may be missing. Name its encoding, as in --encoding latin1.',
};

export class TextSearch {
  readonly texts: TextPrinter;
  /** What the dispatcher would say about the request. */
  readonly requestHints: Hint[];
  /** The answer if nothing is found. */
  readonly ifEmpty: SearchError | undefined;
  readonly #request: ParsedRequest;
  readonly #needsUtf8: boolean;
  readonly #guard: Guard;
  #hasTimedOut = false;

  constructor(
    request: Request,
    output: OutputChoices,
    printer: LinePrinter,
    private readonly hint: (hint: Hint) => void,
  ) {
    this.#request = parseRequest(request, {}, true);
    const { settings, given } = this.#request;
    const { pattern, hints, unparsed } = preparePattern(settings.pattern ?? '', settings);
    this.texts = new TextPrinter(pattern, settings, output, printer);
    this.requestHints = [...this.#request.hints, ...hints];
    this.ifEmpty = unparsed;
    this.#needsUtf8 = namesNonAscii(pattern.source);
    this.#guard = guardFor(pattern, given.timeout_ms);
  }

  /** The output for one part of a file. */
  add({ path, size, bytes }: TextPart): string {
    const { texts } = this;
    return this.#guarded(() =>
      bytes === undefined ? texts.start(path, size) : texts.add(Buffer.from(bytes, 'latin1')),
    );
  }

  /** The output that was held back for the end of a text. */
  end(): string {
    return this.#guarded(() => this.texts.end());
  }

  /** Resolves to whether there was any input. It stops reading once the rest can change nothing. */
  async searchStdin(name: string, stdout: Stdout, signal: AbortSignal): Promise<boolean> {
    const { settings, given } = this.#request;
    const chunker = new LineChunker(encodingNamed(settings.encoding));
    const deadline = given.timeout_ms === undefined ? [] : [AbortSignal.timeout(given.timeout_ms)];
    let hasInput = false;
    let isOver = false;
    const search = (chunks: Buffer[]): Promise<void> | undefined => {
      let out = '';
      for (const chunk of chunks) {
        if (isOver) break;
        const nul = settings.search_binary ? -1 : chunk.indexOf(0);
        const text = nul < 0 ? chunk : chunk.subarray(0, chunk.lastIndexOf(NEWLINE, nul) + 1);
        if (this.#needsUtf8 && !isUtf8(text)) this.hint(NOT_UTF8);
        this.texts.countBytes(text.length);
        out += this.#guarded(() => this.texts.add(text));
        if (nul >= 0 && !this.texts.isDone) this.hint(HOLDS_NUL);
        isOver = nul >= 0 || this.texts.isDone || this.#hasTimedOut;
      }
      return stdout.write(out);
    };

    this.texts.start(name);
    try {
      const take: TakePiece = (piece) => {
        hasInput = true;
        const drained = search(chunker.add(piece));
        return !isOver && drained;
      };
      await readStdin(take, AbortSignal.any([signal, ...deadline]));
      await search([chunker.end()]);
    } catch (error) {
      if (!deadline[0]?.aborted) throw error;
      this.#noteTimeout();
      hasInput = true;
    }
    await stdout.write(this.end());
    return hasInput;
  }

  #guarded(work: () => string): string {
    const out = this.#guard(work);
    if (out === undefined) this.#noteTimeout();
    return out ?? '';
  }

  #noteTimeout(): void {
    this.#hasTimedOut = true;
    const message = `Stopped at the ${this.#request.given.timeout_ms} ms deadline, so results are missing.`;
    this.hint({ code: 'timeout', message });
  }
}
