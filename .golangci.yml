version: "2"
linters:
  default: standard
  enable: [copyloopvar, errorlint, gocritic, intrange, misspell, modernize, nilerr, unconvert, usestdlibvars, wastedassign]
  settings:
    misspell:
      locale: UK
      ignore-rules: [artifact, artifacts, behavior, color, colors, gray, center, dialog, dialogs, rasterizer, license, licenses, program]
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [pyramids]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
