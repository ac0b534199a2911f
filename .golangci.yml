version: "2"

run:
  build-tags: [real]

linters:
  default: standard
  enable:
    - bodyclose
    - errorlint
    - misspell
    - nilnesserr
    - nolintlint
    - revive
    - rowserrcheck
    - sqlclosecheck
    - unconvert
  exclusions:
    generated: strict
    rules:
      # In models, one comment describes a whole `type (...)` group.
      - linters: [revive]
        path: ^models/
        text: comment on exported type
    paths:
      - node_modules

formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes:
        - github.com/thoughtline/thoughtline
  exclusions:
    paths:
      - node_modules
