// Tells test files from the code that they test, by each language's custom. Only the path is looked at.

/** `Tests` is Swift's custom, and `Shop.Tests` is .NET's. */
const TEST_FOLDER = /(?:^|\/)(?:[Tt]ests?|__tests__|spec|testdata)\/|\.(?:Unit|Integration)?Tests?\//;

// A name counts only in the languages that have the custom: `test_util.go` and `KeySpec.java` are ordinary code.
const TEST_NAME = new RegExp(
  `(?:${[
    /[.-](?:test|e2e-spec)\.[cm]?[jt]sx?/,
    /\.(?:spec|test-d)\.[cm]?[jt]sx?/,
    /_(?:test|unittest)\.(?:go|py|rb|rs|c|cc|cpp|cxx|exs|dart|lua|clj|sh|[jt]sx?)/,
    /_tests\.(?:py|rs|erl|cc|cpp)/,
    /(?:^|\/)test_[^/]+\.(?:py|rb|c|cc|cpp|lua|sh)/,
    /(?:^|\/)(?:conftest\.py|tests\.py|tests\.rs)/,
    /_spec\.(?:rb|lua|cr)/,
    /[^/]Tests?\.(?:java|kt|scala|groovy|cs|fs|swift|php|m|cpp)/,
    /[^/]Spec\.(?:scala|groovy|hs)/,
  ]
    .map(({ source }) => source)
    .join('|')})$`,
);

/** `path` is relative to the root, with `/`. A folder's path must end in `/`, and then says whether it holds only tests. */
export function isTestFile(path: string): boolean {
  // Every path of a search may be tried, and the first test rules most of them out several times faster.
  return /[Tt]est|[Ss]pec/.test(path) && (TEST_FOLDER.test(path) || TEST_NAME.test(path));
}
