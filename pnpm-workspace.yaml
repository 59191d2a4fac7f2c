packages:
  - packages/*
  - apps/*

# Every native dependency ships prebuilt, so no install script has to run.
allowBuilds:
  esbuild: false
  "@ast-grep/cli": false
