// Passes the progress of a search on to the client, as MCP notifications.
import type { CallOptions } from '@grepkit/core';
import { paced } from '@grepkit/format';
import type { ServerContext } from '@modelcontextprotocol/server';

/** Nothing if the client did not ask for progress. */
export function progressSender({ mcpReq }: ServerContext): CallOptions['onProgress'] {
  const progressToken = mcpReq._meta?.progressToken;
  if (progressToken === undefined) return undefined;
  let progress = 0;
  return paced(({ done, total, message }) => {
    // The protocol wants a number that always grows, though a search may have several steps.
    progress = Math.max(progress + 1, done);
    const params = { progressToken, progress, message, ...(total !== undefined && total >= progress && { total }) };
    mcpReq.notify({ method: 'notifications/progress', params }).catch(() => {});
  });
}
