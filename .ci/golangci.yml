version: "2"
run:
  relative-path-mode: gomod
linters:
  enable:
    - bodyclose
    - errorlint
    - gocritic
    - gocyclo
    - nilerr
    - revive
    - rowserrcheck
    - unconvert
    - unparam
  settings:
    gocyclo:
      min-complexity: 20
  exclusions:
    rules:
      # A message says what it is by itself, and a long switch there is only a table of sentences.
      - path: views/text/
        linters: [revive, gocyclo]
        text: "exported:|cyclomatic"
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [amerikaner]
