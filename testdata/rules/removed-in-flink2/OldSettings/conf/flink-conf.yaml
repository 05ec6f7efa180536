# flink: <2.0
# not run: has no job
rest.port: 8081 # want warning removed-in-flink2 `flink-conf.yaml`
state.backend: filesystem # want warning removed-in-flink2 `the value filesystem`
taskmanager.heap.size: 1g # want warning removed-in-flink2 `the key`
state.checkpoints.dir: s3://orders/checkpoints
