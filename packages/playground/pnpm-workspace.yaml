# This folder is installed on its own; see the root pnpm-workspace.yaml.
packages: []
