// Tells from one line's text whether it defines a name. It knows the habits that languages share and needs no grammar,
// so a ranking is the same whichever grammars are installed. It is a guess: only a parser is sure.

export interface Definition {
  name: string;
  kind: 'class' | 'struct' | 'interface' | 'enum' | 'module' | 'function' | 'variable';
}

type Kind = Definition['kind'];

/** A longer line is minified code or data. */
const MAX_CODE_LINE = 400;

const KEYWORDS: Record<Kind, string> = {
  class: 'class object record actor',
  struct: 'struct union type newtype data typealias defstruct',
  interface: 'interface trait protocol defprotocol',
  enum: 'enum',
  module: 'module defmodule',
  function: 'function func fun fn def defp defn defmacro defmacrop defguard macro_rules! sub proc',
  variable: 'const let var val',
};
const KIND_OF = new Map(
  Object.entries(KEYWORDS).flatMap(([kind, words]) => words.split(' ').map((word) => [word, kind as Kind] as const)),
);

const NAME = String.raw`[A-Za-z_$\u00c0-\uffff][\w$\u00c0-\uffff]*`;
const OWNERS = `(?:${NAME}(?:::|[.:]))*`;
const MODIFIER = String.raw`(?:export|default|declare|pub|public|private|protected|internal|fileprivate|open|static|final|abstract|sealed|partial|readonly|ref|unsafe|async|suspend|inline|extern|local|override|operator|infix|implicit|case|data|enum|value|annotation|const|mutating|typedef|@\w+)(?:[(\[][^)\]]*[)\]])?`;

/** `pub fn run`, `export class Cart`, `func (c *Cart) Total`, `def self.build`. Group 1 is the keyword. */
const BY_KEYWORD = new RegExp(
  String.raw`^\s*(?:template ?<.*> +)?(?:${MODIFIER} +)*(${[...KIND_OF.keys()].join('|')})\*? +(?:\([^()]*\) *(?:=> *)?|<[^()]*?> *|[A-Z_]+_[A-Z]+ (?=\w))?${OWNERS}(${NAME})(.*)`,
);
/** What may follow a type's name where it is defined, and not just used as in `struct inode *node`. */
const AFTER_TYPE =
  /^\s*(?:$|[{(<[:=#]|\/[/*]|(?:extends|implements|struct|interface|func|where|do|final|private|protected|internal|constructor)\b|[\w ]*(?:=|where\b)|[\w.*[\]]+$)/;
const NOT_A_HEAD = String.raw`(?!(?:if|else|elif|for|foreach|while|switch|catch|return|new|throw|await|yield|case|do|using|lock|assert|raise|with|when|match|not|and|or|in|go|defer|try|import|from|function|func|sizeof)\b)`;

/** The other shapes. In each, group 1 is the name. */
const SHAPES: [Kind, RegExp][] = [
  // `static int run(void)`, `public List<T> Run<T>(T x)`, `void Cart::add(int n) {`
  [
    'function',
    new RegExp(
      String.raw`^\s*${NOT_A_HEAD}\w(?:[\w:.<>,[\]?*& ]|(?<= __\w+)\([\w, ]*\) )*[\w>\]?*&][ \t][*&]*${OWNERS}${NOT_A_HEAD}(${NAME})(?:<[\w, ]*>)?\((?:[^;]*$|.*(?:\{|=>))`,
    ),
  ],
  // A method or shell function with no keyword, `run(x) {`; or a C function whose type is on the line above.
  ['function', new RegExp(String.raw`^\s*${NOT_A_HEAD}(${NAME}) ?\([^()'"]*\)(?::[^=;]+)?\s*\{\s*$`)],
  // `run = function`, `exports.run = async (x) =>`, `run: function`
  ['function', new RegExp(String.raw`^\s*${OWNERS}(${NAME}) ?[=:] ?(?:async )?(?:function\b|\([^()]*\) ?=> ?\{)`)],
  // Haskell's `run :: Int`, and C's `#define RUN(x)`
  ['function', new RegExp(`^(?:# *define[ \t]+(?=\\w+\\()|(?=\\w+'? ::))(${NAME})`)],
  // The end of a C `typedef`.
  ['struct', new RegExp(String.raw`^(?:\} ?|typedef .*[ *])(${NAME});`)],
  // `LIMIT = 3` and `#define LIMIT 3`
  ['variable', new RegExp(`^(?:# *define[ \t]+|(?=\\w+(?:: [^=]+)? ?=[^=]))(${NAME})`)],
];

const MAY_START = /^(?:\s*[\w$@\u00c0-\uffff]|[#}])/;

/** Most lines of most programs are such, and this is much quicker than trying each shape. */
const isStatement = (line: string): boolean => line.endsWith(';') && /^\s/.test(line) && !/\{|=>|type /.test(line);

function byKeyword(line: string): Definition | undefined {
  const [, keyword = '', name = '', rest = ''] = BY_KEYWORD.exec(line) ?? [];
  const kind = KIND_OF.get(keyword);
  if (kind === undefined) return undefined;
  if (kind === 'function') return /^[?!]?\s*(?:$|[({<[:=,*@&]|do\b)/.test(rest) ? { name, kind } : undefined;
  if (kind !== 'variable') return AFTER_TYPE.test(rest) ? { name, kind } : undefined;
  if (!/^\s*[:=]/.test(rest) || /= *(?:require|@import)\(/.test(rest)) return undefined;
  if (/^ = (?:\w+ )?(?:struct|enum|union|class)\b/.test(rest)) return { name, kind: 'struct' };
  // An indented variable is most often a local one.
  if (/^\s/.test(line)) return undefined;
  return { name, kind: /=>|\bfunction\b/.test(rest) ? 'function' : 'variable' };
}

/** `line` has no line ending. */
export function definitionOn(line: string): Definition | undefined {
  if (line.length > MAX_CODE_LINE || !MAY_START.test(line) || isStatement(line)) return undefined;
  const found = byKeyword(line);
  if (found) return found;
  for (const [kind, shape] of SHAPES) {
    const name = shape.exec(line)?.[1];
    if (name) return { name, kind };
  }
  return undefined;
}
