// Ten tasks in the trees that grepkit was tuned on. The calls are model-written, by a model that knew grepkit: they show
// what the tools allow, not what any agent will do.
import { type Call, sed, type Task } from './task.js';

const definition = (name: string, path?: string): Call => ['outline', { match: `^${name}$`, view: 'source', path }];
const callers = (pattern: string): Call => [
  'grep',
  { pattern, word_boundaries: true, role: ['call'], output_mode: 'symbols' },
];
const GO_LOG = 'http: TLS handshake error from 10.0.0.7:51234: EOF';

export const TUNED_TREE_TASKS: Task[] = [
  {
    name: 'Read a Go function',
    corpus: 'go',
    facts: ['unknown unit', 'return Duration(d), nil'],
    rg: ["rg -n 'func ParseDuration'", sed('time/format.go:1522-1641')],
    grepkit: [definition('ParseDuration')],
  },
  {
    name: 'Read a C function',
    corpus: 'linux',
    facts: ['return _kstrtoull(s, base, res);'],
    rg: ["rg -n -tc '^\\w.*\\bkstrtoull\\('", sed('lib/kstrtox.c:132-171')],
    grepkit: [definition('kstrtoull')],
  },
  {
    name: 'Read a TypeScript function',
    corpus: 'effect',
    facts: ['DURATION_REGEX.exec', 'Invalid DurationInput'],
    rg: ["rg -n 'export const decode\\b' Duration.ts", sed('Duration.ts:94-153')],
    grepkit: [definition('decode', 'Duration.ts')],
  },
  {
    name: 'Plan a rename, by function',
    corpus: 'go',
    facts: ['shouldCopyHeaderOnRedirect', 'connectMethodForRequest', 'addr', 'proxyForURL'],
    rg: [
      'rg -nw canonicalAddr',
      sed(
        'net/http/client.go:963-993',
        'net/http/transport.go:816-836',
        'net/http/transport.go:1818-1838',
        'vendor/golang.org/x/net/http/httpproxy/proxy.go:120-140',
      ),
    ],
    grepkit: [['grep', { pattern: 'canonicalAddr', word_boundaries: true }]],
  },
  {
    name: 'List the callers of a function',
    corpus: 'linux',
    facts: [
      'jbd2_log_do_checkpoint',
      '__jbd2_journal_force_commit',
      'jbd2_complete_transaction',
      'wait_transaction_locked',
      'jbd2__journal_restart',
      'jbd2_journal_stop',
    ],
    rg: [
      'rg -nw jbd2_log_start_commit',
      "rg -n '^\\w.*\\(|jbd2_log_start_commit' fs/jbd2/{checkpoint,journal,transaction}.c",
    ],
    grepkit: [callers('jbd2_log_start_commit')],
  },
  {
    name: 'Trace a kernel log line to its callers',
    corpus: 'linux',
    facts: ['tcp_syn_flood_action', 'tcp_get_syncookie_mss', 'tcp_conn_request'],
    rg: [
      "rg -nF 'Possible SYN flooding'",
      sed('net/ipv4/tcp_input.c:6974-7009'),
      'rg -nw tcp_syn_flood_action',
      sed('net/ipv4/tcp_input.c:7035-7095'),
    ],
    grepkit: [['grep', { pattern: 'Possible SYN flooding' }], callers('tcp_syn_flood_action')],
  },
  {
    name: 'Find where a pasted log line comes from',
    corpus: 'go',
    facts: ['serve', 'HandshakeContext'],
    rg: [`rg -nF '${GO_LOG}'`, "rg -nF 'TLS handshake error from'", sed('net/http/server.go:1822-1892')],
    grepkit: [
      ['grep', { pattern: GO_LOG }],
      ['grep', { pattern: 'TLS handshake error from', literal: true }],
    ],
  },
  {
    name: 'Name the functions in a stack trace',
    corpus: 'go',
    facts: ['fill', 'readLineSlice', 'readRequest'],
    rg: [sed('bufio/bufio.go:76-106', 'net/textproto/reader.go:27-57', 'net/http/request.go:1006-1036')],
    grepkit: [['outline', { at: ['bufio/bufio.go:106', 'net/textproto/reader.go:57', 'net/http/request.go:1036'] }]],
  },
  {
    name: 'Get oriented in a folder',
    corpus: 'go',
    facts: ['ParseError', 'NewReader', 'readRecord', 'WriteAll'],
    rg: ["rg --files encoding/csv; rg -n '^(func|type|var|const) ' -g '!*_test.go' encoding/csv"],
    grepkit: [['outline', { path: 'encoding/csv', glob: '!*_test.go' }]],
  },
  {
    name: 'Find the functions that swallow errors',
    corpus: 'effect',
    facts: ['prettyErrorMessage', 'toReadableStreamRuntime'],
    rg: [
      "rg -nU 'catch( \\(\\w+\\))? \\{\\s*(//.*\\s*)?\\}'",
      sed('internal/cause.ts:939-971', 'internal/stream.ts:7175-7235'),
    ],
    grepkit: [
      [
        'structural',
        {
          kind: 'catch_clause',
          lang: 'typescript',
          context_lines: 0,
          rule: '{"not":{"has":{"field":"body","has":{"regex":"^[^/{}]"}}}}',
        },
      ],
    ],
  },
];
