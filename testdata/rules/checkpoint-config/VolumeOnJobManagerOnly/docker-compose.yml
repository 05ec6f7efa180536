# not run: has no job
# The TaskManager writes the state.
services:
  jobmanager:
    image: flink:latest
    command: jobmanager
    volumes:
      - ./data:/flink-data
    environment:
      FLINK_PROPERTIES: |
        jobmanager.rpc.address: jobmanager
        state.checkpoints.dir: file:///flink-data/checkpoints # want warning checkpoint-config
  taskmanager:
    image: flink:latest
    command: taskmanager
    environment:
      FLINK_PROPERTIES: |
        jobmanager.rpc.address: jobmanager
