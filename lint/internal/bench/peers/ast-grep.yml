id: missing-returns
language: java
severity: warning
message: a lambda that makes a tuple needs returns()
rule:
  kind: method_invocation
  all:
    - has: {field: name, regex: ^(map|flatMap)$}
    - has:
        field: arguments
        has:
          kind: lambda_expression
          has: {stopBy: end, kind: method_invocation, has: {field: object, regex: '^Tuple\d+$'}}
    - not:
        inside: {kind: method_invocation, has: {field: name, regex: ^returns$}}
---
id: local-env-without-webui
language: java
severity: warning
message: a local environment without the web UI
rule:
  kind: method_invocation
  has: {field: name, regex: ^createLocalEnvironment$}
---
id: nonserializable-field
language: java
severity: warning
message: a field of a function that cannot be serialized
rule:
  kind: field_declaration
  all:
    - has: {field: type, regex: ^(Connection|DateTimeFormatter|ExecutorService)$}
    - not:
        has: {kind: modifiers, regex: transient|static}
    - inside:
        kind: class_body
        inside:
          kind: class_declaration
          has:
            any: [{kind: superclass}, {kind: super_interfaces}]
            regex: Function\b
---
id: runtime-context-too-early
language: java
severity: warning
message: getRuntimeContext() in a constructor
rule:
  kind: method_invocation
  has: {field: name, regex: ^getRuntimeContext$}
  inside: {stopBy: end, kind: constructor_declaration}
---
id: unsafe-collection
language: java
severity: warning
message: an immutable collection in a record
rule:
  kind: method_invocation
  all:
    - has: {field: name, regex: ^of$}
    - has: {field: object, regex: ^(List|Set|Map)$}
  inside: {stopBy: end, kind: method_invocation, has: {field: name, regex: ^collect$}}
