packages:
  - packages/*
  - apps/*

# Every native dependency ships prebuilt, so no install script has to run.
allowBuilds:
  esbuild: false
  koffi: false
  "@ast-grep/cli": false
  "@ast-grep/lang-bash": false
  "@ast-grep/lang-c": false
  "@ast-grep/lang-cpp": false
  "@ast-grep/lang-csharp": false
  "@ast-grep/lang-dart": false
  "@ast-grep/lang-elixir": false
  "@ast-grep/lang-go": false
  "@ast-grep/lang-java": false
  "@ast-grep/lang-json": false
  "@ast-grep/lang-kotlin": false
  "@ast-grep/lang-lua": false
  "@ast-grep/lang-php": false
  "@ast-grep/lang-python": false
  "@ast-grep/lang-ruby": false
  "@ast-grep/lang-rust": false
  "@ast-grep/lang-scala": false
  "@ast-grep/lang-swift": false
  "@ast-grep/lang-toml": false
  "@ast-grep/lang-yaml": false
