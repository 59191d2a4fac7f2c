// What the server searches. Started in a home folder with no --root, that is nothing until the client names its roots.
import { resolve } from 'node:path';
import type { Failure, Searcher } from '@grepkit/core';
import { createDispatcher, type Dispatcher, loadBackends } from '@grepkit/dispatcher';
import { realRoot } from '@grepkit/files';
import { BUILT_IN } from './backends.js';

export interface WorkspaceFlags {
  backend: string;
  deny?: string[];
}

export const NO_ROOT: Failure = {
  success: false,
  error: {
    code: 'PATH_DENIED',
    message: 'grepkit-mcp was started in a home folder, or above one, and does not expose that unasked.',
    hint: "Add --root /path/to/project to the server's arguments.",
  },
};

export class Workspace implements Searcher {
  private dispatcher: Promise<Dispatcher> | undefined;

  constructor(private readonly flags: WorkspaceFlags) {}

  get isOpen(): boolean {
    return this.dispatcher !== undefined;
  }

  /** Every client shares the one dispatcher, and so the one index. */
  async open(roots: string[]): Promise<void> {
    for (const root of roots) realRoot(resolve(root));
    const { backend, deny } = this.flags;
    this.dispatcher ??= loadBackends(backend, BUILT_IN, resolve(roots[0] ?? '.')).then((backends) =>
      createDispatcher({ root: roots, deny, backends }),
    );
    await this.dispatcher;
  }

  readonly run: Searcher['run'] = async (request, options) => (await this.dispatcher)?.run(request, options) ?? NO_ROOT;

  async close(): Promise<void> {
    const closing = this.dispatcher;
    this.dispatcher = undefined;
    await closing?.then(
      (dispatcher) => dispatcher.close(),
      () => {},
    );
  }
}
