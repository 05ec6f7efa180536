# not run: has no job
# Both see one folder.
services:
  jobmanager:
    image: flink:latest
    command: jobmanager
    volumes:
      - ./data:/flink-data
    environment:
      FLINK_PROPERTIES: |
        jobmanager.rpc.address: jobmanager
        state.checkpoints.dir: file:///flink-data/checkpoints
  taskmanager:
    image: flink:latest
    command: taskmanager
    volumes:
      - ./data:/flink-data
    environment:
      FLINK_PROPERTIES: |
        jobmanager.rpc.address: jobmanager
