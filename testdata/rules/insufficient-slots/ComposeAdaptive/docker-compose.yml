# not run: has no job
# This scheduler makes do with what there is.
services:
  jobmanager:
    image: flink:latest
    command: jobmanager
    environment:
      FLINK_PROPERTIES: |
        jobmanager.rpc.address: jobmanager
        parallelism.default: 4
        jobmanager.scheduler: adaptive
  taskmanager:
    image: flink:latest
    command: taskmanager
    environment:
      FLINK_PROPERTIES: |
        jobmanager.rpc.address: jobmanager
        taskmanager.numberOfTaskSlots: 2
