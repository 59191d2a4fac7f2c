// The library's entry: a method for each action, `run`, `stream`, and the life of the backends.
import {
  ACTION_NAMES,
  type Action,
  type Backend,
  type CallOptions,
  errorInfo,
  HINTS,
  type Hint,
  type HostRules,
  MAX_RANGES,
  messageOf,
  type PageOptions,
  type ParsedRequest,
  parseRequest,
  type RequestFields,
  type RequestOf,
  type ResultOf,
  SearchError,
  type Searcher,
  type StreamingAction,
} from '@grepkit/core';
import { boundsOf, parseDenyList } from '@grepkit/files';
import type { Handler, TextPart, TextsWanted } from './actions/handler.js';
import { HANDLERS } from './actions/handlers.js';
import { Call, type Host, type OwnOptions } from './call.js';
import { withNamesake } from './explain/namesake.js';
import type { Approach } from './rehearsal/rehearse.js';
import { warmUpFor } from './routing/whereabouts.js';

export interface DispatcherOptions extends HostRules {
  /** Default: the working folder. With several, result paths start at the deepest folder that holds them all. */
  root?: string | readonly string[];
  /** Tried in order. */
  backends: readonly Backend[];
  /** Globs of files that no request may see. */
  deny?: string | readonly string[];
  /** False lets paths leave the root, as in a Unix tool. Never for an agent's requests. */
  confined?: boolean;
  /** False leaves the backends cold until `ready()`, which suits a single search. */
  warm_up?: boolean;
}

export interface StreamOptions extends CallOptions {
  /** Gets each hint at the end. Without it, a stream that missed something ends in an error. */
  onHint?(hint: Hint): void;
  /** Leave long lines and nodes uncut, and find up to this many ranges in each line. */
  whole_lines?: { ranges: number };
  /** For a grep with no `role`: give each file's text in place of its matches, to a caller that lays out lines itself. */
  texts?: TextsWanted;
}

/** Gives one page. The request may be left out where it needs no field. */
type ActionMethod<A extends Action> =
  Partial<RequestOf<A>> extends RequestOf<A>
    ? (request?: RequestOf<A>, options?: PageOptions) => Promise<ResultOf<A>>
    : (request: RequestOf<A>, options?: PageOptions) => Promise<ResultOf<A>>;
type ActionMethods = { [A in Action]: ActionMethod<A> };

export interface Dispatcher extends Searcher, ActionMethods {
  /** Every result, with no page. A file with many matches comes as several entries in a row. */
  stream(request: RequestFields & { action?: StreamingAction }, options?: StreamOptions): AsyncGenerator<TextPart>;
  /** Resolves when the backends have warmed up. Nobody has to wait for it. */
  ready(): Promise<void>;
  /**
   * For a host that will run for long, after `ready`: runs searches in idle moments for a few seconds, so that real ones
   * meet compiled code. It does nothing unless the first backend keeps an inventory, as the index does.
   */
  rehearse(approach?: Approach): Promise<void>;
  /** Cancels the searches that are running, and releases every thread and watcher. */
  close(): Promise<void>;
}

function fromJson(request: unknown): unknown {
  try {
    return typeof request === 'string' ? JSON.parse(request) : request;
  } catch (error) {
    const message = `The request is not JSON: ${messageOf(error)}`;
    throw new SearchError('INVALID_REQUEST', message, 'Send an object like {"pattern": "TODO"}.');
  }
}

const handlerOf = ({ settings }: ParsedRequest): Handler<ResultOf<Action>> => HANDLERS[settings.action];

/** With nobody to hear its hints, a stream that left something out can say so only by failing. */
function throwIfPartial(call: Call): void {
  const missed = call.hints.find(({ code }) => HINTS[code] !== 'advice');
  const code = call.timedOut ? 'CANCELLED' : 'BACKEND_FAILED';
  if (missed) throw new SearchError(code, missed.message, 'Pass onHint to accept a partial stream.');
}

