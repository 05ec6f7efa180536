rules:
  - id: missing-returns
    languages: [java]
    severity: WARNING
    message: a lambda that makes a tuple needs returns()
    patterns:
      - pattern-either:
          - pattern: $S.map($X -> $TUPLE.of(...))
          - pattern: $S.flatMap(($X, $OUT) -> $OUT.collect($TUPLE.of(...)))
      - metavariable-regex: {metavariable: $TUPLE, regex: '^Tuple\d+$'}
      - pattern-not-inside: $ANY.returns(...)
  - id: local-env-without-webui
    languages: [java]
    severity: WARNING
    message: a local environment without the web UI
    pattern: $ENV.createLocalEnvironment(...)
  - id: nonserializable-field
    languages: [java]
    severity: WARNING
    message: a field of a function that cannot be serialized
    patterns:
      - pattern-either:
          - pattern-inside: class $C extends $BASE { ... }
          - pattern-inside: class $C implements $BASE { ... }
      - metavariable-regex: {metavariable: $BASE, regex: '.*Function\b'}
      - pattern: private $TYPE $FIELD;
      - pattern-not: private transient $TYPE $FIELD;
      - pattern-not: private static $TYPE $FIELD;
      - metavariable-regex: {metavariable: $TYPE, regex: '^(.*\.)?(Connection|DateTimeFormatter|ExecutorService)$'}
  - id: runtime-context-too-early
    languages: [java]
    severity: WARNING
    message: getRuntimeContext() in a constructor
    patterns:
      - pattern-inside: class $C { ... }
      - pattern-inside: $C(...) { ... }
      - pattern: getRuntimeContext()
  - id: unsafe-collection
    languages: [java]
    severity: WARNING
    message: an immutable collection in a record
    patterns:
      - pattern-inside: $OUT.collect(...)
      - pattern-either:
          - pattern: List.of(...)
          - pattern: Set.of(...)
          - pattern: Map.of(...)
