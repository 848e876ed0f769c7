packages:
  - apps/*
  - packages/*
  - test

onlyBuiltDependencies:
  - better-sqlite3

ignoredBuiltDependencies:
  - esbuild
