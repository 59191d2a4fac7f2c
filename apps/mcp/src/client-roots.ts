// Keeps the server's roots in step with those of its one client on stdio.
//
// Under the 2025 protocol the server asks for them, and the client says when to ask again. The 2026 protocol has neither
// message: a server can only reply to a call that it needs the roots, and the client then repeats the call with them.
// So there every call takes that round trip.
import { setTimeout } from 'node:timers/promises';
import {
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  type InputRequiredResult,
  inputRequired,
  inputResponse,
  type McpRequestContext,
  type McpServer,
  type ServerContext,
} from '@modelcontextprotocol/server';
import type { RootSearcher } from './root-searcher.js';
import { chooseRoots } from './working-folder.js';

/** Settles the roots before a call. It gives notes to add to the answer, or the reply that asks for the roots. */
export type BeforeCall = (context: ServerContext) => Promise<string[] | InputRequiredResult>;

/** How long after asking for the roots calls still wait for them. A later answer counts all the same. */
const ANSWER_WAIT_MS = 3000;
/** The longest delay that a timer can hold, as the SDK would drop an answer that comes after its timeout. */
const NO_TIMEOUT_MS = 2 ** 31 - 1;

/** What the client has said about its roots, and the wait for what it has not. */
class Offer {
  /** Nothing until the first answer. */
  uris: string[] | undefined;
  /** The question that is still open. `waited` resolves on its answer, on a newer question, or when time is up. */
  question: { waited: Promise<void>; endWait(): void } | undefined;

  constructor(private readonly searcher: RootSearcher) {}

  /** Opens a question in place of any earlier one. */
  ask(): object {
    const controller = new AbortController();
    this.question?.endWait();
    this.question = {
      waited: setTimeout(ANSWER_WAIT_MS, undefined, { signal: controller.signal }).catch(() => {}),
      endWait: () => controller.abort(),
    };
    return this.question;
  }

  /** A client that declines to answer leaves the roots as they were. */
  answer(roots: { uri: string }[] | undefined): void {
    this.uris = roots?.map(({ uri }) => uri) ?? this.uris ?? [];
    this.question?.endWait();
    this.question = undefined;
  }

  async waitForAnswer(): Promise<void> {
    for (let seen: object | undefined; this.question && this.question !== seen; ) {
      seen = this.question;
      await this.question.waited;
    }
  }

  /** Points the searcher at the roots as they are now, and says where those are not what the client may expect. */
  apply(): string[] {
    const { roots, missing } = chooseRoots(this.uris ?? []);
    this.searcher.setRoots(roots);
    this.searcher.warmUp();
    const doubts = [
      ...(this.question ? ['The client was asked for its roots and has not answered.'] : []),
      ...(missing.length > 0 ? [`These roots of the client are not folders here: ${missing.join(', ')}.`] : []),
    ];
    return doubts.map((doubt) => `[${doubt} Searched: ${roots.join(', ') || 'nothing'}.]`);
  }
}

function followByNotice({ server }: McpServer, offer: Offer): BeforeCall {
  let hasAsked = false;

  async function refresh(): Promise<void> {
    hasAsked = true;
    if (server.getClientCapabilities()?.roots) {
      const question = offer.ask();
      const reply = await server.listRoots(undefined, { timeout: NO_TIMEOUT_MS }).catch(() => undefined);
      // The roots changed again meanwhile, so this reply may be out of date.
      if (offer.question !== question) return;
      offer.answer(reply?.roots);
    }
    offer.apply();
  }

  server.oninitialized = () => void refresh();
  server.setNotificationHandler('notifications/roots/list_changed', refresh);
  return async () => {
    if (!hasAsked) void refresh();
    await offer.waitForAnswer();
    return offer.apply();
  };
}

function followByRoundTrip(offer: Offer): BeforeCall {
  // Nothing can be asked before the first call, so until then the working folder is the best guess.
  offer.apply();
  return async ({ mcpReq }) => {
    const envelope = mcpReq.envelope as Record<string, ClientCapabilities | undefined> | undefined;
    if (mcpReq.inputResponses) {
      const response = inputResponse(mcpReq.inputResponses, 'roots');
      offer.answer(response.kind === 'roots' ? response.roots : undefined);
    } else if (!envelope?.[CLIENT_CAPABILITIES_META_KEY]?.roots) {
      offer.answer([]);
    } else if (offer.question && !offer.uris) {
      // A call that is sent back is lost if the client never answers, so only one is risked before the first answer.
      await offer.waitForAnswer();
    } else {
      offer.ask();
      return inputRequired({ inputRequests: { roots: inputRequired.listRoots() } });
    }
    return offer.apply();
  };
}

export function followClientRoots(server: McpServer, { era }: McpRequestContext, searcher: RootSearcher): BeforeCall {
  const offer = new Offer(searcher);
  return era === 'legacy' ? followByNotice(server, offer) : followByRoundTrip(offer);
}
