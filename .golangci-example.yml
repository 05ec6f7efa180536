# Runs flinklint from golangci-lint v2, in a repository that mixes Go and Java.
#
#   1. Build golangci-lint with the plugin:  PATH/TO/flinklint/lint/golangci/build ./custom-gcl
#   2. Save this file as .golangci.yml, or merge it into yours.
#   3. From the root of the repository:      ./custom-gcl run
#
# The findings appear as one issue on the first line of go.mod. docs/ci.md lists the limits.
version: "2"

linters:
  enable:
    - flinklint
  settings:
    custom:
      flinklint:
        type: module
        description: Finds faults in Apache Flink jobs written in Java.
        settings:
          # The flags and the paths, as flinklint takes them, relative to the working directory.
          # For example: [--baseline, .flinklint-baseline.json, jobs]
          args: [.]
