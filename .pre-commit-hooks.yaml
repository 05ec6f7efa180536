- id: flinklint
  name: flinklint
  description: Find the faults in Apache Flink jobs that would otherwise show only on a cluster.
  language: golang
  entry: flinklint
  # Java, Maven and Gradle builds, and YAML, which may be a deployment.
  files: '(\.java|\.gradle|\.gradle\.kts|\.versions\.toml|\.ya?ml|(^|/)(pom\.xml|gradle\.properties))$'
  # One process reads the project once, and uses every core.
  require_serial: true
  # The first version that supplies Go where it is missing.
  minimum_pre_commit_version: 3.0.0
