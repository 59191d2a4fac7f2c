// Five model-written tasks in goldmark (Go), with grepkit through the shell.
import { quoted, sed, type Task } from './task.js';

const TRACE = `panic: runtime error: slice bounds out of range [:14] with capacity 8

goroutine 1 [running]:
github.com/yuin/goldmark/text.(*Segment).Value(0xc0000f6e5b?, {0xc0000f6e98?, 0x577696?, 0x577696?})
	github.com/yuin/goldmark@v1.5.4/text/segment.go:44 +0x36d
github.com/yuin/goldmark/renderer/html.(*Renderer).renderText(0xc0000a10e0, {0x620f48, 0xc0000f3c40}, {0xc0000f6e98, 0x8, 0x8}, {0x6231f0, 0xc00017c1b0}, 0x48?)
	github.com/yuin/goldmark@v1.5.4/renderer/html/html.go:647 +0x145
github.com/yuin/goldmark/renderer.(*renderer).Render.func2({0x6231f0, 0xc00017c1b0}, 0x40?)
	github.com/yuin/goldmark@v1.5.4/renderer/renderer.go:166 +0xc7
github.com/yuin/goldmark/ast.walkHelper({0x6231f0, 0xc00017c1b0}, 0xc00019fea8)
	github.com/yuin/goldmark@v1.5.4/ast/ast.go:492 +0x34
github.com/yuin/goldmark/ast.walkHelper({0x622e90, 0xc0000f8e00}, 0xc00019fea8)
	github.com/yuin/goldmark@v1.5.4/ast/ast.go:498 +0x8e
github.com/yuin/goldmark/ast.walkHelper({0x622470, 0xc00017c000}, 0xc00019fea8)
	github.com/yuin/goldmark@v1.5.4/ast/ast.go:498 +0x8e
github.com/yuin/goldmark/ast.Walk(...)
	github.com/yuin/goldmark@v1.5.4/ast/ast.go:487
github.com/yuin/goldmark/renderer.(*renderer).Render(0xc00011e410?, {0x6206f8?, 0xc000092008?}, {0xc0000f6e98?, 0x8?, 0x8?}, {0x622470?, 0xc00017c000?})
	github.com/yuin/goldmark@v1.5.4/renderer/renderer.go:161 +0x225
main.main()
	site/main.go:3 +0x185`;

export const GOLDMARK_TASKS: Task[] = [
  {
    name: 'Get a first look',
    corpus: 'goldmark',
    facts: ['footnote.go', 'atx_heading.go', 'DefaultParser', 'WithExtensions', 'Extender'],
    rg: ["rg --files -tgo -g '!*_test.go'", "rg -n '^(func|type) ' markdown.go"],
    grepkit: ['grepkit outline', 'grepkit outline markdown.go --view full'],
  },
  {
    name: 'Find how heading anchors are made unique',
    corpus: 'goldmark',
    facts: ['pc.IDs().Generate(', '"%s-%d"'],
    rg: [
      "rg -ni 'anchor|heading.?id|unique' -tgo -g '!*_test.go'",
      "rg -n -A50 'func.*\\) Generate\\(' -g '!*_test.go'",
    ],
    grepkit: [
      "grepkit find 'how are duplicate heading anchors made unique'",
      'grepkit read parser/atx_heading.go:195 --symbol ids.Generate',
    ],
  },
  {
    name: 'Trace a panic',
    corpus: 'goldmark',
    facts: ['return buffer[t.Start:t.Stop]', 'segment := n.Segment', 'f(writer, source, n, entering)'],
    rg: [sed('text/segment.go:25-55', 'renderer/html/html.go:627-657', 'renderer/renderer.go:146-176')],
    grepkit: [
      `grepkit read ${quoted(TRACE)}`,
      'grepkit read text/segment.go:44 renderer/html/html.go:647 renderer/renderer.go:166',
    ],
  },
  {
    name: 'Review a branch that changes two constants',
    corpus: 'goldmark',
    facts: [
      'TabSize = 8',
      'currentPos%4',
      'before, 1,',
      'before, 2,',
      'util.TabWidth(v)',
      'TabWidth(currentPos + width)',
    ],
    rg: ['git diff main...', 'rg -nw TabWidth'],
    grepkit: [
      'grepkit outline --items changed --changed-since main --view source',
      'grepkit references TabWidth --role call; git diff main...',
    ],
  },
  {
    name: "Plan to rename an interface's method",
    corpus: 'goldmark',
    facts: [
      'block.FindClosure(opener',
      '(r *reader) FindClosure',
      '(r *blockReader) FindClosure',
      'Use text.Reader.FindClosure',
    ],
    rg: ['rg -nw FindClosure'],
    grepkit: ['grepkit references Reader.FindClosure; grepkit grep -w FindClosure --concise'],
  },
];
