# flink: >=1.19
# cluster: own
taskmanager:
  memory:
    process:
      size: 1536m
parallelism:
  default: "2"
