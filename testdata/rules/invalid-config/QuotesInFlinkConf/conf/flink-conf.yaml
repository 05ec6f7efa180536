# flink: <2.0
# cluster: own
# This format is not YAML: the quotes are part of the value.
parallelism.default: "2" # want error invalid-config
