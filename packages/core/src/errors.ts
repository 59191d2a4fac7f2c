// The errors that callers see. Each has a code, a cause and, where there is one, a remedy.

export type ErrorCode =
  | 'INVALID_REQUEST'
  | 'INVALID_PATTERN'
  | 'PATH_NOT_FOUND'
  | 'PATH_DENIED'
  | 'UNSUPPORTED'
  | 'BACKEND_FAILED'
  | 'CANCELLED';

export interface ErrorInfo {
  code: ErrorCode;
  /** The cause. */
  message: string;
  /** The remedy. */
  hint?: string;
}

export class SearchError extends Error implements ErrorInfo {
  override readonly name = 'SearchError';

  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly hint?: string,
  ) {
    super(message);
  }
}

/** Goes by name, not `instanceof`: a bundled app and a backend that it loads each have their own copy of the class. */
export function isSearchError(error: unknown): error is SearchError {
  return error instanceof Error && error.name === 'SearchError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Any thrown value as plain data. */
export function errorInfo(error: unknown): ErrorInfo {
  if (!isSearchError(error)) return { code: 'BACKEND_FAILED', message: messageOf(error) };
  return { code: error.code, message: error.message, ...(error.hint && { hint: error.hint }) };
}
