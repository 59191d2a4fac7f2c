// Searches the folders that the server has for its roots now. Every client shares it, and so shares one index.
// When the roots change, the calls under way finish on the old ones, whose index is dropped after the last of them.
import { BUILT_IN_BACKENDS } from '@grepkit/built-ins';
import { errorInfo, type PageOptions, type Result, SearchError, type Searcher } from '@grepkit/core';
import { type Approach, createDispatcher, type Dispatcher, loadBackends } from '@grepkit/dispatcher';
import { realRoot } from '@grepkit/files';

export interface SearcherFlags {
  backend: string;
  deny?: string[];
}

interface Opened {
  dispatcher: Promise<Dispatcher>;
  runningCalls: number;
  warming?: Promise<void>;
}

export class RootSearcher implements Searcher {
  private roots: readonly string[] = [];
  private current: Opened | undefined;
  /** The current dispatcher, and the earlier ones that still have a call. */
  private readonly opened = new Set<Opened>();

  /** `approach` is the way in for a rehearsal. */
  constructor(
    private readonly flags: SearcherFlags,
    private readonly approach: Approach,
  ) {}

  /** `roots` are absolute. With none, every call is refused. */
  setRoots(roots: readonly string[]): void {
    if (JSON.stringify(roots) === JSON.stringify(this.roots)) return;
    const earlier = this.current;
    this.roots = roots;
    this.current = undefined;
    if (earlier) this.closeIfUnused(earlier);
  }

  /** Rejects if the roots, the backends or the deny list are wrong. It indexes nothing. */
  async check(): Promise<void> {
    await this.open().dispatcher;
  }

  /** Starts to index the roots. If they can't be opened, the next call says why. */
  warmUp(): void {
    if (this.roots.length === 0) return;
    const opened = this.open();
    opened.warming ??= this.warm(opened).catch(() => {});
  }

  async run(request: unknown, options?: PageOptions): Promise<Result> {
    const opened = this.open();
    opened.runningCalls++;
    try {
      return await (await opened.dispatcher).run(request, options);
    } catch (error) {
      return { success: false, error: errorInfo(error) };
    } finally {
      opened.runningCalls--;
      this.closeIfUnused(opened);
    }
  }

  /** Cancels the calls that are running. */
  async close(): Promise<void> {
    await Promise.all([...this.opened].map((opened) => this.closeOne(opened)));
  }

  private async warm(opened: Opened): Promise<void> {
    const dispatcher = await opened.dispatcher;
    await dispatcher.ready();
    await dispatcher.rehearse(this.approach);
  }

  private open(): Opened {
    if (this.current) return this.current;
    const opened: Opened = { dispatcher: openDispatcher(this.roots, this.flags), runningCalls: 0 };
    // The cause of a failure may pass, so the next call tries again.
    opened.dispatcher.catch(() => this.closeOne(opened));
    this.opened.add(opened);
    this.current = opened;
    return opened;
  }

  private closeIfUnused(opened: Opened): void {
    if (opened !== this.current && opened.runningCalls === 0) void this.closeOne(opened);
  }

  private async closeOne(opened: Opened): Promise<void> {
    if (this.current === opened) this.current = undefined;
    if (this.opened.delete(opened)) await opened.dispatcher.then((dispatcher) => dispatcher.close()).catch(() => {});
  }
}

async function openDispatcher(roots: readonly string[], { backend, deny }: SearcherFlags): Promise<Dispatcher> {
  const [first] = roots;
  if (first === undefined) {
    throw new SearchError(
      'PATH_DENIED',
      'grepkit-mcp was started in a home folder, or above one, and does not expose that unasked.',
      "Add --root /path/to/project to the server's arguments.",
    );
  }
  // This throws for a root that is not a folder.
  for (const root of roots) realRoot(root);
  const backends = await loadBackends(backend, BUILT_IN_BACKENDS, first);
  return createDispatcher({ root: roots, deny, backends, warm_up: false });
}