export function createDispatcher(options: DispatcherOptions): Dispatcher {
  const { backends, defaults, limits, confined = true } = options;
  if (!backends?.length)
    throw new SearchError('INVALID_REQUEST', 'backends is empty.', 'Pass at least one, such as jsBackend().');
  const deny = parseDenyList([options.deny ?? []].flat());
  const host: Host = { ...boundsOf([options.root ?? []].flat()), backends, deny, confined, defaults, limits };
  const running = new Set<Call>();
  let warming: Promise<unknown> | undefined;
  let isClosed = false;
  let lastUse = -Infinity;

  function begin({ hints }: ParsedRequest, timeoutMs: number | undefined, callOptions?: OwnOptions): Call {
    if (isClosed) throw new SearchError('CANCELLED', 'The dispatcher is closed.', 'Create another.');
    const call = new Call(host, timeoutMs, callOptions);
    hints.forEach(call.hint);
    for (const other of running) if (other.options.isRehearsal) other.cancel();
    running.add(call);
    return call;
  }

  function end(call: Call): void {
    running.delete(call);
    if (!call.options.isRehearsal) lastUse = performance.now();
    call.end();
  }

  async function answer(request: ParsedRequest, pageOptions?: PageOptions): Promise<ResultOf<Action>> {
    const call = begin(request, request.settings.timeout_ms, pageOptions);
    try {
      return await handlerOf(request).answer(call, request);
    } catch (error) {
      throw await withNamesake(call, error);
    } finally {
      end(call);
    }
  }

  const methods = ACTION_NAMES.map((action) => [
    action,
    async (request?: RequestFields, pageOptions?: PageOptions) =>
      answer(parseRequest({ ...request, action }, host), pageOptions),
  ]);

  const dispatcher: Dispatcher = {
    ...(Object.fromEntries(methods) as ActionMethods),
    defaults,
    limits,

    async *stream(input, streamOptions = {}) {
      const { onHint, whole_lines, texts } = streamOptions;
      const request = parseRequest(input, host, true);
      const { stream } = handlerOf(request);
      const { action } = request.settings;
      if (!stream)
        throw new SearchError('UNSUPPORTED', `${action} has no stream.`, `Call ${action}, and page it with offset.`);
      const call = begin(request, request.given.timeout_ms ?? limits?.timeout_ms, streamOptions);
      try {
        const shape = { whole: whole_lines !== undefined, ranges: whole_lines?.ranges ?? MAX_RANGES, texts };
        for await (const files of stream(call, request, shape)) yield* files;
        if (onHint) for (const hint of call.hints) onHint(hint);
        else throwIfPartial(call);
      } catch (error) {
        throw await withNamesake(call, error);
      } finally {
        end(call);
      }
    },

    async run(input, pageOptions) {
      try {
        const request = parseRequest(fromJson(input), host);
        const result = await answer(request, pageOptions);
        return (request.settings.response_format === 'ripgrep' && handlerOf(request).asRipgrep?.(result)) || result;
      } catch (error) {
        return { success: false, error: errorInfo(error) };
      }
    },

    async ready() {
      // A backend that can't warm up refuses or fails when it is asked, and the next one answers.
      const roots = host.roots ?? [host.root];
      warming ??= Promise.allSettled(
        backends.flatMap((backend) => roots.map(async (root) => backend.ready?.(root, warmUpFor(host, root)))),
      );
      await warming;
    },

    async rehearse(approach) {
      const [first] = backends;
      if (!first?.inventory || !(await first.status?.())?.ok) return;
      const run: Searcher['run'] = (input, given) =>
        dispatcher.run(input, { ...given, isRehearsal: true } as OwnOptions);
      const idleMs = (): number | undefined =>
        isClosed ? undefined : running.size > 0 ? 0 : performance.now() - lastUse;
      const { rehearse } = await import('./rehearsal/rehearse.js');
      await rehearse({ search: { defaults, limits, run }, idleMs }, approach);
    },

    async close() {
      isClosed = true;
      for (const call of running) call.cancel();
      await Promise.allSettled(backends.map(async (backend) => backend.close?.()));
    },
  };
  if (options.warm_up ?? true) void dispatcher.ready();
  return dispatcher;
}
