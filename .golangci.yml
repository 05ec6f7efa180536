version: "2"

run:
  build-tags: [integration, conformance, generate, bench]

linters:
  default: standard
  enable: [errorlint, misspell, nolintlint, revive, unconvert]
  settings:
    errcheck:
      exclude-functions:
        # A bufio.Writer keeps its first error for Flush.
        - fmt.Fprint(*bufio.Writer)
        - fmt.Fprintf(*bufio.Writer)
        - fmt.Fprintln(*bufio.Writer)
    revive:
      rules:
        - name: exported
        - name: package-comments
        - name: context-as-argument
        - name: error-return
        - name: errorf
        - name: indent-error-flow
        - name: receiver-naming
        - name: unreachable-code
  exclusions:
    presets: [std-error-handling]

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
