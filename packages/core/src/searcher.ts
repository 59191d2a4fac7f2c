// The part of a dispatcher that tools are built on, and the options of one call.
import type { Progress } from './backend/backend.js';
import type { HostRules } from './request/parse-request.js';
import type { Result } from './result/result.js';

export interface CallOptions {
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

export interface PageOptions extends CallOptions {
  /** Where the request is silent, label matches and show context around a few, as tool calls do. */
  for_agent?: boolean;
}

/** What a tool needs of a dispatcher. */
export interface Searcher extends HostRules {
  /** Any action, from an untrusted object or its JSON text. Never throws. */
  run(request: unknown, options?: PageOptions): Promise<Result>;
}
