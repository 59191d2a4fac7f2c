import {
  type Action,
  type Backend,
  type CallOptions,
  errorInfo,
  type GrepRequest,
  type Hint,
  type HostRules,
  isAboutAGap,
  type ListRequest,
  MAX_RANGES,
  type OutlineRequest,
  type OutlineResult,
  type PageOptions,
  type ParsedRequest,
  parseRequest,
  type RequestFields,
  type ResultFile,
  SearchError,
  type Searcher,
  type SearchResult,
  type StructuralRequest,
} from '@grepkit/core';
import { boundsOf } from '@grepkit/files';
import { Call, type Host } from './call.js';
import { ripgrepEnvelope } from './envelope.js';
import { outline } from './outline/action.js';
import { type Plan, planGrep, planList } from './plan.js';
import { denyGlobs } from './scope.js';
import { searchAll, searchPage } from './search.js';
import { planStructural } from './structural.js';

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
  /** Leave long lines uncut, and find up to this many ranges in each. */
  whole_lines?: { ranges: number };
}

export interface Dispatcher extends Searcher {
  grep(request: GrepRequest, options?: PageOptions): Promise<SearchResult>;
  structural(request: StructuralRequest, options?: PageOptions): Promise<SearchResult>;
  outline(request?: OutlineRequest, options?: PageOptions): Promise<OutlineResult>;
  list(request?: ListRequest, options?: PageOptions): Promise<SearchResult>;
  /** Every result, with no page. A file with many matches comes as several entries in a row. */
  stream(
    request: RequestFields & { action?: Exclude<Action, 'outline'> },
    options?: StreamOptions,
  ): AsyncGenerator<ResultFile>;
  /** Resolves when the backends have warmed up. Nobody has to wait for it. */
  ready(): Promise<void>;
  /** Cancels the searches that are running, and releases every thread and watcher. */
  close(): Promise<void>;
}

function fromJson(request: unknown): unknown {
  try {
    return typeof request === 'string' ? JSON.parse(request) : request;
  } catch (error) {
    throw new SearchError(
      'INVALID_REQUEST',
      `The request is not JSON: ${errorInfo(error).message}`,
      'Send an object like {"pattern": "TODO"}.',
    );
  }
}

export function createDispatcher(options: DispatcherOptions): Dispatcher {
  const { backends, defaults, limits, confined = true } = options;
  if (!backends?.length)
    throw new SearchError('INVALID_REQUEST', 'backends is empty.', 'Pass at least one, such as jsBackend().');
  const bounds = boundsOf([options.root ?? []].flat());
  const deny = denyGlobs([options.deny ?? []].flat(), [bounds.root, ...(bounds.roots ?? [])]);
  const host: Host = { ...bounds, backends, deny, confined, local: !backends.some((backend) => backend.remote) };
  const running = new Set<Call>();
  let warming: Promise<unknown> | undefined;
  let isClosed = false;

  function begin({ hints }: ParsedRequest, timeoutMs: number | undefined, callOptions: CallOptions): Call {
    if (isClosed) throw new SearchError('CANCELLED', 'The dispatcher is closed.', 'Create another.');
    const call = new Call(host, timeoutMs, callOptions);
    call.hints.push(...hints);
    running.add(call);
    return call;
  }

  function end(call: Call): void {
    running.delete(call);
    call.end();
  }

  function planOf(call: Call, { settings }: ParsedRequest, paged: boolean): Promise<Plan> {
    if (settings.action === 'grep') return planGrep(call, settings, paged);
    if (settings.action === 'list') return planList(call, settings);
    if (settings.action === 'structural') return planStructural(call, settings, paged);
    throw new SearchError('UNSUPPORTED', 'An outline has no stream.', 'Call outline, and page it with offset.');
  }

  async function answer(request: ParsedRequest, pageOptions: PageOptions = {}): Promise<SearchResult> {
    const call = begin(request, request.settings.timeout_ms, pageOptions);
    try {
      return await searchPage(call, request, await planOf(call, request, true), pageOptions.for_agent ?? false);
    } finally {
      end(call);
    }
  }

  async function answerOutline(request: ParsedRequest, pageOptions: PageOptions = {}): Promise<OutlineResult> {
    const { settings } = request;
    const call = begin(request, settings.timeout_ms, pageOptions);
    try {
      return await outline(call, settings, pageOptions.for_agent === true && settings.response_format === 'concise');
    } finally {
      end(call);
    }
  }

  const parse = (request: unknown): ParsedRequest => parseRequest(request, { defaults, limits });

  const dispatcher: Dispatcher = {
    defaults,
    limits,
    grep: async (request, pageOptions) => answer(parse({ ...request, action: 'grep' }), pageOptions),
    structural: async (request, pageOptions) => answer(parse({ ...request, action: 'structural' }), pageOptions),
    outline: async (request, pageOptions) => answerOutline(parse({ ...request, action: 'outline' }), pageOptions),
    list: async (request, pageOptions) => answer(parse({ ...request, action: 'list' }), pageOptions),

    async *stream(input, streamOptions = {}) {
      const { onHint, whole_lines } = streamOptions;
      const request = parse(input);
      const call = begin(request, request.given.timeout_ms ?? limits?.timeout_ms, streamOptions);
      try {
        const shape = { whole: whole_lines !== undefined, ranges: whole_lines?.ranges ?? MAX_RANGES };
        for await (const files of searchAll(call, request, await planOf(call, request, false), shape)) yield* files;
        for (const hint of call.hints) onHint?.(hint);
        const missed = call.hints.find(isAboutAGap);
        if (missed && !onHint) {
          throw new SearchError(
            call.timedOut ? 'CANCELLED' : 'BACKEND_FAILED',
            missed.message,
            'Pass onHint to accept a partial stream.',
          );
        }
      } finally {
        end(call);
      }
    },

    async run(input, pageOptions) {
      try {
        const request = parse(fromJson(input));
        if (request.settings.action === 'outline') return await answerOutline(request, pageOptions);
        const result = await answer(request, pageOptions);
        return request.settings.response_format === 'ripgrep' ? ripgrepEnvelope(result) : result;
      } catch (error) {
        return { success: false, error: errorInfo(error) };
      }
    },

    async ready() {
      // A backend that can't warm up refuses or fails when it is asked, and the next one answers.
      warming ??= Promise.allSettled(
        backends.map(async (backend) => {
          await Promise.all((host.roots ?? [host.root]).map((root) => backend.ready?.(root)));
          for (const request of backend.rehearsal?.() ?? []) await dispatcher.grep(request);
        }),
      );
      await warming;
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
