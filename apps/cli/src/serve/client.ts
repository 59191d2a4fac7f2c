// The command's side of a served search. Until the first result, any trouble means searching in this process instead.
import { messageOf, type Result, type ResultFile, SearchError } from '@grepkit/core';
import type { StreamOptions } from '@grepkit/dispatcher';
import type { CommandSearcher } from '../searcher/command-searcher.js';
import type { Address } from './address.js';
import { exchange } from './connection.js';
import type { Greeting, Reply } from './wire.js';

export function throughServer(
  addresses: Address[],
  host: Pick<Greeting, 'root' | 'confined' | 'deny'>,
  openOwn: () => Promise<CommandSearcher>,
): CommandSearcher {
  let own: CommandSearcher | undefined;

  /** The replies of the first server that gives any, up to the one that ends them. None if no server did. */
  async function* replies(
    greeting: Greeting,
    request: unknown,
    { signal, onProgress }: StreamOptions,
  ): AsyncGenerator<Reply> {
    for (const address of addresses) {
      let hasAnswered = false;
      let cause = 'it closed the connection';
      try {
        for await (const batch of exchange(address, [{ ...greeting, ...host }, request], signal)) {
          for (const reply of batch) {
            if ('progress' in reply) onProgress?.(reply.progress);
            else if ('path' in reply || 'success' in reply) {
              hasAnswered = true;
              yield reply;
              if ('success' in reply) return;
            }
          }
        }
      } catch (error) {
        cause = messageOf(error);
      }
      if (signal?.aborted) throw new SearchError('CANCELLED', 'The search was cancelled.');
      if (hasAnswered)
        throw new SearchError(
          'BACKEND_FAILED',
          `The server was lost in mid-search (${cause}), so the output is incomplete.`,
          'Run the command again.',
        );
    }
  }

  return {
    async run(request, options = {}) {
      for await (const reply of replies({ call: 'run', for_agent: options.for_agent }, request, options))
        return reply as Result;
      own ??= await openOwn();
      return own.run(request, options);
    },

    async *stream(request, options = {}) {
      const { whole_lines, texts } = options;
      for await (const reply of replies({ call: 'stream', whole_lines, texts }, request, options)) {
        if ('error' in reply) throw new SearchError(reply.error.code, reply.error.message, reply.error.hint);
        if ('hints' in reply) {
          for (const hint of reply.hints) options.onHint?.(hint);
          return;
        }
        yield reply as ResultFile;
      }
      own ??= await openOwn();
      yield* own.stream(request, options);
    },

    close: async () => own?.close(),
  };
}
