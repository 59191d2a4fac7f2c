import { statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import {
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  type InputRequiredResult,
  inputRequired,
  inputResponse,
  type McpServer,
  type ServerContext,
} from '@modelcontextprotocol/server';

/** The folders that the client offers, or the result that asks it for them. The SDK then repeats the call. */
export function clientRoots(server: McpServer, { mcpReq }: ServerContext): string[] | InputRequiredResult {
  const response = inputResponse(mcpReq.inputResponses, 'roots');
  if (response.kind === 'roots') {
    const paths = response.roots.filter(({ uri }) => uri.startsWith('file:///')).map(({ uri }) => fileURLToPath(uri));
    return paths.filter((path) => statSync(path, { throwIfNoEntry: false })?.isDirectory());
  }
  const perRequest = (mcpReq.envelope as Record<string, ClientCapabilities> | undefined)?.[
    CLIENT_CAPABILITIES_META_KEY
  ];
  const capabilities = perRequest ?? server.server.getClientCapabilities();
  return capabilities?.roots ? inputRequired({ inputRequests: { roots: inputRequired.listRoots() } }) : [];
}
