// Five model-written tasks in Sphinx (Python), with grepkit through MCP.
import { sed, type Task } from './task.js';

const TRACE = `Traceback (most recent call last):
  File "/srv/site/docs.py", line 2, in <module>
    Project('.', {'.rst': 'restructuredtext'}).discover(['_build', None])
  File "/usr/lib/python3/dist-packages/sphinx/project.py", line 39, in discover
    for filename in get_matching_files(
  File "/usr/lib/python3/dist-packages/sphinx/util/matching.py", line 122, in get_matching_files
    exclude_matchers = compile_matchers(exclude_patterns)
                       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  File "/usr/lib/python3/dist-packages/sphinx/util/matching.py", line 57, in compile_matchers
    return [re.compile(_translate_pattern(pat)).match for pat in patterns]
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  File "/usr/lib/python3/dist-packages/sphinx/util/matching.py", line 57, in <listcomp>
    return [re.compile(_translate_pattern(pat)).match for pat in patterns]
                       ^^^^^^^^^^^^^^^^^^^^^^^
  File "/usr/lib/python3/dist-packages/sphinx/util/matching.py", line 16, in _translate_pattern
    i, n = 0, len(pat)
              ^^^^^^^^
TypeError: object of type 'NoneType' has no len()`;

export const SPHINX_TASKS: Task[] = [
  {
    name: 'Get a first look',
    corpus: 'sphinx',
    facts: ['BuildEnvironment', 'Builder', 'Domain', 'TemplateBridge', 'build_main', 'autodoc'],
    rg: [
      'git ls-files',
      "rg -n '^(class|def) ' sphinx/{application,cmd/build,{builders,domains,environment}/__init__}.py",
    ],
    grepkit: [
      ['outline', {}],
      ['outline', { path: ['sphinx/application.py', 'sphinx/cmd/build.py'] }],
    ],
  },
  {
    name: 'Find what an incremental build reads again',
    corpus: 'sphinx',
    facts: ['self.env.glob_toctrees &', 'newmtime > mtime', 'depmtime > mtime'],
    rg: [
      "rg -ni 'outdated|re-?read' -tpy",
      sed('sphinx/environment/__init__.py:437-500', 'sphinx/builders/__init__.py:380-430'),
    ],
    grepkit: [
      ['find', { query: 'decide which documents must be re-read in an incremental build' }],
      ['read', { symbol: ['Builder.read'] }],
      ['read', { symbol: ['get_outdated_files'] }],
    ],
  },
  {
    name: 'Trace a TypeError',
    corpus: 'sphinx',
    facts: [
      '[*exclude_paths] + EXCLUDE_PATHS',
      'def compile_matchers',
      'def _translate_pattern',
      'def get_matching_files',
    ],
    rg: [sed('sphinx/project.py:20-50', 'sphinx/util/matching.py:1-65', 'sphinx/util/matching.py:100-130')],
    grepkit: [
      ['read', { at: [TRACE] }],
      [
        'read',
        {
          at: [
            'sphinx/project.py:39',
            'sphinx/util/matching.py:122',
            'sphinx/util/matching.py:57',
            'sphinx/util/matching.py:16',
          ],
        },
      ],
    ],
  },
  {
    name: 'Review a branch that removes a function in use',
    corpus: 'sphinx',
    facts: [
      'if force or not',
      'force=True',
      'copyfile(source, destination)',
      'max(mtimes_of_files(',
      'mtimes_of_files, os_path',
    ],
    rg: ['git diff main...', 'rg -nw mtimes_of_files'],
    grepkit: [
      ['outline', { items: 'changed', changed_since: 'main', view: 'source' }],
      ['references', { symbol: ['mtimes_of_files'] }],
      'git diff main...',
    ],
  },
  {
    name: 'Plan to rename an overridden method',
    corpus: 'sphinx',
    facts: [
      'builder.get_target_uri(docname)',
      'self.get_target_uri(pagename)',
      'builders/dirhtml.py',
      'builders/xml.py',
      'ext/doctest.py',
    ],
    rg: ['rg -nw get_target_uri'],
    grepkit: [
      ['references', { symbol: ['Builder.get_target_uri'] }],
      ['grep', { pattern: 'get_target_uri', word_boundaries: true }],
    ],
  },
];
