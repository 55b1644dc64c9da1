packages:
  - packages/*
  # It has a lock file of its own, so that only those who want the playground download its editor and compiler.
  - "!packages/playground"
  - examples

# The root is the published package, so it cannot depend on the others. Hoisting lets scripts/ import them.
publicHoistPattern:
  - ir-*

# These ship prebuilt binaries and need no install script.
ignoredBuiltDependencies:
  - "@parcel/watcher"
  - esbuild
  - koffi
  - unrs-resolver

# Optional peers are for users to choose. The compiler as wasm is 104 MB, which a fresh clone must not download.
autoInstallPeers: false
