# flink: >=1.19
# cluster: own
taskmanager:
  memory:
    process:
      size: 1.5g # want error invalid-config `1.5g`
